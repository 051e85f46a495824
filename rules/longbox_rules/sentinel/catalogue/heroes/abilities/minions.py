"""A Minion-Maker's abilities, and the forms of their minions (pp. 86-88)."""

from longbox_rules.sentinel.catalogue.entries import POWER, Entry
from longbox_rules.sentinel.catalogue.shorthand import (
    ANOTHER,
    HERO,
    MAX,
    MIN,
    MINION,
    NEARBY,
    ONE,
    OTHER,
    OWN_MINION,
    THAT,
    rolled,
    unrolled,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Redirect
from longbox_rules.sentinel.effects.conditions import Compare
from longbox_rules.sentinel.effects.dice.rolling import RollTwice
from longbox_rules.sentinel.effects.filters import AnyOf, OneOf, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize
from longbox_rules.sentinel.effects.foes.saves import KeepSize
from longbox_rules.sentinel.effects.groups.designs import AnyAction, LendAction, OfMyMaker
from longbox_rules.sentinel.effects.groups.dice import SmallerDie
from longbox_rules.sentinel.effects.kinds import Selector
from longbox_rules.sentinel.effects.minions import MakeMinions, SizeOfDie
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.riders import Persistent, Plus, UntilNextTurn
from longbox_rules.sentinel.effects.selectors import ME, Every, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import Did
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turns.limits import Requires, YourCall
from longbox_rules.sentinel.effects.values import MID, Count, DamagePrevented, Number, SizeByChart, Sum, Times
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS

_HERO_OR_OWN_MINION = Some(AnyOf((OneOf(Some(all_of(OTHER, HERO))), OneOf(Some(OWN_MINION)))))


def _about_to_act(who: Selector) -> tuple[Trigger, ...]:
    return tuple(Trigger(each, who, timing="would") for each in BASIC_ACTIONS)


ENTRIES = (
    Entry(
        "Make Minion",
        "A",
        rolled(
            POWER,
            MakeMinions(Number(1), SizeByChart(MID), action="chosen"),
            Requires(YourCall("your surroundings allow it")),
        ),
    ),
    Entry(
        "Power Up",
        "A",
        rolled(
            POWER,
            Choose(
                (
                    (Act("boost", _HERO_OR_OWN_MINION, MAX),),
                    (Act("boost", _HERO_OR_OWN_MINION, MID, (Persistent(),)),),
                )
            ),
        ),
    ),
    Entry(
        "Minion Formation",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME),),
                (
                    Add("damage", Times(Count(Every(OWN_MINION)), Number(-1))),
                    If(
                        Compare(DamagePrevented(), "at least", Number(1)),
                        (ChangeSize(Some(OWN_MINION), -1),),
                    ),
                ),
            )
        ),
    ),
    Entry(
        "Rapid Deployment",
        "A",
        rolled(POWER, MakeMinions(Number(1), SizeByChart(MIN), action="chosen", acts_now=True)),
    ),
    Entry(
        "Upgrade Minion",
        "A",
        rolled(
            POWER,
            Act("boost", Some(OWN_MINION), MID),
            May((ChangeSize(Those(MINION), to=SizeOfDie("max")),)),
        ),
    ),
    Entry(
        "Construction Focus",
        "A",
        rolled(
            POWER, MakeMinions(Number(1), SizeByChart(MAX), action="chosen", more_sizes=(SizeByChart(MID),))
        ),
    ),
    Entry(
        "Swarm Combat",
        "A",
        rolled(POWER, Act("attack", amount=MAX, riders=(Plus(Count(Every(OWN_MINION))),))),
    ),
    Entry(
        "Sacrifice",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME),), (Redirect(Some(all_of(NEARBY, OWN_MINION))),))),
    ),
    Entry("Autonomous (minion)", "I", unrolled(Whenever(_about_to_act(ME), (AnyAction(),)))),
    Entry("Burrowing (minion)", "I", Reading(colour=("It travels underground.",))),
    Entry("Floating (minion)", "I", Reading(colour=("It stays aloft.",))),
    Entry(
        "Pack (minion)",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", ME, timing="would"),),
                (
                    Add(
                        "result",
                        Times(
                            Number(1),
                            Count(Every(all_of(OTHER, MINION, Did(("attack",), THAT, "this round")))),
                        ),
                    ),
                ),
            )
        ),
    ),
    Entry(
        "Explosive (minion)",
        "I",
        unrolled(Whenever((Trigger("defeat", on=ME),), (RemoveMods(ModsOn(ModSort("mod"))),))),
    ),
    Entry(
        "Reinforced (minion)",
        "I",
        unrolled(Whenever((Trigger("save", ME, timing="would"),), (Add("result", Number(1)),))),
    ),
    Entry(
        "Harsh (minion)",
        "I",
        unrolled(Whenever((Trigger("hinder", ME),), (Act("damage", THAT, ModTotal(ThoseMods("penalty"))),))),
    ),
    Entry("Stealth (minion)", "I", unrolled(Whenever((Trigger("save made", ME),), (KeepSize(),)))),
    Entry("Swift (minion)", "I", unrolled(Whenever(_about_to_act(ME), (RollTwice(),)))),
    Entry("Champion (minion)", "A", rolled("", Act("boost", Every(OfMyMaker()), MID, (UntilNextTurn(),)))),
    Entry("Hive-Mind (minion)", "I", unrolled(Whenever(_about_to_act(Some(OfMyMaker())), (LendAction(),)))),
    Entry(
        "Turret (minion)",
        "A",
        unrolled(
            Choose(
                (
                    (Act("attack", ONE, Sum(SmallerDie(1), SmallerDie(2))),),
                    (Act("attack", ONE, SmallerDie(1)), Act("attack", ANOTHER, SmallerDie(2))),
                )
            )
        ),
    ),
)
