"""Putting in the scene the means to end a foe's ability: a challenge, something to attack, or both."""

from longbox_rules.core.names import fold
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.on_sheet import on_sheet
from longbox_rules.sentinel.effects.standing.removal import Removable
from longbox_rules.sentinel.heroes.roster import put_in_play
from longbox_rules.sentinel.model.sheet import Ability, ChallengePlan, Sheet
from longbox_rules.sentinel.model.state import SentinelPlay
from longbox_rules.sentinel.scenes.challenges import MOST_CHALLENGES, add_challenge


def offer_removals(play: SentinelPlay) -> None:
    """Once a scene for each ability, so that what the GM takes away stays away."""
    scene = play.state.scenes.get(play.channel)
    for foe in play.state.others_in(play.channel) if scene and scene.kind == "action" else ():
        for ability in () if foe.hidden or foe.is_out else on_sheet(foe.sheet):
            if ability.type == "I" and scene and foe.spent.get(ability.name) != f"scene {scene.id}":
                for removable in reading_of(foe.sheet, ability).removals:
                    foe.spent[ability.name] = f"scene {scene.id}"
                    _set_out(play, removable, ability)


def _set_out(play: SentinelPlay, removable: Removable, ability: Ability) -> None:
    challenges = play.state.challenges_in(play.channel)
    taken = {fold(each.name) for each in challenges} | {
        fold(each.name) for each in play.state.cast(play.channel)
    }
    name, source = removable.challenge_name(ability), removable.source_name(ability)
    if (
        (removable.steps or not removable.health)
        and fold(name) not in taken
        and len(challenges) < MOST_CHALLENGES
    ):
        challenge = add_challenge(play, ChallengePlan(name=name, steps=removable.steps or 1))
        play.fact(f"{challenge.describe()}.", challenge.id, lead="A new challenge:")
    if removable.health and fold(source) not in taken:
        target = put_in_play(play, Sheet(kind="extra", name=source, health=removable.health))
        target.channel = play.channel
        play.fact(f"{source} has {removable.health} Health, and can be attacked.", target.id)
