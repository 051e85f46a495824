"""The Red abilities (pp. 106-111)."""

from longbox_rules.sentinel.catalogue.entries import ELEMENT, POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import SPEND_EVERY_BONUS, TAKE_ONE_AND_REROLL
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
    SEVERAL,
    THAT,
    THOSE,
    rolled,
    unrolled,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Negate, Redirect, Reroll
from longbox_rules.sentinel.effects.conditions import Compare, DamageIs, Doubles, Is, UsesTrait, WouldBeOut
from longbox_rules.sentinel.effects.dice.own_rolls import IsAnAction
from longbox_rules.sentinel.effects.dice.sizes import Alter, SwapDice, Traits
from longbox_rules.sentinel.effects.dice.spreads import AmendAttacks
from longbox_rules.sentinel.effects.dice.standing_sizes import CountAs
from longbox_rules.sentinel.effects.filters import AnyOf, HasActed, InZone, OneOf, Without, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May, Select, Together
from longbox_rules.sentinel.effects.groups.control import TakeControl
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods, RestrictMods
from longbox_rules.sentinel.effects.mods.picking import Holds, ModCount, ModsOn, ModSort, ThoseMods
from longbox_rules.sentinel.effects.mods.riders import ForTheSameAction, Spending
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.riders import Ignoring, InSituation, Irreducible, Plus, UntilNextTurn
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Actor, Both, Every, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import ByAnAttack, TargetCount
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.late_changes import TakeAllTheDamage
from longbox_rules.sentinel.effects.standing.other_dice import SeveralDice
from longbox_rules.sentinel.effects.standing.recovery import HealthBecomes
from longbox_rules.sentinel.effects.standing.spans import Expiring, UntilTurn
from longbox_rules.sentinel.effects.triggers import Trigger, UnlimitedReactions, Whenever
from longbox_rules.sentinel.effects.turn import GoesNext, Relocate, TakeTwist
from longbox_rules.sentinel.effects.values import (
    MID,
    DamageTaken,
    Depending,
    Number,
    SingleDie,
    Sum,
    Times,
    TriggerDice,
)

