"""What a Recover does to its target's Health."""

from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.characters.health import change_health
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.record import Action, Mark, Step
from longbox_rules.sentinel.model.state import SentinelPlay


def recover(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
    target, amount = play.state.characters[mark.target.character], max(total, 0)
    if amount == mark.amount or target.health is None:
        return None
    if ban := tally(play, "permission", Incident(("recover",), step.actor, action, mark=mark)).forbidden_by:
        was_told, mark.amount = mark.amount is not None, 0
        return None if was_told else f"{target.name} can't Recover ({ban})."
    mark.amount = amount
    mark.made, health = change_health(play.state, target, amount, mark.made)
    return f"{target.name}: {health}."
