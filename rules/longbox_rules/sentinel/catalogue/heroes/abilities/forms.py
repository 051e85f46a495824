"""The abilities of Form-Changer, Divided and Modular heroes (pp. 90-98)."""

from longbox_rules.sentinel.catalogue.entries import POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import armour
from longbox_rules.sentinel.catalogue.shorthand import (
    ALLY,
    ANOTHER,
    FOE,
    FOR_GOOD,
    MAX,
    MAX_MIN,
    MIN,
    NEARBY,
    ONE,
    OTHER,
    SEVERAL,
    THAT,
    rolled,
    unrolled,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Doubles, Is, NothingGotThrough, StoryFact, Succeeded
from longbox_rules.sentinel.effects.dice.own_rolls import IsAnAction, UseOtherDice
from longbox_rules.sentinel.effects.dice.standing_sizes import RollTwoOf
from longbox_rules.sentinel.effects.filters import OneOf, Standing, Without, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.riders import UntilNextTurn
from longbox_rules.sentinel.effects.selectors import ME, Actor, Both, Every, Some
from longbox_rules.sentinel.effects.standing.late_changes import StrikeFirst
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import GainHeroPoints, MoveBeside, Relocate, TakeTwist
from longbox_rules.sentinel.effects.turns.forms import ChangeForm, CivilianBetweenScenes, InForm
from longbox_rules.sentinel.effects.turns.granted import ActAgain
from longbox_rules.sentinel.effects.turns.limits import Requires, YourCall
from longbox_rules.sentinel.effects.values import MID, SingleDie, TriggerDice

ENTRIES = (
    Entry(
        "Change Forms", "A", rolled(POWER, Act("basic", amount=MID), ChangeForm()), {POWER: ("Self Control",)}
    ),
    Entry(
        "Form Recovery",
        "A",
        rolled(POWER, Act("attack", amount=MID), Act("recover", ME, MIN), ChangeForm(to_base=True)),
        {POWER: ("Self Control",)},
    ),
    Entry(
        "Surprise Shift",
        "A",
        rolled(POWER, Act("attack", amount=MAX), ChangeForm()),
        {POWER: ("Self Control",)},
    ),
    Entry(
        "Emergency Change",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME),), (ChangeForm(), TakeTwist("minor")))),
    ),
    Entry(
        "Clever Form",
        "A",
        rolled(POWER, Choose(((Act("boost", amount=MAX),), (Act("overcome", amount=MAX),)))),
    ),
    Entry(
        "Minuscule Form",
        "A",
        rolled(POWER, Act("defend", amount=MAX), RemoveMods(ModsOn(ModSort("penalty"), ME, every=True))),
    ),
    Entry("Strong Form", "A", rolled(POWER, Act("attack", amount=MAX))),
    Entry("Tough Form", "I", unrolled(armour("physical", "energy"))),
    Entry(
        "Tricky Form", "A", rolled(POWER, Choose(((Act("boost", amount=MAX),), (Act("hinder", amount=MAX),))))
    ),
    Entry(
        "Weird Form",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(FOE), ME, when=StoryFact("in close combat")),),
                (
                    Choose(
                        ((Act("attack", THAT, SingleDie(POWER)),), (Act("hinder", THAT, SingleDie(POWER)),))
                    ),
                    StrikeFirst(),
                ),
                optional=True,
            )
        ),
    ),
    Entry(
        "Agile Form",
        "A",
        rolled(POWER, Act("attack", amount=MID), Act("defend", amount=MIN, riders=(UntilNextTurn(),))),
    ),
    Entry("Regenerating Form", "A", rolled(POWER, Act("boost", amount=MID), Act("recover", ME, MIN))),
    Entry("Speedy Form", "A", rolled(POWER, Act("hinder", SEVERAL, MID))),
    Entry("Towering Form", "A", rolled(POWER, Act("attack", SEVERAL, MID))),
    Entry("Transform", "A", unrolled(ChangeForm(to="other half"))),
    Entry(
        "Device Transform",
        "A",
        rolled(
            "",
            Requires(YourCall("your device is within reach")),
            ChangeForm(to="other half"),
            Act("basic", amount=MIN),
        ),
    ),
    Entry(
        "Merge",
        "A",
        rolled(
            "",
            Requires(YourCall("a willing partner is within reach")),
            ChangeForm(to="other half"),
            Act("basic", amount=MIN),
        ),
    ),
    Entry(
        "Possess Person",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MID),
            If(Is(THAT, Without(Standing())), (May((ChangeForm(to="other half"), Act("boost", ME, MIN))),)),
        ),
    ),
    Entry(
        "Possess Object",
        "A",
        rolled(
            QUALITY,
            Act("overcome", amount=MID),
            If(Succeeded(), (ChangeForm(to="other half"), Act("basic", amount=MIN))),
        ),
    ),
    Entry(
        "Uncontrolled Transform",
        "I",
        Reading(
            (
                Whenever((Trigger("damage", on=ME), Trigger("zone change", ME)), (ChangeForm(to="heroic"),)),
                CivilianBetweenScenes(),
            ),
            limit="scene",
        ),
        comes_with="Deliberate Transform",
    ),
    Entry(
        "Deliberate Transform",
        "A",
        unrolled(Act("damage", ME, SingleDie("status")), ChangeForm(to="other half")),
    ),
    Entry(
        "Divided Psyche",
        "I",
        unrolled(
            Whenever(
                (Trigger("roll", ME, when=InForm("civilian"), timing="would"),), (RollTwoOf("qualities"),)
            ),
            Whenever((Trigger("roll", ME, when=InForm("heroic"), timing="would"),), (RollTwoOf("powers"),)),
        ),
    ),
    Entry("Split Form", "I", Reading(colour=("Some of your traits belong to just one of your selves.",))),
    Entry("Switch", "A", rolled(TRAIT, Act("boost", ME, MID), ChangeForm())),
    Entry("Quick Switch", "A", unrolled(RemoveMods(ModsOn(ModSort("bonus"), ME)), ChangeForm(), ActAgain())),
    Entry(
        "Emergency Switch",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (ChangeForm(), Choose(((Act("damage", ME, TriggerDice(("min",))),), (TakeTwist("minor"),)))),
                optional=True,
            )
        ),
    ),
    Entry(
        "Debilitator",
        "A",
        rolled(
            POWER,
            Act("hinder", Every(all_of(NEARBY, FOE)), MID),
            If(Doubles(), (Act("damage", ME, MAX), May((Act("attack", Every(all_of(NEARBY, FOE)), MIN),)))),
        ),
    ),
    Entry(
        "Improvement", "A", rolled(POWER, Act("boost", ME, MAX, FOR_GOOD), Act("boost", ME, MID, FOR_GOOD))
    ),
    Entry(
        "Scout", "A", rolled(POWER, Act("overcome", amount=MID), Act("defend", ME, MAX), May((Relocate(ME),)))
    ),
    Entry(
        "Analysis",
        "A",
        rolled(
            POWER,
            Choose(((Act("hinder", amount=MAX_MIN),), (Act("overcome", amount=MAX_MIN), GainHeroPoints()))),
        ),
    ),
    Entry("Bombardment", "A", rolled(POWER, Act("defend", ME, MID), May((Act("attack", ONE, MAX),)))),
    Entry("Regeneration", "A", rolled(POWER, Act("defend", amount=MAX), Act("recover", ME, MIN))),
    Entry(
        "Skirmish",
        "A",
        rolled(POWER, Act("attack", ONE, MID), Act("attack", ANOTHER, MIN), May((ChangeForm(),))),
    ),
    Entry(
        "Stalwart",
        "A",
        rolled(POWER, Act("defend", Both((ME, Every(all_of(NEARBY, ALLY)))), MID, (UntilNextTurn(),))),
    ),
    Entry(
        "Destroyer",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", ME, when=IsAnAction("basic")),),
                (
                    Choose(
                        (
                            (UseOtherDice(("max", "min")),),
                            (
                                UseOtherDice(("max",)),
                                Act(
                                    "attack", Some(all_of(OTHER, Without(OneOf(THAT)))), TriggerDice(("mid",))
                                ),
                            ),
                        )
                    ),
                ),
            )
        ),
    ),
    Entry(
        "Hunter/Killer",
        "A",
        rolled(POWER, MoveBeside(ONE), Act("hinder", THAT, MID), Act("attack", THAT, MAX_MIN)),
    ),
    Entry(
        "Shield",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    Act("defend", amount=SingleDie(POWER)),
                    If(NothingGotThrough(), (May((Act("hinder", Actor(), SingleDie(POWER)),)),)),
                ),
                optional=True,
            )
        ),
    ),
)