ENTRIES = (
    Entry(
        "Major Regeneration (Vitality)",
        "A",
        rolled(POWER, Act("hinder", ME, MIN), Act("recover", ME, MAX_MID)),
        {POWER: ("Vitality",)},
    ),
    Entry(
        "Paragon Feat",
        "A",
        rolled(
            POWER,
            Act("overcome", amount=MAX_MIN, riders=(InSituation("when only a superhuman could"),)),
            Act("boost", Every(all_of(NEARBY, ALLY)), MID),
        ),
    ),
    Entry(
        "Push Your Limits",
        "I",
        unrolled(
            UnlimitedReactions(),
            Whenever(
                (Trigger("extra reaction", ME),),
                (Choose(((Act("damage", ME, Number(1), (Irreducible(),)),), (TakeTwist("minor"),))),),
            ),
        ),
    ),
    Entry(
        "Reactive Strike",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME),),
                (Act("attack", Actor(), Sum(SingleDie(POWER), DamageTaken())),),
                optional=True,
            )
        ),
    ),
    Entry("Charged Up Blast", "A", rolled(POWER, SPEND_EVERY_BONUS)),
    Entry(
        "Eruption",
        "A",
        rolled(
            POWER,
            Choose(
                (
                    (
                        Act("attack", ME, MIN),
                        Together((Act("attack", ONE, MAX), Act("attack", ANOTHER, MID))),
                    ),
                    (
                        Act("attack", ME, MID),
                        Together((Act("attack", ONE, MAX), Act("attack", ANOTHER, MIN))),
                    ),
                    (
                        Act("attack", ME, MAX),
                        Together((Act("attack", ONE, MID), Act("attack", ANOTHER, MIN))),
                    ),
                )
            ),
        ),
    ),
    Entry(
        "Improved Immunity",
        "I",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME, when=DamageIs((ELEMENT,))),),
                (Negate(), Act("recover", ME, DamageTaken()), Act("boost", ME, DamageTaken())),
            )
        ),
    ),
    Entry("Powerful Strike", "A", rolled(POWER, Act("attack", amount=MAX_MID))),
    Entry("Purification", "A", Reading((RemoveMods(ModsOn(ModSort("mod"), every=True)),), limit="scene")),
    Entry("Summoned Allies", "A", rolled(POWER, MakeMinions(MID, Number(6), action="chosen"))),
    Entry(
        "Charged Up Blast (weaponry)", "A", rolled(POWER, SPEND_EVERY_BONUS), {POWER: ("Signature Weaponry",)}
    ),
    Entry(
        "Quick Exit",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX),
            Act("hinder", Every(all_of(NEARBY, FOE)), MID),
            Relocate(Both((ME, Some(ALLY, most=2)))),
        ),
        {POWER: ("Signature Vehicle",)},
    ),
    Entry(
        "Sacrificial Ram",
        "A",
        rolled(
            POWER,
            Act("attack", Some(NEARBY, most=3), MAX_MID),
            Alter(
                Traits(("powers", "qualities"), which="chosen", name=POWER), lost=True, until_restored=True
            ),
        ),
        {POWER: ("Signature Vehicle",)},
    ),
    Entry(
        "Ultimate Weaponry",
        "A",
        rolled(
            POWER,
            Act("boost", ME, MAX, FOR_GOOD),
            Act("attack", amount=MID, riders=(Spending(ThoseMods("bonus")),)),
        ),
    ),
    Entry(
        "Calculated Dodge",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME), Trigger("hinder", on=ME)),
                TAKE_ONE_AND_REROLL,
                optional=True,
            )
        ),
    ),
    Entry(
        "Give Time",
        "A",
        rolled(
            POWER,
            Act(
                "boost", Some(all_of(OTHER, HERO)), Depending(Is(Those(HERO), HasActed()), MAX, otherwise=MID)
            ),
            If(Is(Those(HERO), HasActed()), (Act("lose", Those(HERO), MIN),)),
            GoesNext(Those(HERO)),
        ),
    ),
    Entry(
        "Reliable Aptitude",
        "I",
        unrolled(
            Whenever((Trigger("roll", ME, when=UsesTrait(TRAIT)),), (Reroll(only_min=True),), optional=True)
        ),
    ),
    Entry(
        "Unerring Strike",
        "A",
        rolled(
            POWER,
            Act(
                "attack",
                amount=MAX_MIN,
                riders=(Ignoring("penalties"), Ignoring("defends"), Ignoring("reactions")),
            ),
        ),
    ),
    Entry(
        "Field of Hazards",
        "A",
        rolled(POWER, Act("hinder", SEVERAL, MAX_MIN), If(Doubles(), (Act("attack", THOSE, MID),))),
    ),
    Entry("Impenetrable Defense", "A", rolled(POWER, Act("defend", ME, MAX_MID, (UntilNextTurn(),)))),
    Entry(
        "Like the Wind",
        "R",
        unrolled(
            Whenever((Trigger("damage", on=ME),), (Negate(), Act("hinder", ME, DamageTaken())), optional=True)
        ),
    ),
    Entry(
        "Heroic Interruption",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=Some(all_of(NEARBY, HERO, InZone(("red",)))), when=ByAnAttack()),),
                (
                    Act("damage", ME, SingleDie("d6"), (Irreducible(),)),
                    Redirect(Some(Without(OneOf(Actor())))),
                ),
                optional=True,
            )
        ),
    ),
    Entry(
        "Intercession",
        "R",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "attack",
                        on=Some(all_of(NEARBY, HERO), most=None),
                        when=Compare(TargetCount(), "at least", Number(2)),
                    ),
                ),
                (
                    TakeAllTheDamage(),
                    RollDie(SeveralDice(dice=(POWER, "red"))),
                    Act("defend", amount=SeveralDice(dice=(POWER, "red"))),
                ),
                optional=True,
            )
        ),
    ),
    Entry("Take Down", "A", rolled(POWER, Act("attack", amount=MAX), Act("hinder", THAT, MID_MIN))),
    Entry("Untouchable Movement", "A", rolled(POWER, Act("boost", ME, MAX_MIN), May((Relocate(ME),)))),
    Entry(
        "Dangerous Hinder",
        "A",
        rolled(
            POWER,
            Act("hinder", amount=MAX_MID),
            If(Doubles(), (Act("attack", THAT, MID_MIN), Act("damage", ME, MIN))),
        ),
    ),
    Entry(
        "Dire Control",
        "A",
        unrolled(Select(Some(MINION)), TakeControl(Those(MINION), ends_when_out=True, can_release=True)),
    ),
    Entry("Final Wrath", "A", rolled(TRAIT, Act("attack", amount=ALL_THREE), TakeTwist("major"))),
    Entry(
        "Impossible Knowledge",
        "I",
        unrolled(Whenever((Trigger("turn start", ME),), (FlipMods(ModsOn(ModSort("penalty"))),))),
    ),
    Entry("Change Self", "I", unrolled(Whenever((Trigger("turn start", ME),), (SwapDice("powers"),)))),
    Entry(
        "Empowerment",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (Act("defend", amount=SingleDie(POWER)), Act("boost", ME, SingleDie(POWER))),
            )
        ),
    ),
    Entry("Major Regeneration", "A", rolled(POWER, Act("hinder", ME, MIN), Act("recover", ME, MAX_MID))),
    Entry(
        "Defensive Deflection",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME),),
                (
                    Act("defend", amount=SingleDie(POWER)),
                    Act("attack", Some(all_of(NEARBY, Without(OneOf(Actor())))), SingleDie(POWER)),
                ),
                optional=True,
            )
        ),
    ),
    Entry(
        "Mutable Form",
        "A",
        rolled(
            POWER,
            Act("basic", amount=MAX, different=True),
            Act("basic", amount=MID, different=True),
            Act("basic", amount=MIN, different=True),
        ),
    ),
    Entry(
        "Resurrection",
        "I",
        Reading(
            (
                Whenever(
                    (Trigger("damage", on=ME, when=WouldBeOut()),),
                    (
                        RollDie(SeveralDice(dice=(POWER, QUALITY, "red"))),
                        HealthBecomes(SeveralDice(dice=(POWER, QUALITY, "red"))),
                    ),
                ),
            ),
            limit="issue",
        ),
        {QUALITY: ("Physical", "Mental")},
    ),
    Entry(
        "Combustion",
        "A",
        rolled(
            POWER, Act("attack", Some(NEARBY, most=None), MAX_MID), Act("damage", ME, MIN, (Irreducible(),))
        ),
    ),
    Entry(
        "Full Defensive",
        "A",
        Reading(
            (
                Act("hinder", ME, SingleDie(POWER)),
                Lasting(UntilTurn(), (Whenever((Trigger("damage", on=ME, timing="would"),), (Negate(),)),)),
            ),
            limit="scene",
        ),
    ),
    Entry(
        "Unload",
        "A",
        rolled(
            POWER,
            Act("attack", SEVERAL, MAX_MIN),
            If(Doubles(), (Choose(((TakeTwist("minor"),), (Act("damage", ME, MID),))),)),
        ),
    ),
    Entry(
        "Critical Eye",
        "A",
        rolled(
            QUALITY,
            Select(ONE),
            Act("boost", amount=ALL_THREE, riders=(Expiring(UntilTurn(edge="end"), every_time=False),)),
            RestrictMods(ThoseMods("bonus"), Those(FOE)),
        ),
    ),
    Entry(
        "Discern Weakness",
        "A",
        rolled(QUALITY, RemoveMods(ModsOn(ModSort("bonus"), ONE)), Act("hinder", THAT, MAX, FOR_GOOD)),
    ),
    Entry("Specialized Info", "A", rolled(QUALITY, Act("overcome", amount=MAX_MIN))),
    Entry(
        "Aware Response",
        "R",
        unrolled(
            Whenever(
                (
                    Trigger("attack", Some(FOE), Some(AnyOf((OneOf(ME), OneOf(Some(all_of(NEARBY, ALLY))))))),
                    Trigger("hinder", Some(FOE), Some(AnyOf((OneOf(ME), OneOf(Some(all_of(NEARBY, ALLY))))))),
                ),
                (Act("attack", Those(FOE), SingleDie(QUALITY)),),
            )
        ),
    ),
    Entry(
        "Canny Awareness",
        "A",
        rolled(QUALITY, Act("overcome", amount=MAX_MIN), Act("hinder", Every(all_of(NEARBY, FOE)), MID)),
    ),
    Entry(
        "Considered Planning",
        "A",
        rolled(
            QUALITY,
            Act("boost", amount=MAX),
            Act("defend", ME, MID, (UntilNextTurn(),)),
            Lasting(
                UntilTurn(),
                (
                    Whenever(
                        (Trigger("attack", on=ME),),
                        (Act("hinder", Actor(), MIN),),
                        optional=True,
                        is_a_reaction=True,
                    ),
                ),
            ),
        ),
    ),
    Entry(
        "Harmony",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "roll", ME, when=Is(ME, Holds(ModSort("bonus", made_with=QUALITY))), timing="would"
                    ),
                ),
                (CountAs(Alter(Traits(("powers", "qualities"), which="chosen", name=POWER), steps=1)),),
            )
        ),
    ),
    Entry("Book It", "A", rolled(QUALITY, Act("hinder", Some(NEARBY, most=None), MAX), Relocate(ME))),
    Entry(
        "Endurance Fighting",
        "I",
        unrolled(
            Whenever((Trigger("attack", ME),), (Act("hinder", THAT, TriggerDice(("min",))),), optional=True)
        ),
    ),
    Entry(
        "Finishing Blow",
        "A",
        rolled(
            QUALITY,
            Act("attack", amount=MAX),
            RemoveMods(ModsOn(ModSort("penalty"), THAT, most=None)),
            AmendAttacks((Plus(Times(MIN, ModCount(ThoseMods("penalty")))),)),
        ),
    ),
    Entry(
        "Reactive Defense",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(FOE)),),
                (Redirect(ME), Act("defend", amount=SingleDie(QUALITY))),
                optional=True,
            )
        ),
    ),
    Entry(
        "Heroic Sacrifice",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(FOE)),),
                (Redirect(ME), Act("defend", amount=SingleDie("red"))),
                optional=True,
            )
        ),
    ),
    Entry(
        "Inspiring Totem",
        "I",
        unrolled(
            Whenever(
                (Trigger("roll", ME, when=IsAnAction("ability")),),
                (Act("basic", amount=TriggerDice(("mid",))),),
                optional=True,
            )
        ),
    ),
    Entry(
        "Lead by Example",
        "A",
        rolled(
            QUALITY,
            Act("basic", amount=MAX),
            Act("boost", Every(all_of(OTHER, HERO)), MID_MIN, (UntilNextTurn(), ForTheSameAction())),
        ),
    ),
    Entry(
        "Ultimatum",
        "A",
        rolled(QUALITY, Act("hinder", amount=MAX_MIN), Act("boost", Some(AnyOf((OneOf(ME), ALLY))), MID)),
    ),
)
