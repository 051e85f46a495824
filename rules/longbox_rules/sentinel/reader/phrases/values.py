"""Dice and other amounts."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Is, SceneIn
from longbox_rules.sentinel.effects.filters import DamagedByThis, InZone, OfKind, OnSide, Other, all_of
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Filter, Value
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.selectors import ME, Every, Those
from longbox_rules.sentinel.effects.values import (
    DICE,
    Count,
    DamageDealt,
    DamagePrevented,
    DamageTaken,
    Depending,
    Half,
    HeroCount,
    Number,
    PoolDice,
    SingleDie,
    Sum,
    TargetsSave,
    Times,
    TriggerDice,
    TriggerTotal,
)
from longbox_rules.sentinel.model.sheet import Zone
from longbox_rules.sentinel.reader.categories import act, each_one, much, pool, single, value
from longbox_rules.sentinel.reader.markers import ThatAmount
from longbox_rules.sentinel.reader.parser import Category, Unread, require

Tiers = tuple[tuple[Value, Condition | tuple[Zone, ...]], ...]

tiers = Category[Tiers]("tiers")

_RANK = "(max|mid|min)"


@pool.rule(
    f"[your|you|their|the [environment 's]] <ranks={_RANK} [(+|plus) {_RANK}] [(+|plus) {_RANK}]> "
    "[die|dice] [result|value]"
)
def _pool(ranks: str) -> PoolDice:
    named = [word for word in ranks.split() if word in DICE]
    require(len(named) == len(set(named)))
    return PoolDice(tuple(die for die in DICE if die in named))


single.means("(your|their) [single] (die|roll)|the (vehicle|lieutenant) 's die", SingleDie("own"))
single.means("(that|the) minion 's die", SingleDie("minion"))
single.means("its die", SingleDie("its"))
single.means("[your|their] [single] [current] status die", SingleDie("status"))


@single.rule("[your|a|the] [single] <size> [die]")
def _of_size(size: int) -> SingleDie:
    return SingleDie(f"d{size}")


@single.rule("[your|their|the] [single] <zone=green|yellow|red> (zone [status]|status) die")
def _of_zone(zone: str) -> SingleDie:
    return SingleDie(zone)


@single.rule("[your|their|a|the] [single] <trait> die")
def _of_trait(trait: str) -> SingleDie:
    require(not {"largest", "highest", "lowest", "smallest", "best", "effect"} & set(trait.lower().split()))
    return SingleDie(trait)


@value.rule(
    "[the (value|result) of] <dice:pool>|[the (roll|result) of|a roll of|the result of rolling] "
    "<dice:single>",
    cost=0.5,
)
@much.rule("<dice:pool>")
def _dice(dice: Value) -> Value:
    return dice


@value.rule("<number>|<number:signed>", cost=0.5)
@much.rule("<number>")
def _number(number: int) -> Value:
    return Number(number)


@value.rule("(the attacker 's [own]|their own) <pool>|<pool> of the new roll")
def _triggers_dice(pool: PoolDice) -> Value:
    return TriggerDice(pool.dice)


value.means(
    "that (much|many|amount|result|number)|that [same] (die roll|roll|die [value])|the same "
    "(amount|roll|result)|"
    "the (roll|result) [of (that die|the die you rolled|that roll)]|the (value|number|amount) rolled",
    ThatAmount(),
)
much.means("that (much|many)|(that|the same|an equal) amount of", ThatAmount())
value.means("the [amount of] damage (reduced|prevented)|the amount (reduced|prevented)", DamagePrevented())
value.means("the [(amount|value) of [the]] damage [you (take|took)|taken [by the attack]]", DamageTaken())
value.means("the [amount of] damage (dealt|you (deal|dealt))", DamageDealt())
value.means("(their|the attacker 's) effect die", TriggerTotal())
value.means(
    "whatever that minion rolls (as (defense|its save)|for its save)|the result of the minion 's save",
    TargetsSave(),
)
value.means("the number of heroes [in the scene]|h", HeroCount())
value.means("the number of targets (hit|attacked|hindered) [this way]", Count(Those(several=True)))
value.means("the number of your minions", Count(Every(all_of(OfKind("minion"), OnSide("own")))))


@value.rule("the number of <group>")
def _count(group: Filter) -> Value:
    return Count(Every(group))


@value.rule("the number of <group> (damaged|that (took|take) damage)")
def _count_the_hurt(group: Filter) -> Value:
    return Count(Every(all_of(group, DamagedByThis())))


@each_one.rule("for each of your <nouns>")
def _count_of_yours(nouns: Filter) -> Value:
    return Count(Every(all_of(nouns, OnSide("own")) if nouns.find(OfKind) else nouns))


@each_one.rule("(for (each|every)|per) [other] <name> (in (the scene|play)|present)")
@value.rule("the number of [other] <name> (in (the scene|play)|present)")
def _count_by_name(name: str) -> Value:
    return Count(Every(all_of(Other(), Kin(name))))


@much.rule("half [of] <much>")
def _half_as_much(much: Value) -> Value:
    return Half(much)


@act.rule("<act> [{] (rounded|rounding|round) <way=up|down> [}]")
def _rounded(act: Effect, way: str) -> Effect:
    if not (isinstance(act, Act) and isinstance(act.amount, Half)):
        raise Unread
    return replace(act, amount=replace(act.amount, rounds_up=way == "up"))


@value.rule("<first:value> (plus|+) <second:value>")
def _sum(first: Value, second: Value) -> Value:
    return Sum(first, second)


@value.rule("<first:value> <signed>")
def _plus_a_number(first: Value, signed: int) -> Value:
    return Sum(first, Number(signed))


@value.rule("half [of] <value> [[{] (rounded|rounding|round) <way=up|down> [}]]")
@value.rule("half { rounded <way=up|down> } [of] <value>")
def _half(value: Value, way: str = "up") -> Value:
    return Half(value, rounds_up=way == "up")


@value.rule("(twice|double) <value>")
def _twice(value: Value) -> Value:
    return Times(value, Number(2))


@value.rule("<number> (for (each|every)|per) <group>")
def _for_each(number: int, group: Filter) -> Value:
    return Times(Number(number), HeroCount() if group == OfKind("hero") else Count(Every(group)))


@tiers.rule("<number> { (while|when|if) <test:condition> }")
@tiers.rule("<number> ((while|when|if) <test:condition>|[while|when|if] in <test:zones>)")
def _tier(number: int, test: Condition | tuple[Zone, ...]) -> Tiers:
    return ((Number(number), test),)


@tiers.rule("<first:tiers> (,|and|or) [by] <more:tiers>")
def _tiers(first: Tiers, more: Tiers) -> Tiers:
    return first + more


@value.rule("<tiers>")
def _by_zone(tiers: Tiers) -> Value:
    """`1 if the scene is in Green, 2 in Yellow`: the later zones are of whatever the first was."""
    require(len(tiers) > 1)
    of_scene = isinstance(tiers[0][1], SceneIn)
    total: Value = Number(0)
    for amount, test in reversed(tiers):
        test = test if isinstance(test, Condition) else SceneIn(test) if of_scene else Is(ME, InZone(test))
        total = Depending(test, amount, total)
    return total
