"""Effects that the book gives to several abilities, under different names."""

from longbox_rules.sentinel.catalogue.entries import ELEMENT
from longbox_rules.sentinel.catalogue.shorthand import (
    ALL_THREE,
    ALLY,
    ANOTHER,
    HERO,
    MAX,
    MAX_MID,
    MIN,
    MINION,
    NEARBY,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, RerollOnes
from longbox_rules.sentinel.effects.answers import Negate, Reroll
from longbox_rules.sentinel.effects.conditions import DamageIs, Doubles, Is
from longbox_rules.sentinel.effects.filters import InZone, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May, Repeat
from longbox_rules.sentinel.effects.kinds import Value
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import Holds, ModCount, ModsOn, ModSort
from longbox_rules.sentinel.effects.mods.riders import Spending, WithABonus
from longbox_rules.sentinel.effects.riders import Ignoring, Irreducible, OnlyFor, UntilNextTurn
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Every, Some
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import MID, DamageTaken, Depending, Number, SingleDie, TargetsSave
from longbox_rules.sentinel.model.sheet import ZONES

SHAKE_OFF = (
    Act("boost", ME, MID),
    Choose(((RemoveMods(ModsOn(ModSort("penalty"), ME)),), (Act("recover", ME, MIN),))),
)
TAKE_ONE_AND_REROLL = (Act("damage", ME, Number(1), (Irreducible(),)), Reroll())
PAY_TO_REROLL = Whenever((Trigger("roll", ME),), TAKE_ONE_AND_REROLL, optional=True)
REROLL_ONES = Whenever((Trigger("roll", ME, timing="would"),), (RerollOnes(),))
MAY_ABSORB = Whenever(
    (Trigger("damage", on=ME, when=DamageIs((ELEMENT,))),),
    (Negate(), Act("recover", ME, DamageTaken())),
    optional=True,
)
ABSORB = Whenever(
    (Trigger("damage", on=ME, when=DamageIs((ELEMENT,))),), (Negate(), Act("recover", ME, DamageTaken()))
)
UNSTOPPABLE = Act(
    "attack", amount=MID, riders=(Ignoring("penalties"), Ignoring("defends"), Ignoring("reactions"))
)
THROW_A_MINION = (Act("attack", Some(MINION), MID), Act("attack", ANOTHER, TargetsSave()))
BOOST_THE_TEAM = Act("boost", Every(HERO), MID, (UntilNextTurn(), OnlyFor(("attack", "overcome"))))
COSTLY_BOOST = (Act("boost", Every(all_of(NEARBY, ALLY)), MAX_MID), Act("hinder", ME, MIN))
BOOST_OR_HINDER_SEVERAL = Choose(
    ((Act("boost", Some(NEARBY, most=None), MID),), (Act("hinder", Some(NEARBY, most=None), MID),))
)
BOOST_FROM_THE_FALLEN = Whenever(
    (Trigger("defeat", ME, Some(MINION)),),
    (RollDie(SingleDie("minion")), Act("boost", ME, SingleDie("minion"))),
)
PASS_IT_ON = Whenever(
    (Trigger("damage", on=ME, when=DamageIs((ELEMENT,))),),
    (Act("damage", ANOTHER, DamageTaken()),),
    optional=True,
)
LUCKY_MOD = (
    Choose(((Act("boost", amount=MAX),), (Act("hinder", amount=MAX),))),
    If(Doubles(), (May((Act("attack", amount=MID),)),)),
)
SPEND_EVERY_BONUS = If(
    Is(ME, Holds(ModSort("bonus"))),
    (
        Act(
            "attack",
            amount=ALL_THREE,
            riders=(
                WithABonus(only_one=False),
                Spending(ModsOn(ModSort("bonus"), ME, every=True), destroys=True),
            ),
        ),
    ),
)
A_TARGET_FOR_EACH_BONUS = (
    Act("attack", amount=MID, riders=(WithABonus(),)),
    Repeat(
        ModCount(ModsOn(ModSort("bonus"), ME, every=True)), (Act("attack", ANOTHER, MID, (WithABonus(),)),)
    ),
)


def armour(*types: str) -> Whenever:
    """It takes 1, 2 or 3 off damage of these types, by its owner's zone."""
    amount: Value = Number(0)
    for less, zone in reversed(list(enumerate(ZONES, 1))):
        amount = Depending(Is(ME, InZone((zone,))), Number(-less), amount)
    return Whenever(
        (Trigger("damage", on=ME, when=DamageIs(types), timing="would"),), (Add("damage", amount),)
    )
