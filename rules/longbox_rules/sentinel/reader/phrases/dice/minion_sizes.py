"""Minions' dice that an ability makes larger or smaller."""

from longbox_rules.sentinel.effects.dice.aims import OneGroup
from longbox_rules.sentinel.effects.dice.sizes import Alter
from longbox_rules.sentinel.effects.filters import OfKind
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize, Degraded
from longbox_rules.sentinel.effects.kinds import Effect, Filter, Selector, Value
from longbox_rules.sentinel.effects.selectors import Those
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.reader.categories import clause, modifier, who
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.dice.sizes import DOWN, UP
from longbox_rules.sentinel.reader.phrases.turns.minions import minions_only

minion_dice = Category[Selector]("minion_dice")  # `the size of one of your minions`, `all their dice`


@minion_dice.rule("[the ([die] sizes?|die|dice) of] <who>|[all [of]] <who:whose> (die|dice) [sizes?]")
def _of_minions(who: Selector) -> Selector:
    return minions_only(who)


minion_dice.means("(all|each) [of] their dice|their (dice|die sizes?)", Those(OfKind("minion"), several=True))


@clause.rule(f"[you] (<up={UP}>|{DOWN}) <minion_dice> [<sizes_by>]")
def _resize(minion_dice: Selector, sizes_by: int = 1, up: str = "") -> Effect:
    return ChangeSize(minion_dice, sizes_by if up else -sizes_by)


@clause.rule(f"<who> (<up={UP}>|{DOWN}) (its|their) (die [size]|dice|size) (<sizes_by>|by (one|1))")
def _resize_themselves(who: Selector, sizes_by: int = 1, up: str = "") -> Effect:
    return _resize(minions_only(who), sizes_by, up)


@clause.rule("<minion_dice> <resized>")
def _are_resized(minion_dice: Selector, resized: Alter) -> Effect:
    return ChangeSize(minion_dice, resized.steps, to=Number(resized.size) if resized.size else None)


@clause.rule(
    f"[you] ({UP}|{DOWN}) <minion_dice> to ([a] <size>|[the size of] <die_size> [size]) "
    "[replacing its minion form]"
)
def _to_a_size(minion_dice: Selector, size: int = 0, die_size: Value | None = None) -> Effect:
    """The `form` is how a minion of that size looks, in the chart on p. 87."""
    return ChangeSize(minion_dice, to=die_size or Number(size))


modifier.means("whose (die|dice) [sizes?] (has|have) (degraded|been reduced) [at all]", Degraded())


@who.rule("(a|one) group of <group>")
def _one_group(group: Filter) -> Selector:
    require(group.find(OfKind))
    return OneGroup(group)
