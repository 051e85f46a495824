"""The actions of the villain archetypes (pp. 221-234)."""

from longbox_rules.sentinel.catalogue.entries import POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.foes.abilities.shared import RAISE_A_MOB
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import SPEND_EVERY_BONUS
from longbox_rules.sentinel.catalogue.shorthand import (
    ALL_THREE,
    ALLY,
    ANOTHER,
    FOE,
    FOR_GOOD,
    HERO,
    MAX,
    MAX_MID,
    MAX_MIN,
    MID_MIN,
    MIN,
    MINION,
    NEARBY,
    ONE,
    OTHER,
    OWN_MINION,
    SEVERAL,
    THAT,
    THOSE,
    rolled,
    unrolled,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, Forbid
from longbox_rules.sentinel.effects.conditions import And, Compare, Is
from longbox_rules.sentinel.effects.dice.spreads import AmendAttacks, TargetsAttacked
from longbox_rules.sentinel.effects.filters import AnyOf, AtFullHealth, InZone, OneOf, OnSide, Without, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May, Repeat, Select
from longbox_rules.sentinel.effects.groups.dice import DiceOf, RemoveMinions, RollTheirDice
from longbox_rules.sentinel.effects.minions import MakeMinions, SizeOfStatus
from longbox_rules.sentinel.effects.mods.changing import ChangeTerms, FlipMods, MoveMods, RemoveMods
from longbox_rules.sentinel.effects.mods.picking import (
    GivenByThis,
    HeldBefore,
    Holders,
    Holds,
    ModCount,
    ModsOn,
    ModSort,
    ModTotal,
    OneAmong,
    ThoseMods,
)
from longbox_rules.sentinel.effects.mods.riders import Spending, WithABonus
from longbox_rules.sentinel.effects.riders import (
    AgainstAttackers,
    Ignoring,
    Irreducible,
    Provided,
    UntilNextTurn,
)
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.scene.twists import SpringTwist
from longbox_rules.sentinel.effects.selectors import ME, Both, Every, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import DefendValue
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import UntilTurn, WhileMod
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.turns.forced import Compel, TheirChoice, Trap
from longbox_rules.sentinel.effects.turns.granted import Grant
from longbox_rules.sentinel.effects.values import MID, Count, Depending, Number, SingleDie

_ENVIRONMENT_DICE = DiceOf(Some(all_of(OnSide("environment"), MINION), most=None))

ENTRIES = (
    # Bruiser
    Entry("Grin and Bear It", "A", rolled(QUALITY, Act("defend", amount=MID_MIN), Act("recover", ME, MAX))),
    Entry(
        "Lash Out",
        "A",
        rolled(
            POWER,
            If(Is(ME, InZone(("green",))), (Act("attack", amount=MAX),)),
            If(Is(ME, InZone(("yellow", "red"))), (Act("attack", amount=MAX_MIN),)),
            If(Is(ME, InZone(("red",))), (Act("attack", ANOTHER, MID),)),
        ),
    ),
    Entry(
        "Toss Hero",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX),
            Choose(((Act("hinder", THAT, MID),), (Act("attack", Some(all_of(OTHER, NEARBY)), MID),))),
        ),
    ),
    # Domain
    Entry(
        "The Earth Trembles Around You",
        "A",
        unrolled(
            RollTheirDice(_ENVIRONMENT_DICE),
            Act("attack", Every(Without(OneOf(ME))), _ENVIRONMENT_DICE),
            RemoveMinions(Those(MINION, several=True)),
        ),
    ),
    Entry(
        "Power Heeds My Call in All Forms",
        "A",
        rolled(
            "",
            RemoveMods(ModsOn(ModSort("bonus", maker=Some(OnSide("environment"))), most=None)),
            Repeat(ModCount(ThoseMods("bonus")), (May((Act("attack", ONE, MID, (WithABonus(),)),)),)),
        ),
    ),
    Entry("This Place is Mine to Command", "A", unrolled(SpringTwist(1))),
    Entry(
        "To Me, My Minions",
        "A",
        unrolled(
            RollTheirDice(_ENVIRONMENT_DICE),
            Act("recover", ME, _ENVIRONMENT_DICE),
            RemoveMinions(Those(MINION, several=True)),
        ),
    ),
    # Formidable
    Entry(
        "Channel Greatness",
        "A",
        rolled(POWER, Act("boost", amount=MAX, riders=FOR_GOOD), Act("attack", amount=MID)),
    ),
    Entry(
        "Cleansing Elevation",
        "A",
        rolled(POWER, Act("boost", amount=MAX_MIN), RemoveMods(ModsOn(ModSort("penalty"), ME, every=True))),
    ),
    Entry(
        "Expended Negation",
        "A",
        unrolled(
            RemoveMods(ModsOn(ModSort("bonus"), ME)), Act("damage", Every(FOE), ModTotal(ThoseMods("bonus")))
        ),
    ),
    Entry(
        "Share in your Glory",
        "A",
        rolled(
            POWER,
            Act("boost", ME, MAX),
            Act("boost", Some(all_of(NEARBY, ALLY)), MID),
            Act("boost", Some(all_of(OTHER, NEARBY, ALLY)), MIN),
        ),
    ),
    Entry("Unrivalled Paragon", "A", rolled("", Act("basic", amount=MAX))),
    # Fragile
    Entry("Careless Smash", "A", rolled(POWER, Act("attack", amount=MAX_MID), Act("hinder", ME, MIN))),
    Entry(
        "Dismantling Jab",
        "A",
        rolled(QUALITY, Act("attack", amount=MID), RemoveMods(ModsOn(ModSort("bonus"), THAT, every=True))),
    ),
    Entry(
        "Shrouded Attack",
        "A",
        rolled(QUALITY, Act("attack", amount=MAX), Act("defend", ME, MIN, (UntilNextTurn(),))),
    ),
    Entry(
        "Versatile Strike",
        "A",
        rolled(
            QUALITY,
            Act(
                "attack",
                amount=MAX,
                riders=(
                    Provided(Is(ME, AtFullHealth()), (Irreducible(),)),
                    Provided(Is(ME, AtFullHealth()), (Ignoring("reactions"),)),
                ),
            ),
            If(And((Is(ME, InZone(("green",))), Is(ME, Without(AtFullHealth())))), (Act("defend", ME, MIN),)),
            If(Is(ME, InZone(("yellow",))), (Act("boost", ME, MIN),)),
            If(Is(ME, InZone(("red",))), (Act("recover", ME, MIN),)),
        ),
    ),
    # Guerrilla
    Entry(
        "Close Quarters Combat",
        "A",
        rolled(QUALITY, Act("attack", Some(NEARBY, most=None), MID), Act("hinder", THOSE, MIN)),
    ),
    Entry(
        "Fighting Rhythm",
        "A",
        rolled(
            QUALITY,
            Act("attack", ONE, MAX),
            Act("attack", ANOTHER, MID),
            Act("attack", ANOTHER, MIN),
            If(Compare(TargetsAttacked(), "at least", Number(3)), (AmendAttacks((Irreducible(),)),)),
        ),
    ),
    Entry(
        "Human Shield",
        "A",
        rolled(
            QUALITY,
            Act("attack", ONE, MAX_MIN),
            Act("defend", amount=MID, riders=(UntilNextTurn(), AgainstAttackers(THAT, only=False))),
            Lasting(
                UntilTurn(),
                (
                    Whenever(
                        (Trigger("attack", on=ME, when=Compare(DefendValue(), "at least", Number(1))),),
                        (Act("damage", THAT, DefendValue(as_used=True)),),
                    ),
                ),
            ),
        ),
    ),
    # Indomitable
    Entry(
        "Grab and Drag",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MID),
            Choose(((Act("hinder", THAT, MAX),), (Act("defend", ME, MIN), Relocate(Both((ME, THAT)))))),
        ),
    ),
    Entry("Prepare for the Worst", "A", rolled(QUALITY, Act("boost", ME, MAX, FOR_GOOD))),
    Entry("Suppressive Fire", "A", rolled(QUALITY, Act("attack", SEVERAL, MID), Act("hinder", THOSE, MIN))),
    Entry("Unflagging", "A", rolled(POWER, Act("attack", amount=MAX), Act("recover", ME, MIN))),
    # Inhibitor
    Entry(
        "Area Suppression",
        "A",
        rolled(POWER, Act("hinder", SEVERAL, MAX), Act("attack", Some(OneOf(THAT)), MID)),
    ),
    Entry(
        "Overwhelming Syphon",
        "A",
        unrolled(
            Act("lose", Every(HERO), ModTotal(ModsOn(ModSort("penalty"), THAT, every=True))),
            Act("recover", ME, ModTotal(ModsOn(ModSort("penalty"), THAT, every=True))),
            RemoveMods(ThoseMods("penalty")),
        ),
    ),
    Entry(
        "Targeted Drain",
        "A",
        rolled(
            POWER, Choose(((Act("hinder", amount=MAX_MID),), (Act("hinder", amount=MAX, riders=FOR_GOOD),)))
        ),
    ),
    Entry(
        "Tethered Life",
        "A",
        rolled(
            POWER,
            Act("hinder", amount=MID, riders=FOR_GOOD),
            Lasting(
                WhileMod(ThoseMods("penalty")),
                (Whenever((Trigger("damage", on=ME, timing="would"),), (Add("damage", Number(-1)),)),),
            ),
            Lasting(
                WhileMod(ThoseMods("penalty")),
                (
                    Whenever(
                        (Trigger("damage", on=ME),),
                        (Act("damage", Holders(ThoseMods("penalty")), Number(1), (Irreducible(),)),),
                    ),
                ),
            ),
        ),
    ),
    Entry(
        "Twisted Fate",
        "A",
        unrolled(
            Select(Some(NEARBY)),
            Choose(
                (
                    (FlipMods(ModsOn(ModSort("bonus"), THAT, every=True)),),
                    (MoveMods(ModsOn(ModSort("penalty"), THAT), Some(all_of(OTHER, NEARBY))),),
                )
            ),
        ),
    ),
    # Inventor
    Entry(
        "Cut Both Ways",
        "A",
        rolled(POWER, Act("boost", amount=MID), Act("hinder", amount=MAX), Act("attack", amount=MIN)),
    ),
    Entry("Empowered Destruction", "A", rolled(POWER, SPEND_EVERY_BONUS)),
    Entry(
        "Leverage Advantage",
        "A",
        rolled(
            POWER,
            If(
                Is(ME, Holds(ModSort("bonus"))),
                (Act("attack", amount=MID, riders=(WithABonus(only_one=False),)),),
            ),
            If(
                Is(ME, Holds(ModSort("bonus"), 2)),
                (
                    May(
                        (
                            Act("attack", ANOTHER, MIN, (WithABonus(),)),
                            May((Act("attack", ANOTHER, MAX, (WithABonus(),)),)),
                        )
                    ),
                ),
            ),
        ),
    ),
    Entry(
        "Variable Creating",
        "A",
        rolled(
            POWER,
            Act("boost", amount=MAX),
            Act("boost", amount=MID),
            Choose(
                (
                    (ChangeTerms(OneAmong((ThoseMods("bonus"),)), persistent=True, exclusive=True),),
                    (Act("attack", amount=MIN),),
                )
            ),
        ),
    ),
    # Legion
    Entry(
        "Parts of the Whole",
        "A",
        unrolled(
            RollDie(SingleDie("status")),
            Act("damage", ME, SingleDie("status"), (Irreducible(),)),
            MakeMinions(SingleDie("status"), Number(6)),
        ),
    ),
    Entry("Split Up", "A", unrolled(MakeMinions(Number(2), SizeOfStatus(-1)))),
    Entry(
        "Combine",
        "A",
        unrolled(
            RemoveMinions(Some(OWN_MINION, most=None)),
            RollTheirDice(DiceOf(Those(MINION, several=True))),
            Act("recover", ME, DiceOf(Those(MINION, several=True))),
        ),
    ),
    # Loner
    Entry(
        "Antisocial Behavior",
        "A",
        rolled(TRAIT, Act("hinder", SEVERAL, MID), Act("recover", ME, Count(THOSE))),
    ),
    Entry("Best on my Own", "A", rolled(POWER, Act("attack", amount=MAX), Act("recover", ME, MID_MIN))),
    Entry("Thin the Herd", "A", rolled(POWER, Act("attack", SEVERAL, MID), Act("hinder", THOSE, MAX))),
    # Overlord
    Entry(
        "By My Command",
        "A",
        rolled(QUALITY, Act("boost", Every(OWN_MINION), MID, (UntilNextTurn(),))),
    ),
    Entry(
        "Give Me Your Strength",
        "A",
        rolled(
            POWER,
            RollTheirDice(DiceOf(Every(OWN_MINION))),
            Act("boost", amount=DiceOf(Every(OWN_MINION))),
            Act("attack", amount=MID, riders=(Spending(ThoseMods("bonus")),)),
        ),
    ),
    Entry("Rapid Deployment", "A", rolled(QUALITY, RAISE_A_MOB)),
    Entry(
        "Form Up",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX),
            Act("defend", ME, Count(Every(OWN_MINION)), (UntilNextTurn(),)),
        ),
    ),
    # Predator
    Entry(
        "Hazardous Terrain",
        "A",
        rolled(
            POWER,
            Act("hinder", SEVERAL, MAX),
            Act(
                "attack",
                Every(all_of(GivenByThis("penalty"), HeldBefore(ModSort("penalty", maker=ME)))),
                MID_MIN,
            ),
        ),
    ),
    Entry(
        "Hunt the Weak",
        "A",
        rolled(
            QUALITY,
            Act(
                "attack",
                amount=Depending(
                    Is(THAT, AnyOf((Holds(ModSort("penalty", maker=ME)), InZone(("red",))))),
                    MAX_MID,
                    otherwise=MAX,
                ),
            ),
        ),
    ),
    Entry(
        "Stealth Approach",
        "A",
        rolled(
            QUALITY, Act("boost", ME, MAX, FOR_GOOD), Act("defend", amount=MID, riders=(UntilNextTurn(),))
        ),
    ),
    Entry(
        "Track my Prey",
        "A",
        rolled(
            POWER,
            Act("hinder", amount=MAX, riders=(UntilNextTurn(),)),
            Lasting(
                WhileMod(ThoseMods("penalty")),
                (
                    Whenever(
                        (
                            Trigger("reaction", Those(HERO), timing="would"),
                            Trigger("defence", Those(HERO), timing="would"),
                        ),
                        (Forbid(),),
                    ),
                ),
            ),
        ),
    ),
    # Squad
    Entry("On My Mark", "A", unrolled(Grant(Some(ALLY), dice=("max",), rerolls_ones=True))),
    Entry(
        "Press the Advantage",
        "A",
        rolled(QUALITY, Act("attack", amount=MAX), Compel(THAT, "attack", ME, only_if_next=True)),
    ),
    Entry(
        "Stay in Formation!",
        "A",
        rolled(
            QUALITY,
            Act("boost", amount=MID),
            Act("boost", ANOTHER, MAX),
            Act("defend", ME, MIN, (UntilNextTurn(),)),
        ),
    ),
    Entry(
        "Take Point",
        "A",
        rolled(
            QUALITY,
            Act("attack", amount=MAX),
            Act("defend", Every(all_of(NEARBY, ALLY)), MID_MIN, (UntilNextTurn(),)),
        ),
    ),
    # Titan
    Entry("Crush All Underfoot", "A", rolled(POWER, Act("attack", SEVERAL, MID), Act("hinder", THOSE, MIN))),
    Entry(
        "Down the Hatch",
        "A",
        rolled(
            POWER, Act("attack", amount=MAX), TheirChoice(((Act("hinder", THAT, ALL_THREE),), (Trap(THAT),)))
        ),
    ),
    Entry("The Land Quakes Underfoot", "A", unrolled(SpringTwist())),
)
