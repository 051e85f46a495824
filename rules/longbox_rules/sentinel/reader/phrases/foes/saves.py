"""What a minion or its master can do about its saves."""

from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.conditions import ALWAYS, StoryFact
from longbox_rules.sentinel.effects.filters import OfKind, OnSide, all_of
from longbox_rules.sentinel.effects.foes.minion_saves import (
    DropASize,
    RerollSave,
    RerollSaves,
    SavedWithMoreThan,
    SplitInTwo,
)
from longbox_rules.sentinel.effects.foes.saves import EnoughToSettle
from longbox_rules.sentinel.effects.kinds import Condition, Effects
from longbox_rules.sentinel.effects.selectors import ME, Some
from longbox_rules.sentinel.effects.triggers import ANYBODY, SAVES, Trigger, Whenever
from longbox_rules.sentinel.reader.categories import clause, opening, sentence, trigger
from longbox_rules.sentinel.reader.markers import Implying, OnAFailedSave
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.triggers import Triggers, given

_IT = "(it|(that|the) minion)"


@trigger.rule("<trigger> against <of_type> damage")
def _against_a_type(trigger: Triggers, of_type: Condition) -> Triggers:
    require(all(each.event in SAVES for each in trigger))
    return given(trigger, of_type)


@trigger.rule("<trigger> with a die (larger|bigger|higher) than [a] <size>")
def _with_a_large_die(trigger: Triggers, size: int) -> Triggers:
    require(all(each.event in SAVES for each in trigger))
    return given(trigger, SavedWithMoreThan(size))


clause.means(
    f"{_IT} (splits|divides) (in two|into two (dice|minions) [of] one (smaller size|size smaller)) "
    "[(rather than|instead of) being reduced [by] (a|one) die size]",
    SplitInTwo(),
)
clause.means(
    f"{_IT} (only (drops|loses)|is only reduced) [by] (a|one) die size "
    "[(rather than|instead of) being (destroyed|defeated)]",
    DropASize(),
    cost=0,
)
clause.means(
    "(reroll|re-roll) (any number of minion|[all] your minions ' failed) saves "
    "against (the same|that) attack",
    Implying((Trigger("save failed", Some(all_of(OfKind("minion"), OnSide("own")))),), RerollSaves()),
)


@opening.rule(
    "(when|whenever) (a <name> minion|one of your minions) [(larger|bigger) than [a] <size>] rolls a save "
    "[against <of_type> damage] , if (its|the|that) save (is successful|succeeds) , <steps>",
    cost=0,
)
def _if_its_save_succeeds(
    steps: Effects, name: str = "", size: int = 0, of_type: Condition = ALWAYS
) -> Effects:
    """The name is that of the owner's minions."""
    saved = given((Trigger("save made", Some(all_of(OfKind("minion"), OnSide("own")))),), of_type)
    return (Whenever(_with_a_large_die(saved, size) if size else saved, steps),)


@sentence.rule("if (it fails its save|(its|the|that) save fails) , <steps>")
def _if_its_save_fails(steps: Effects) -> Effects:
    return (OnAFailedSave(steps),)


clause.means("[you] (rerolls?|re-rolls?) (the|that|your) save [roll]", RerollSave())
sentence.means(
    "[you] (may|can) (reroll|re-roll) (a|any|one|your) failed saves? [rolls?]",
    (Whenever((Trigger("save failed", ME),), (RerollSave(),), optional=True),),
)


_SURELY = "you (automatically|always) (<made=succeeds? (at|on)|pass|passes>|fails?) [your|all|any|the|that]"


@sentence.rule(f"{_SURELY} saves? [rolls] against (<of_type>|<detail_of_story>) (damage|attacks)", cost=-2)
def _sure_saves(made: str = "", of_type: Condition | None = None, detail_of_story: str = "") -> Effects:
    return _sure_save(
        (Trigger("attack", on=ME, when=of_type or StoryFact(f"it is {detail_of_story}")),), made
    )


@sentence.rule(f"(if|when|whenever) <trigger> , {_SURELY} save [roll]", cost=-2)
def _sure_save(trigger: Triggers, made: str = "") -> Effects:
    require(
        all(each.event in ("attack", "damage") and each.on == ME and each.by == ANYBODY for each in trigger)
    )
    saves = tuple(Trigger("save", ME, when=each.when) for each in trigger)
    return (Whenever(saves, (Add("result", EnoughToSettle(bool(made))),)),)
