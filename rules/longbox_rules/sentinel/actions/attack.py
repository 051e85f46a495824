"""Damage landing on one target: Defends, reduction, Health and saves (pp. 24 and 28; rulings 5 to 7)."""

from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.actions.defend import defend_of, meet_defends
from longbox_rules.sentinel.actions.saves import roll_save
from longbox_rules.sentinel.characters.health import change_health
from longbox_rules.sentinel.effects.changes import Tally
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import DEFEATED, Character
from longbox_rules.sentinel.model.record import Action, Mark, Step
from longbox_rules.sentinel.model.state import SentinelPlay


def land(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
    """Deal the damage, or the difference from what was dealt before. Says what came of it."""
    target = play.state.characters[mark.target.character]
    if mark.amount is None:
        _meet_defences(play, action, step, mark, target)
    defend, stopped, damage = defend_of(mark), _stopped(step, mark), damage_of(step, mark, total)
    if damage == mark.amount:
        return None
    mark.amount = damage
    label = play.state.label(mark.target)
    parts = {"extra": mark.extra, "Defend": stopped and defend, "reduction": reduction_of(step, mark)}
    working = ", ".join(f"{name} {value}" for name, value in parts.items() if value)
    taken = f"{label} takes {damage or 'no damage'}" + f" ({working})" * bool(working)
    if target.rolls_one_die:
        result = roll_save(play, mark, target, damage)
        return (
            f"{taken}." if result is None else f"{taken} and {result}." if working else f"{label} {result}."
        )
    if target.health is None or (damage == 0 and mark.made is None):
        return f"{taken}."
    zone = target.own_zone
    mark.made, health = change_health(play.state, target, -damage, mark.made)
    mark.changed_zone |= target.own_zone != zone
    return f"{taken}: {health}."


def damage_of(step: Step, mark: Mark, total: int) -> int:
    least = min(mark.least, total - defend_of(mark))
    return 0 if mark.negated else max(total * mark.times + mark.extra - _stopped(step, mark), least, 0)


def _stopped(step: Step, mark: Mark) -> int:
    return 0 if step.irreducible else defend_of(mark) + reduction_of(step, mark)


def reduction_of(step: Step, mark: Mark) -> int:
    return 0 if step.irreducible or "reduction" in step.ignores else mark.reduction


def rules_on_damage(play: SentinelPlay, action: Action, step: Step, mark: Mark) -> Tally:
    return tally(play, "damage", Incident(("damage", step.kind), step.actor, action, mark=mark, coming=step))


def _meet_defences(play: SentinelPlay, action: Action, step: Step, mark: Mark, target: Character) -> None:
    adjusted = rules_on_damage(play, action, step, mark)
    mark.reduction, mark.extra = target.reduction + adjusted.less, adjusted.more
    mark.least = adjusted.least
    mark.negated |= bool(adjusted.negated_by)
    if adjusted.negated_by:
        play.fact(f"{play.state.label(mark.target)} ignores the damage ({adjusted.negated_by}).", target.id)
    attempt = Incident((step.kind,), step.actor, action, mark=mark, coming=step)
    if ban := tally(play, "permission", attempt).forbidden_by:
        mark.negated = True
        play.fact(f"{play.state.label(mark.target)} can't be attacked ({ban}).", target.id)
    mark.save = mark.save if step.allows_saves else 0
    mark.die_before = mark.die_after = target.dice.get(mark.target.number, DEFEATED)
    meet_defends(play, step, mark)
