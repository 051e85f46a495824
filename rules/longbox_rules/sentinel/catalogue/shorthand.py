"""Short names for the nodes that the catalogue uses most."""

from longbox_rules.sentinel.effects.filters import Nearby, OfKind, OnSide, Other, all_of
from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.riders import Exclusive, Persistent
from longbox_rules.sentinel.effects.selectors import Some, Those
from longbox_rules.sentinel.effects.values import PoolDice

MIN, MAX = PoolDice(("min",)), PoolDice(("max",))
MID_MIN, MAX_MIN, MAX_MID = PoolDice(("mid", "min")), PoolDice(("max", "min")), PoolDice(("max", "mid"))
ALL_THREE = PoolDice(("max", "mid", "min"))

ALLY, FOE, HERO, MINION = OnSide("ally"), OnSide("foe"), OfKind("hero"), OfKind("minion")
NEARBY, OTHER = Nearby(), Other()
OWN_MINION = all_of(MINION, OnSide("own"))

ONE, ANOTHER, SEVERAL = Some(), Some(OTHER), Some(most=None)
THAT, THOSE = Those(), Those(several=True)

FOR_GOOD = (Persistent(), Exclusive())


def rolled(trait: str, *effects: Effect) -> Reading:
    """An ability that rolls a pool. With no trait, the player picks them all."""
    return Reading(effects, trait=trait, rolls_pool=True)


def unrolled(*effects: Effect) -> Reading:
    return Reading(effects)
