"""What changing one die of a roll would do to its total, and to what came of it."""

from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.actions.attack import damage_of
from longbox_rules.sentinel.actions.saves import die_after_hit
from longbox_rules.sentinel.corrections.late_successes import is_needless
from longbox_rules.sentinel.dice.outcomes import Band, mod_size
from longbox_rules.sentinel.model.record import Action, Mark, Step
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
        _result(state, step, action.total_of(step)) != _result(state, step, changed.total_of(step))
        for step in action.steps
    )


def _result(state: SentinelState, step: Step, total: int) -> object:
    """All that a step's total decides."""
    if step.kind == "overcome":
        band = Band.of(total)
        # A closed challenge needs no more successes, but a twist that was taken can still be escaped.
        return None if is_needless(state, step) and not (step.twist or step.successes) else band
    if step.kind in ("boost", "hinder"):
        return step.size or mod_size(total)
    if step.kind == "defend" or not step.marks:
        return total
    return [_result_for(state, step, mark, total) for mark in step.marks]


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
