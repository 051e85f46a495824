"""Effects that the book gives to several villain abilities, under different names."""

from longbox_rules.sentinel.catalogue.shorthand import ALL_THREE, HERO, MAX, MID_MIN, OWN_MINION
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.conditions import Compare
from longbox_rules.sentinel.effects.filters import InZone, all_of
from longbox_rules.sentinel.effects.minions import MakeMinions, SizeOfDie
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Every, Some
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import MID, Count, Depending, Number, SingleDie

PRESS_THE_WOUNDED = Act(
    "boost",
    ME,
    Depending(
        Compare(Count(Every(all_of(HERO, InZone(("red",), by_health=True)))), "at least", Number(1)),
        ALL_THREE,
        otherwise=Depending(
            Compare(Count(Every(all_of(HERO, InZone(("yellow",), by_health=True)))), "at least", Number(1)),
            MID_MIN,
            otherwise=MID,
        ),
    ),
)
THICK_SKIN = Whenever((Trigger("damage", on=ME, timing="would"),), (Add("damage", Number(-2)),))
FEED_ON_THE_FALLEN = Whenever(
    (Trigger("defeat", on=Some(OWN_MINION)),),
    (RollDie(SingleDie("minion")), Act("recover", ME, SingleDie("minion"))),
)
RAISE_A_MOB = MakeMinions(MAX, SizeOfDie("min"))
