"""What changing one die of a roll would do to its total, and to what came of it."""

from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.actions.attack import damage_of
from longbox_rules.sentinel.actions.saves import die_after_hit
from longbox_rules.sentinel.corrections.late_successes import is_needless
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band, mod_size
from longbox_rules.sentinel.model.record import Action, Hit, Mark, Step
from longbox_rules.sentinel.model.state import SentinelState


def _with_face(action: Action, index: int, face: int | None) -> Action:
    dice = [die.model_copy() for die in action.dice]
    dice[index].face = min(face or dice[index].size, dice[index].size)
    return action.model_copy(update={"dice": dice})


def total_if_changed(action: Action, index: int, face: int | None) -> int:
    return sum(map(_with_face(action, index, face).total_of, action.steps))


def most_helpful(state: SentinelState, action: Action, face: int | None = None) -> int | None:
    """The die to change, if any would raise the total. One that changes the result comes first."""
    total = sum(map(action.total_of, action.steps))
    return max(
        (
            index
            for index, die in enumerate(action.dice)
            if (face or 1) <= die.size and total_if_changed(action, index, face) > total
        ),
        key=lambda index: (would_tell(state, action, index, face), total_if_changed(action, index, face)),
        default=None,
    )


def would_tell(state: SentinelState, action: Action, index: int, face: int | None) -> bool:
    """Whether changing a die would change what came of the roll, as far as that is known here."""
    changed, use = _with_face(action, index, face), action.use
    reading = reading_of(state.characters[action.actor].sheet, use.ability) if use else None
    if use and reading:
        is_unfinished = reading.by_hand or use.remaining
        if is_unfinished or any(action.premise(each) != changed.premise(each) for each in use.premises):
            return True
    return not action.steps or any(
        _result(state, action, step) != _result(state, changed, step) for step in action.steps
    )


def _result(state: SentinelState, action: Action, step: Step) -> object:
    """All that a step's total decides."""
    total = action.total_of(step)
    if step.answers and step.answers.action in state.actions:
        return _harm_despite(state, step.answers, {action.id: total})
    if step.kind == "overcome":
        band = Band.of(total)
        # A closed challenge needs no more successes, but a twist that was taken can still be escaped.
        return None if is_needless(state, step) and not (step.twist or step.successes) else band
    if step.marks and not any(mark.target.character in state.characters for mark in step.marks):
        return None
    if step.kind in ("boost", "hinder"):
        return step.size or mod_size(total)
    if step.kind == "defend" or not step.marks:
        return total
    return [_result_for(state, step, mark, total) for mark in step.marks]


def _harm_despite(state: SentinelState, hit: Hit, late_defends: dict[int, int]) -> int:
    """What an Attack does to its target, given a reaction's Defend. Damage past Out does nothing more."""
    step = state.actions[hit.action].steps[hit.step]
    mark = step.marks[hit.mark]
    defended = mark.model_copy(update={"late_defends": mark.late_defends | late_defends})
    damage, target = damage_of(step, defended, step.total or 0), state.characters.get(mark.target.character)
    changes = target.recent_health if target else []
    return min([damage, *(each.before for each in changes if each.id == mark.made)])


def _result_for(state: SentinelState, step: Step, mark: Mark, total: int) -> int | None:
    target = state.characters.get(mark.target.character)
    if target is None:
        return None
    is_more = total >= (step.total or 0)
    if step.kind == "recover":
        is_full = target.health is not None and target.health == target.sheet.health
        return mark.amount if is_more and is_full else total
    if is_more and target.has_fallen(mark.target):
        return None
    damage = damage_of(step, mark, total)
    if target.rolls_one_die and mark.save is not None:
        return die_after_hit(target.kind, mark.die_before, damage, mark.save + mark.save_bonus)
    return damage
