"""What is asked before an ability is rolled: whether it has its dice, and whether it could do anything."""

from longbox_rules.core.english import listed
from longbox_rules.core.play import Play
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.bans import banned_by
from longbox_rules.sentinel.abilities.missing_traits import traits_lacked
from longbox_rules.sentinel.abilities.playing import play_remaining_effects
from longbox_rules.sentinel.abilities.uses import SORTS, begin
from longbox_rules.sentinel.dice.powers_and_qualities import Trait, traits
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.flow import Choose, If, May, Together
from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.mods.changing import ModEffect
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.triggers import Whenever
from longbox_rules.sentinel.model.record import Mark, Step, Use
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState

_JUDGED = (Act, ModEffect, Negate, Together, If, Choose, May, Whenever, RollDie)


class _HighestFaces:
    def roll(self, sides: int) -> int:
        return sides


def confirm_traits(play: SentinelPlay, use: Use, pool: list[Trait], *, has_stand_in: bool) -> None:
    """`has_stand_in` is true when the roller has named a power, which can take a missing one's place."""
    actor = play.state.characters[use.body.character]
    if actor.kind not in ("hero", "villain"):
        return
    reading = reading_of(actor.sheet, use.ability)
    lacked = traits_lacked(reading, (name for sort in SORTS for name in traits(actor, use.moment, sort)))
    is_pools = [name for name in lacked if name in reading.trait]
    if has_stand_in and not any(each.name.endswith("(lost)") for each in pool):
        lacked = [name for name in lacked if name not in is_pools]
    if lacked:
        dice = listed(f"{name} d{size}".strip() for name, size in pool) if is_pools else "a d4 in its place"
        play.confirm(
            f"{use.ability.name} uses {listed(lacked)}, which {actor.name} doesn't have now, so it would "
            f"roll {dice}. If that is wrong, correct the sheet, or see /hero form and /trait.",
            "Roll anyway",
        )


def why_futile(play: SentinelPlay, use: Use, pool: list[Trait]) -> str:
    """Why it would change nothing even with the best dice, tried on a copy of the state; or nothing."""
    state = play.state
    reading = reading_of(state.characters[use.body.character].sheet, use.ability)
    is_judged = all(isinstance(each, _JUDGED) for each in reading.every_effect)
    if (
        reading.by_hand
        or not (reading.effects and is_judged)
        or _plainly_lands(play, use, reading.effects[0])
    ):
        return ""
    trial = Play(state.duplicate(), play.sender, _HighestFaces())
    trial.channel = play.channel
    tried = use.model_copy(deep=True)
    scope = Scope.of(trial, tried, begin(trial, tried, pool))
    damage = scope.wound.amount if scope.wound else None
    play_remaining_effects(trial, scope.roll)
    is_unsettled = scope.use.remaining or {"doubles", "the dice"} & {*scope.use.premises}
    steps = scope.roll.steps
    if (
        is_unsettled
        or scope.use.those_mods
        or (scope.wound and scope.wound.amount != damage)
        or any(step.kind == "overcome" for step in steps)
        or any(_tells(state, step, mark) for step in steps for mark in step.marks)
    ):
        return ""
    aimed = [body for body in (*scope.use.earlier, use.by) if body and body != use.body]
    gone = (body for body in aimed if state.is_down(body))
    if fallen := next(gone, None):
        return f"{state.public_label(fallen)} is already down"
    if damage is not None and (reading.find(Negate) or any(each.action == "defend" for each in reading.acts)):
        return "no roll of it could lessen that hit" if damage else "that hit did no damage"
    if any(step.kind == "recover" for step in steps):
        return "there is no Health to regain"
    return "there is nothing here for it to affect"


def _plainly_lands(play: SentinelPlay, use: Use, first: Effect) -> bool:
    """Most abilities open on an Overcome, or on targets who are standing, and need no trial."""
    if use.ability.type != "A" or not isinstance(first, Act) or banned_by(play, use.body, first.action):
        return False
    if first.action not in ("attack", "hinder"):
        return first.action == "overcome"
    slot = first.target.slot(Scope(play, use.body, use.ability), first.harms)
    if not (slot and slot.takes_names and use.named):
        return False
    return all(slot.allows(body) and not play.state.is_down(body) for body in use.named)


def _tells(state: SentinelState, step: Step, mark: Mark) -> bool:
    """Whether a step is worth having, for a target as it stood beforehand. A cost is not."""
    target = state.characters[mark.target.character]
    if step.kind == "recover":
        return target.health is None or target.health != target.sheet.health
    if step.kind == "damage" and mark.target == step.actor:
        return False
    is_a_mod_on_a_hero = step.kind in ("boost", "hinder") and target.kind == "hero"  # who rolls even when Out
    return is_a_mod_on_a_hero or mark.target == step.actor or not target.has_fallen(mark.target)


def confirm_worth_it(play: SentinelPlay, use: Use, pool: list[Trait]) -> None:
    if why := why_futile(play, use, pool):
        spent = "reaction" if use.ability.type == "R" else "turn" if use.ability.type == "A" else "chance"
        play.confirm(f"{use.ability.name} would spend the {spent} on nothing: {why}.", "Use it anyway")
