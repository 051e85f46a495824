"""What a minion's master can do about its saves."""

from longbox_rules.sentinel.effects.filters import OfKind, OnSide, all_of
from longbox_rules.sentinel.effects.foes.minion_saves import (
    DropASize,
    RerollSaves,
    SavedWithMoreThan,
    SplitInTwo,
)
from longbox_rules.sentinel.effects.kinds import Condition
from longbox_rules.sentinel.effects.selectors import Some
from longbox_rules.sentinel.effects.triggers import SAVES, Trigger
from longbox_rules.sentinel.reader.categories import clause, trigger
from longbox_rules.sentinel.reader.markers import Implying
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.triggers import Triggers, given

_IT = "(it|that minion)"


@trigger.rule("<trigger> against <of_type> damage")
def _against_a_type(trigger: Triggers, of_type: Condition) -> Triggers:
    require(all(each.event in SAVES for each in trigger))
    return given(trigger, of_type)


@trigger.rule("<trigger> with a die (larger|bigger|higher) than [a] <size>")
def _with_a_large_die(trigger: Triggers, size: int) -> Triggers:
    require(all(each.event in SAVES for each in trigger))
    return given(trigger, SavedWithMoreThan(size))


clause.means(
    f"{_IT} (splits|divides) (in two|into two (dice|minions) [of] one (smaller size|size smaller))",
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
