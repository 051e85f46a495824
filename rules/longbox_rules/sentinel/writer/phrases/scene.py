"""What a foe or a twist does to the scene: threats, challenges and the tracker."""

from longbox_rules.core.english import counted
from longbox_rules.sentinel.effects.foes.own_die import Escape
from longbox_rules.sentinel.effects.scene.challenges import MarkSuccesses, SetChallenge
from longbox_rules.sentinel.effects.scene.later import EnvironmentTurn, Later
from longbox_rules.sentinel.effects.scene.threats import BringIn
from longbox_rules.sentinel.effects.scene.twists import SpringTwist
from longbox_rules.sentinel.effects.selectors import Both
from longbox_rules.sentinel.effects.standing.removal import Removable
from longbox_rules.sentinel.effects.standing.spans import UntilResolved
from longbox_rules.sentinel.effects.turn import AdvanceTracker
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.writer.english import Unwritable, always, english, joined, spelt
from longbox_rules.sentinel.writer.phrases.minions import so_many
from longbox_rules.sentinel.writer.phrases.people import subject

always(EnvironmentTurn, "each environment turn")
always(UntilResolved, "until this ability is ended")


@english.register
def _bring_in(node: BringIn) -> str:
    if node.name or node.count is None or not isinstance(node.size, Number):
        raise Unwritable(repr(node))
    return f"bring in {so_many(node.count, f'd{node.size.number} {node.kind}')}"


@english.register
def _set_challenge(node: SetChallenge) -> str:
    steps = f" needing {node.steps} successes" * (node.steps > 1)
    return f"set a challenge{steps}" + f" with a timer of {node.timer}" * bool(node.timer)


@english.register
def _mark_successes(node: MarkSuccesses) -> str:
    successes = counted(abs(node.change), "success", "successes")
    which = f"the {node.name} challenge" if node.name else "your challenge" if node.own else "a challenge"
    return f"mark {successes} on {which}" if node.change > 0 else f"erase {successes} from {which}"


@english.register
def _advance_tracker(node: AdvanceTracker) -> str:
    return f"move the tracker forward by {english(node.boxes)}"


@english.register
def _spring_twist(node: SpringTwist) -> str:
    return "set off an environment twist" + " from its current zone or one zone closer to Red" * bool(
        node.zones_ahead
    )


@english.register
def _later(node: Later) -> str:
    if not (node.repeats and node.span == UntilResolved()):
        raise Unwritable(repr(node))
    return f"{english(node.occasion)} until this challenge is resolved, {joined(node.effects)}"


@english.register
def _escape(node: Escape) -> str:
    return f"{subject(node.who)} {'flee' if isinstance(node.who, Both) else 'flees'} the scene"


@english.register
def _removable(node: Removable) -> str:
    means = f"with {spelt(node.steps)} successful Overcomes"
    if node.source:
        return f"your {node.source} has {node.health} Health, and can be shut down {means}"
    return f"the heroes can end this effect {means}"
