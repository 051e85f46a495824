"""The abilities of the archetypes that have no forms or minions (pp. 73-93)."""

from longbox_rules.sentinel.catalogue.entries import POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import (
    A_TARGET_FOR_EACH_BONUS,
    ABSORB,
    BOOST_THE_TEAM,
    LUCKY_MOD,
    PASS_IT_ON,
    PAY_TO_REROLL,
    TAKE_ONE_AND_REROLL,
    THROW_A_MINION,
    UNSTOPPABLE,
    armour,
)
from longbox_rules.sentinel.catalogue.shorthand import (
    ALLY,
    ANOTHER,
    FOE,
    FOR_GOOD,
    HERO,
    MAX,
    MAX_MIN,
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
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Reroll
from longbox_rules.sentinel.effects.conditions import Compare, Doubles, Is, StoryFact, UsesTrait
from longbox_rules.sentinel.effects.dice.sizes import HasStatusDie
from longbox_rules.sentinel.effects.filters import FoughtLastTurn, InZone, OnSide, Standing, Without, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May, Together
from longbox_rules.sentinel.effects.groups.dice import DiceOf, RemoveMinions, RollTheirDice
from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods, RestrictMods
from longbox_rules.sentinel.effects.mods.picking import ModCount, ModsOn, ModSort, ThoseMods
from longbox_rules.sentinel.effects.mods.riders import Spending
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.riders import InSituation, Irreducible, Persistent, Plus, UntilNextTurn
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Actor, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import Reduction
from longbox_rules.sentinel.effects.standing.late_changes import ChangeOneDie, ModifyRoll, UseLate
from longbox_rules.sentinel.effects.standing.other_dice import DieByZone
from longbox_rules.sentinel.effects.standing.recovery import RegainCollection
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import HeroGoesNext, Relocate, TakeTwist
from longbox_rules.sentinel.effects.turns.forced import Compel, PickWhoFollows
from longbox_rules.sentinel.effects.turns.granted import Borrow
from longbox_rules.sentinel.effects.values import MID, Depending, Number, SingleDie, Times, TriggerDice

ENTRIES = (
    Entry("Always on the Move", "A", rolled(TRAIT, Act("attack", amount=MID), Act("defend", ME, MIN))),
    Entry("Fast Fingers", "A", rolled(POWER, *LUCKY_MOD)),
    Entry("Non-stop Assault", "A", rolled(QUALITY, Act("attack", SEVERAL, MIN), Act("hinder", THOSE, MID))),
    Entry("Blinding Strike", "A", rolled(QUALITY, Act("attack", SEVERAL, MID), Act("hinder", THOSE, MIN))),
    Entry(
        "Flurry of Fists",
        "A",
        rolled(QUALITY, Act("attack", amount=Depending(Doubles(), MAX_MIN, otherwise=MAX))),
    ),
    Entry(
        "Supersonic Streak",
        "A",
        rolled(
            POWER,
            Act("attack", ONE, MAX),
            Act("attack", Some(OTHER, most=None), MID),
            If(Doubles(), (Act("damage", ME, MID, (Irreducible(),)),)),
        ),
    ),
    Entry("Speedy Analysis", "A", rolled(POWER, Act("boost", SEVERAL, MAX))),
    Entry(
        "Sabotage",
        "A",
        rolled(
            TRAIT,
            Act("attack", amount=MID),
            Choose(
                (
                    (RemoveMods(ModsOn(ModSort("mod", story="physical"))),),
                    (Act("hinder", ONE, MIN),),
                    (Relocate(ME),),
                )
            ),
        ),
    ),
    Entry(
        "Shadowy Figure",
        "A",
        rolled(TRAIT, Act("attack", amount=MID), Act("defend", amount=MIN, riders=(UntilNextTurn(),))),
    ),
    Entry(
        "Untouchable",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME),),
                (
                    RollDie(DieByZone(sizes=(4, 6, 8))),
                    Add("damage", Times(DieByZone(sizes=(4, 6, 8)), Number(-1))),
                    Act("attack", ANOTHER, DieByZone(sizes=(4, 6, 8))),
                ),
            )
        ),
    ),
    Entry(
        "Overcome from the Darkness",
        "A",
        rolled(
            TRAIT,
            Choose(((Act("attack", amount=MID),), (Act("overcome", amount=MID),))),
            Act("boost", ME, MIN),
        ),
    ),
    Entry(
        "Diversion",
        "R",
        unrolled(Whenever((Trigger("damage", on=ME),), (Act("defend", amount=SingleDie(TRAIT)),))),
    ),
    Entry("Damage Resistant", "I", unrolled(armour("physical", "energy"))),
    Entry("Frontline Fighting", "A", rolled(TRAIT, Act("attack", amount=MID), Compel(THAT, "attack", ME))),
    Entry("Galvanize", "A", rolled(TRAIT, BOOST_THE_TEAM)),
    Entry("Power Strike", "A", rolled(TRAIT, Act("attack", amount=MAX))),
    Entry(
        "Strength in Victory",
        "R",
        unrolled(
            Whenever(
                (Trigger("defeat", ME, Some(MINION), when=UsesTrait(TRAIT)),),
                (Act("recover", ME, TriggerDice(("min",))),),
            )
        ),
    ),
    Entry("Dual Wielder", "A", rolled(TRAIT, Act("attack", ONE, MID), Act("attack", ANOTHER, MIN))),
    Entry("Load", "A", rolled(TRAIT, Act("boost", amount=MAX), Act("boost", amount=MID))),
    Entry("Precise Shot", "A", rolled(TRAIT, UNSTOPPABLE)),
    Entry(
        "Sniper Aim",
        "A",
        rolled(TRAIT, Act("boost", ME, MAX_MIN, FOR_GOOD), RestrictMods(ThoseMods("bonus"), ONE)),
    ),
    Entry("Spin & Shoot", "A", rolled(TRAIT, Act("attack", amount=MID), Act("defend", amount=MIN))),
    Entry(
        "Called Shot",
        "A",
        rolled(QUALITY, Act("attack", amount=MID), Act("boost", Some(all_of(OTHER, HERO)), MAX)),
    ),
    Entry(
        "Exploding Ammo",
        "A",
        rolled(
            QUALITY,
            Choose(
                (
                    (Act("attack", Some(OnSide("environment")), MAX_MIN),),
                    (Act("overcome", amount=MAX_MIN, riders=(InSituation("something in the environment"),)),),
                )
            ),
            If(Doubles(), (TakeTwist("minor"),)),
        ),
    ),
    Entry(
        "Hair Trigger Reflexes",
        "R",
        unrolled(
            Whenever(
                (Trigger("arrival", when=Is(Actor(), NEARBY)),), (Act("attack", THAT, SingleDie(QUALITY)),)
            )
        ),
    ),
    Entry(
        "Ricochet", "A", rolled(QUALITY, Act("attack", amount=Depending(Doubles(), MAX_MIN, otherwise=MAX)))
    ),
    Entry(
        "Exploit Vulnerability",
        "A",
        rolled(POWER, Act("attack", amount=Depending(Is(THAT, FoughtLastTurn()), MAX, otherwise=MID))),
    ),
    Entry("Disabling Blast", "A", rolled(POWER, Act("attack", amount=MID), Act("hinder", amount=MIN))),
    Entry("Danger Zone", "A", rolled(POWER, Act("attack", SEVERAL, MIN))),
    Entry("Precise Hit", "A", rolled(POWER, UNSTOPPABLE)),
    Entry("Energy Immunity", "I", unrolled(ABSORB), own_element=True),
    Entry(
        "Heedless Blast",
        "A",
        rolled(POWER, Act("attack", SEVERAL, MID), Act("damage", ME, MID, (Irreducible(),))),
    ),
    Entry(
        "Imbue with Element",
        "A",
        rolled(POWER, Act("attack", amount=MAX), If(HeroGoesNext(), (Act("boost", Those(HERO), MID),))),
    ),
    Entry("Defensive Strike", "A", rolled(TRAIT, Act("defend", amount=MID), Act("attack", amount=MIN))),
    Entry("Dual Strike", "A", rolled(TRAIT, Act("attack", ONE, MID), Act("attack", ANOTHER, MIN))),
    Entry("Flexible Stance", "A", rolled(TRAIT, Act("basic", amount=MIN), Act("basic", amount=MIN))),
    Entry("Offensive Strike", "A", rolled(TRAIT, Act("attack", amount=MAX))),
    Entry("Precise Strike", "A", rolled(TRAIT, UNSTOPPABLE)),
    Entry("Throw Minion", "A", rolled(TRAIT, *THROW_A_MINION)),
    Entry("Armored", "I", unrolled(armour("physical", "energy"))),
    Entry(
        "Deflect",
        "R",
        unrolled(
            Whenever((Trigger("damage", on=ME),), (Act("damage", Some(NEARBY), Reduction()),), optional=True)
        ),
    ),
    Entry("Dual Offense", "A", rolled(POWER, Act("attack", amount=MID), Act("attack", ANOTHER, MIN))),
    Entry("Living Bulwark", "A", rolled(POWER, Act("attack", amount=MID), Act("defend", ANOTHER, MIN))),
    Entry("Repair", "A", rolled(POWER, Act("attack", amount=MID), Act("recover", ME, MIN))),
    Entry("Unstoppable Charge", "A", rolled(TRAIT, UNSTOPPABLE)),
    Entry("Aerial Bombardment", "A", rolled(TRAIT, Act("attack", Some(most=3), MIN))),
    Entry("Aerial Surveillance", "A", rolled(TRAIT, BOOST_THE_TEAM)),
    Entry(
        "Barrel Roll",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME, when=StoryFact("while Flying")),),
                (Act("defend", ME, SingleDie(TRAIT)),),
                optional=True,
            )
        ),
    ),
    Entry("Dive & Drop", "A", rolled(POWER, *THROW_A_MINION)),
    Entry("Sonic Boom", "A", rolled(POWER, Act("hinder", SEVERAL, MIN))),
    Entry(
        "Strike & Swoop",
        "A",
        rolled(TRAIT, Act("attack", amount=MID), Act("defend", ME, MIN, (UntilNextTurn(),))),
    ),
    Entry("Backlash", "A", rolled(POWER, Act("attack", amount=MAX), Act("damage", ME, MIN))),
    Entry("Energy Conversion", "A", rolled(POWER, Act("defend", amount=MAX), Act("boost", amount=MIN))),
    Entry(
        "External Combustion", "A", rolled(POWER, Act("attack", Some(most=2), MID), Act("damage", ME, MID))
    ),
    Entry(
        "Focused Apparatus",
        "A",
        rolled(
            POWER,
            Act("hinder", amount=MID),
            Act("attack", amount=MIN),
            If(
                Is(ME, InZone(("red",))),
                (May((Act("hinder", Some(all_of(OTHER, NEARBY), most=None), MID),)),),
            ),
        ),
    ),
    Entry("Damage Spike", "A", rolled(POWER, Act("attack", amount=MAX_MIN), Act("damage", ME, MID))),
    Entry("Energy Alignment", "I", unrolled(ABSORB), own_element=True),
    Entry("Energy Redirection", "I", unrolled(PASS_IT_ON), own_element=True),
    Entry("Live Dangerously", "A", rolled(POWER, Act("attack", SEVERAL, MID), Act("damage", ME, MAX))),
    Entry("Adaptive Programming", "A", rolled(POWER, Act("boost", ME, MID), Act("defend", amount=MIN))),
    Entry(
        "Living Arsenal",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MID, riders=(Plus(ModCount(ModsOn(ModSort("bonus"), ME, every=True))),)),
        ),
    ),
    Entry("Metal Skin", "I", unrolled(armour("physical"))),
    Entry("Self-Improvement", "A", rolled(POWER, Act("boost", ME, MID, FOR_GOOD))),
    Entry("Something for Everyone", "A", rolled(POWER, *A_TARGET_FOR_EACH_BONUS)),
    Entry(
        "Banish", "A", rolled(POWER, Act("hinder", amount=MAX), If(Doubles(), (Act("attack", amount=MID),)))
    ),
    Entry("Energy Jaunt", "A", rolled(POWER, Act("attack", SEVERAL, MIN))),
    Entry("Powerful Blast", "A", rolled(POWER, Act("attack", amount=MAX))),
    Entry("Subdue", "A", rolled(POWER, Act("attack", amount=MID), Act("hinder", THAT, MIN))),
    Entry(
        "Cords of Magic",
        "A",
        rolled(POWER, RemoveMods(ModsOn(ModSort("mod"), ONE, every=True)), Act("hinder", THAT, MAX)),
    ),
    Entry("Field of Energy", "A", rolled(POWER, Act("attack", Some(NEARBY, most=None), MID))),
    Entry(
        "Living Bomb",
        "A",
        unrolled(
            RemoveMinions(Some(all_of(HasStatusDie((6, 8)), MINION))),
            Act("attack", ANOTHER, SingleDie("minion")),
        ),
    ),
    Entry(
        "Psychic Assault",
        "A",
        rolled(POWER, Act("attack", amount=MID), Act("hinder", THAT, MIN)),
        {POWER: ("Psychic",)},
    ),
    Entry("Psychic Coordination", "A", rolled(POWER, BOOST_THE_TEAM), {POWER: ("Psychic",)}),
    Entry("Psychic Insight", "R", unrolled(PAY_TO_REROLL)),
    Entry(
        "Astral Projection",
        "A",
        Reading(
            (Act("overcome", amount=MAX_MIN),),
            colour=("Your body can be far away.",),
            trait=POWER,
            rolls_pool=True,
        ),
        {POWER: ("Remote Viewing",)},
    ),
    Entry(
        "Illusionary Double",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME),), (Act("defend", amount=SingleDie(POWER)),))),
        {POWER: ("Illusions",)},
    ),
    Entry(
        "Minion Suggestion",
        "A",
        rolled(
            POWER,
            Act("attack", Some(MINION), MID),
            If(
                Is(Those(MINION), Without(Standing())),
                (Together((RollTheirDice(DiceOf(THAT)), Act("basic", ONE, DiceOf(THAT)))),),
                otherwise=(Act("hinder", THAT, MIN),),
            ),
        ),
        {POWER: ("Suggestion",)},
    ),
    Entry(
        "Postcognitive Understanding",
        "R",
        unrolled(Whenever((Trigger("roll", Some(FOE)),), (ModifyRoll("hinder", SingleDie(POWER)),))),
        {POWER: ("Postcognition",)},
    ),
    Entry(
        "Precognitive Alteration",
        "R",
        unrolled(Whenever((Trigger("roll", Some(ALLY)),), (ModifyRoll("boost", SingleDie(POWER)),))),
        {POWER: ("Precognition",)},
    ),
    Entry(
        "Psychic Analysis",
        "A",
        rolled(QUALITY, Choose(((Act("boost", ME, MAX),), (Act("boost", ME, MID, (Persistent(),)),)))),
        {QUALITY: ("Mental",)},
    ),
    Entry("Swarm", "A", rolled(POWER, Act("attack", SEVERAL, MIN)), {POWER: ("Animal Control",)}),
    Entry(
        "Telekinetic Assault",
        "A",
        rolled(
            POWER,
            Choose(((Act("attack", ONE, MAX),), (Act("attack", ONE, MID), Act("attack", ANOTHER, MIN)))),
        ),
        {POWER: ("Telekinesis",)},
    ),
    Entry(
        "Telepathic Whammy",
        "A",
        rolled(POWER, Act("attack", amount=MAX), Act("hinder", THAT, MIN, (Persistent(),))),
        {POWER: ("Telepathy",)},
    ),
    Entry(
        "Displacement Assault",
        "A",
        rolled(POWER, Act("attack", amount=MID), Choose(((Act("hinder", THAT, MIN),), (Relocate(THAT),)))),
    ),
    Entry(
        "Hit & Run", "A", rolled(POWER, Act("attack", amount=MID), Act("defend", ME, MIN, (UntilNextTurn(),)))
    ),
    Entry(
        "Mobile Assist",
        "A",
        rolled(POWER, Act("boost", Some(all_of(OTHER, HERO)), MID), Act("attack", amount=MIN)),
    ),
    Entry(
        "Mobile Dodge",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                TAKE_ONE_AND_REROLL,
                optional=True,
            )
        ),
    ),
    Entry("Run Down", "A", rolled(POWER, Act("attack", SEVERAL, MIN))),
    Entry("Gimmick", "A", rolled(POWER, *LUCKY_MOD)),
    Entry(
        "Multitask",
        "A",
        rolled(TRAIT, Act("basic", amount=MIN, different=True), Act("basic", amount=MIN, different=True)),
    ),
    Entry("Surprise Results", "R", unrolled(PAY_TO_REROLL)),
    Entry(
        "Unknown Results",
        "A",
        rolled(
            POWER,
            Act(
                "basic",
                amount=Depending(
                    Compare(SingleDie("d6"), "exactly", Number(6)),
                    MIN,
                    otherwise=Depending(Compare(SingleDie("d6"), "exactly", Number(5)), MAX, otherwise=MID),
                ),
            ),
            RollDie(SingleDie("d6")),
            If(Compare(SingleDie("d6"), "exactly", Number(1)), (Act("boost", amount=MIN),)),
            If(Compare(SingleDie("d6"), "exactly", Number(2)), (Act("hinder", amount=MIN),)),
            If(Compare(SingleDie("d6"), "exactly", Number(3)), (Act("defend", amount=MIN),)),
            If(Compare(SingleDie("d6"), "exactly", Number(4)), (Act("lose", ME, MIN),)),
        ),
    ),
    Entry(
        "Break the 4th", "R", unrolled(Whenever((Trigger("called"),), (RegainCollection(),), optional=True))
    ),
    Entry(
        "Danger!",
        "A",
        rolled(
            POWER,
            Act("attack", SEVERAL, MID),
            If(Doubles(), (Act("attack", Some(all_of(OTHER, NEARBY, ALLY)), MID),)),
        ),
    ),
    Entry(
        "Expect the Unexpected",
        "R",
        unrolled(Whenever((Trigger("roll", ME),), (UseLate(ModsOn(ModSort("bonus"), ME)),))),
    ),
    Entry("Imitation", "A", unrolled(Borrow(Some(all_of(NEARBY, ALLY)), "green"))),
    Entry("Turn the Tables", "A", unrolled(FlipMods(ModsOn(ModSort("mod"))))),
    Entry("Analyze Probabilities", "R", unrolled(PAY_TO_REROLL)),
    Entry(
        "Analyze Weakness",
        "A",
        rolled(POWER, Choose(((Act("hinder", amount=MAX),), (Act("hinder", amount=MID, riders=FOR_GOOD),)))),
    ),
    Entry(
        "Equip",
        "A",
        rolled(POWER, Act("boost", Some(ALLY), MID), Act("boost", Some(all_of(OTHER, ALLY)), MIN)),
    ),
    Entry(
        "Helpful Invention",
        "A",
        rolled(POWER, Choose(((Act("boost", amount=MAX),), (Act("boost", amount=MID, riders=FOR_GOOD),)))),
    ),
    Entry(
        "Helpful Analysis",
        "R",
        unrolled(
            Whenever(
                (Trigger("roll", Some(all_of(NEARBY, ALLY))),),
                (Reroll(), Act("lose", ME, TriggerDice(("min",)))),
            )
        ),
    ),
    Entry(
        "Snap Decision",
        "A",
        rolled(
            POWER,
            Act("boost", ME, MAX_MIN),
            Act("attack", amount=MID, riders=(Spending(ThoseMods("bonus")),)),
        ),
    ),
    Entry("Negative Likelihood", "A", rolled(POWER, Act("hinder", amount=MID, riders=FOR_GOOD))),
    Entry("Not Quite Right", "R", unrolled(Whenever((Trigger("roll"),), (ChangeOneDie(1),)))),
    Entry(
        "Probability Insight",
        "A",
        rolled(POWER, Act("boost", amount=MAX), If(Doubles(), (May((Act("attack", amount=MID),)),))),
    ),
    Entry(
        "Warp Space",
        "A",
        rolled(POWER, Act("attack", amount=MID), May((Relocate(THAT),)), PickWhoFollows(THAT)),
    ),
    Entry(
        "Alternate Outcome",
        "R",
        unrolled(
            Whenever(
                (Trigger("roll", Some(all_of(NEARBY, FOE))),),
                (Act("lose", ME, Number(1)), Reroll()),
                optional=True,
            )
        ),
    ),
    Entry(
        "Never Happened",
        "R",
        unrolled(
            Whenever(
                (Trigger("boost", Some(all_of(NEARBY, FOE))), Trigger("hinder", Some(all_of(NEARBY, FOE)))),
                (RemoveMods(ThoseMods()),),
                optional=True,
            )
        ),
    ),
    Entry(
        "Retroactive Rewrite",
        "R",
        unrolled(Whenever((Trigger("roll", ME),), (UseLate(ModsOn(ModSort("bonus"), ME)),), optional=True)),
    ),
)
