"""Damage landing on one target: Defends, reduction, Health and saves (pp. 24 and 28; rulings 5 to 7)."""

from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.actions.saves import (
    roll_save,
)
from longbox_rules.sentinel.characters.health import change_health
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import DEFEATED, Character
from longbox_rules.sentinel.model.record import Action, Mark, Step
from longbox_rules.sentinel.model.state import SentinelPlay


def land(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
    """Deal the damage, or the difference from what was dealt before. Says what came of it."""
    target = play.state.characters[mark.target.character]
    if mark.amount is None:
        _meet_defences(play, action, step, mark, target)
    defend, stopped, damage = _defend(mark), _stopped(step, mark), damage_of(step, mark, total)
    if damage == mark.amount:
        return None
    mark.amount = damage
    label = play.state.label(mark.target)
    defences = [
        f"{name} {value}" for name, value in (("Defend", defend), ("reduction", mark.reduction)) if value
    ]
    taken = f"{label} takes {damage or 'no damage'}" + (f" ({', '.join(defences)})" if stopped else "")
    if target.rolls_one_die:
        result = roll_save(play, mark, target, damage)
        return (
            f"{taken}." if result is None else f"{taken} and {result}." if stopped else f"{label} {result}."
        )
    if target.health is None or (damage == 0 and mark.made is None):
        return f"{taken}."
    zone = target.own_zone
    mark.made, health = change_health(play.state, target, -damage, mark.made)
    mark.changed_zone |= target.own_zone != zone
    return f"{taken}: {health}."


def damage_of(step: Step, mark: Mark, total: int) -> int:
    return 0 if mark.negated else max(total - _stopped(step, mark), 0)


def _stopped(step: Step, mark: Mark) -> int:
    return 0 if step.irreducible else _defend(mark) + mark.reduction


def _defend(mark: Mark) -> int:
    return max([mark.defend, *mark.late_defends.values()])


def _meet_defences(play: SentinelPlay, action: Action, step: Step, mark: Mark, target: Character) -> None:
    adjusted = tally(play, "damage", Incident(("damage",), step.actor, action, mark=mark))
    mark.reduction = target.reduction - adjusted.total
    mark.die_before = mark.die_after = target.dice.get(mark.target.number, DEFEATED)
    if step.kind != "attack" or "defends" in step.ignores:
        return
    for defend in play.state.defends_on(mark.target, play.channel):
        if defend.against.include(step.actor.character):
            mark.defend = max(mark.defend, defend.value)
            if not defend.lasting:
                del play.state.defends[defend.id]
