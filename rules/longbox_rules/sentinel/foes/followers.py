"""The squad, vehicle and challenge that come with a villain. They are known by their names."""

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.state import SentinelState


def follower_names(villain: str) -> tuple[str, str]:
    """Of their squad, and of their vehicle."""
    owner = f"{villain[: NAME_LENGTH - 10] or 'The villain'}'s"
    return f"{owner} Squad", f"{owner} Vehicle"


def challenge_name(villain: str) -> str:
    """A Titan's status die goes by the challenge that carries its whole name."""
    return f"Topple {villain}" if len(villain) <= NAME_LENGTH - 7 else villain


def hidden_with(
    state: SentinelState, channel: int, foe: Character
) -> tuple[list[Character], list[Challenge]]:
    """What is revealed along with a hidden villain. Whatever comes after a challenge goes on waiting."""
    if foe.kind != "villain" or not foe.hidden:
        return [], []
    challenges = state.challenges_in(channel)
    awaited = {key for each in challenges for key in each.foes_after}
    unseen = (each for each in state.others_in(channel) if each.hidden and each.id not in awaited)
    own = (each for each in challenges if each.name == challenge_name(foe.name))
    return (
        [each for each in unseen if each.name in follower_names(foe.name) and each.bodies],
        [each for each in own if each.plan.hidden and not each.plan.after],
    )
