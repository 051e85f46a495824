"""The abilities that power sources give (pp. 57-70)."""

from itertools import combinations

from longbox_rules.sentinel.catalogue.entries import ELEMENT, POWER, QUALITY, Entry
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import (
    A_TARGET_FOR_EACH_BONUS,
    ABSORB,
    BOOST_FROM_THE_FALLEN,
    BOOST_OR_HINDER_SEVERAL,
    COSTLY_BOOST,
    MAY_ABSORB,
    PASS_IT_ON,
    PAY_TO_REROLL,
    REROLL_ONES,
    SHAKE_OFF,
    THROW_A_MINION,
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
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate, Redirect
from longbox_rules.sentinel.effects.conditions import (
    Compare,
    DamageIs,
    Doubles,
    Is,
    StoryFact,
    WouldChangeZone,
)
from longbox_rules.sentinel.effects.dice.rolling import ShiftFace
from longbox_rules.sentinel.effects.filters import DamagedByThis, InZone, OnSide, Standing, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May, Together
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.mods.changing import RemoveMods, SplitMods
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.mods.riders import Spending
from longbox_rules.sentinel.effects.riders import (
    Exclusive,
    InSituation,
    Irreducible,
    OfSize,
    OnlyFor,
    Persistent,
    UntilNextTurn,
)
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Actor, Both, Every, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import DamageLeft, Did, YetToAct
from longbox_rules.sentinel.effects.standing.damage import OfType
from longbox_rules.sentinel.effects.standing.late_changes import Reweigh
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate, TakeTwist
from longbox_rules.sentinel.effects.values import (
    MID,
    Count,
    DamageTaken,
    Doubled,
    Number,
    SingleDie,
    TriggerTotal,
)
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS

ENTRIES = (
    Entry(
        "Area Alteration",
        "A",
        {
            action.title(): rolled(POWER, Act(action, Some(NEARBY, most=None), MAX))
            for action in ("boost", "hinder")
        },
    ),
    Entry("Inflict", "A", rolled(POWER, Act("attack", amount=MID), Act("hinder", THAT, MIN))),
    Entry(
        "Reflexive Burst",
        "R",
        unrolled(
            Whenever(
                (Trigger("zone change", ME),), (Act("attack", Every(all_of(NEARBY, FOE)), SingleDie(POWER)),)
            )
        ),
    ),
    Entry(
        "Ambush Awareness",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME, when=Is(ME, YetToAct())),),
                (Act("defend", amount=SingleDie(POWER)),),
            )
        ),
    ),
    Entry(
        "Change in Circumstance",
        "R",
        unrolled(
            Whenever((Trigger("zone change", ME),), (Act("boost", amount=SingleDie(POWER)),), optional=True)
        ),
    ),
    Entry(
        "Immunity",
        "I",
        unrolled(
            Whenever((Trigger("damage", on=ME, when=DamageIs((ELEMENT,)), timing="would"),), (Negate(),))
        ),
    ),
    Entry(
        "Always Be Prepared",
        "A",
        rolled(
            POWER,
            Act("boost", ME, MID, FOR_GOOD),
            Act("attack", amount=MIN, riders=(Spending(ThoseMods("bonus")),)),
        ),
    ),
    Entry(
        "Reactive Field",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(all_of(NEARBY, FOE)), ME),), (Act("damage", Actor(), DamageTaken()),)
            )
        ),
    ),
    Entry("Flowing Fight", "A", rolled(POWER, *A_TARGET_FOR_EACH_BONUS)),
    Entry(
        "Danger Sense",
        "R",
        unrolled(
            Whenever(
                (
                    Trigger("damage", Some(OnSide("environment")), ME),
                    Trigger("damage", on=ME, when=StoryFact("by a surprise Attack")),
                ),
                (Act("defend", amount=SingleDie(POWER)),),
            )
        ),
    ),
    Entry("Adaptive", "A", rolled(POWER, *SHAKE_OFF)),
    Entry("Area Assault", "A", rolled(POWER, Act("attack", SEVERAL, MIN))),
    Entry("Growth", "A", rolled(QUALITY, Act("boost", ME, MID, FOR_GOOD))),
    Entry(
        "Rally",
        "A",
        rolled(
            QUALITY,
            Act("attack", amount=MID),
            Act("recover", Every(all_of(OTHER, NEARBY, HERO, InZone(("yellow", "red")))), MIN),
        ),
    ),
    Entry("Personal Upgrade", "A", rolled(POWER, Act("boost", ME, MAX, FOR_GOOD))),
    Entry(
        "Misdirection",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=Some(all_of(NEARBY, HERO, InZone(("yellow", "red"))))),),
                (
                    Act("defend", amount=SingleDie(POWER)),
                    If(
                        Compare(DamageLeft(), "at least", Number(1)),
                        (Act("damage", Some(all_of(NEARBY, MINION)), DamageLeft()), Negate()),
                    ),
                ),
            )
        ),
    ),
    Entry("Throw Minion (power)", "A", rolled(POWER, *THROW_A_MINION)),
    Entry(
        "Overpower",
        "I",
        unrolled(
            Whenever(
                (Trigger("boost", on=ME),),
                (
                    Add("size", Number(1)),
                    If(
                        Compare(ModTotal(ThoseMods("bonus")), "at least", Number(5)),
                        (Act("damage", ME, ModTotal(ThoseMods("bonus"))), RemoveMods(ThoseMods())),
                    ),
                ),
            )
        ),
    ),
    Entry(
        "Unflagging",
        "I",
        unrolled(Whenever((Trigger("turn start", ME),), (RemoveMods(ModsOn(ModSort("penalty"), ME)),))),
    ),
    Entry("Modification Wave", "A", rolled(POWER, BOOST_OR_HINDER_SEVERAL)),
    Entry(
        "Mystic Redirection",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=Some(all_of(OTHER, HERO, InZone(("yellow", "red"))))),),
                (Redirect(ME), Act("defend", amount=SingleDie(POWER))),
                optional=True,
            )
        ),
    ),
    Entry(
        "Sever Link",
        "A",
        rolled(
            POWER,
            Act("overcome", amount=MAX, riders=(InSituation("an environmental challenge"),)),
            Choose(((RemoveMods(ModsOn(ModSort("penalty"))),), (Act("boost", amount=MID),))),
        ),
    ),
    Entry("Call to the Wild", "A", unrolled(MakeMinions(Number(1), Number(8), only_one=True))),
    Entry(
        "Predator's Eye",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX_MIN),
            Act("boost", ME, MID),
            Act("boost", THAT, OfSize(ModTotal(ThoseMods()))),
        ),
    ),
    Entry("Wild Strength", "R", unrolled(BOOST_FROM_THE_FALLEN)),
    Entry(
        "Grasping Vines",
        "A",
        rolled(
            POWER, Act("hinder", amount=MAX), May((SplitMods(ThoseMods("penalty"), Some(NEARBY, most=None)),))
        ),
    ),
    Entry("Natural Weapon", "A", rolled(POWER, Act("attack", amount=MAX))),
    Entry(
        "Harvest Life Force",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MIN),
            Act("damage", ME, MID),
            Act("recover", Some(all_of(NEARBY, ALLY)), MAX),
        ),
    ),
    Entry(
        "Magical Shield",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=Some(all_of(OTHER, HERO, InZone(("yellow", "red"))))),),
                (Act("defend", THAT, SingleDie(POWER)),),
                optional=True,
            )
        ),
    ),
    Entry(
        "Momentary Power",
        "A",
        rolled(POWER, Act("boost", ME, MAX), Act("hinder", Some(all_of(NEARBY, FOE)), MIN)),
    ),
    Entry("Relic Drain", "A", rolled(POWER, Act("hinder", amount=MID), Act("recover", ME, MIN))),
    Entry("Draw Power", "A", rolled(POWER, Act("boost", ME, MID, FOR_GOOD))),
    Entry(
        "Punishment",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", ME, Some(all_of(FOE, Did(("hinder",), ME))), timing="would"),),
                (Reweigh(ModSort("penalty", maker=THAT), -1),),
            )
        ),
    ),
    Entry(
        "Energy Converter",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME, when=DamageIs((ELEMENT,))),), (Act("boost", ME, DamageTaken()),)
            )
        ),
    ),
    Entry(
        "Explosive Attack",
        "A",
        rolled(
            POWER,
            Act("attack", ONE, MAX),
            Act("attack", ANOTHER, MID),
            Act("attack", ANOTHER, MIN),
            If(
                Doubles(),
                (Choose(((TakeTwist("minor"),), (Act("damage", ME, Doubled(), (Irreducible(),)),))),),
            ),
        ),
    ),
    Entry(
        "Onboard Upgrade", "A", rolled(POWER, Act("boost", ME, MID_MIN, FOR_GOOD)), {POWER: ("Power Suit",)}
    ),
    Entry("Damage Reduction", "I", {kind.title(): unrolled(armour(kind)) for kind in ("physical", "energy")}),
    Entry(
        "Diagnostic Subroutine",
        "I",
        unrolled(
            Whenever(
                (Trigger("zone change", ME),), (RemoveMods(ModsOn(ModSort("penalty"), ME)),), optional=True
            )
        ),
    ),
    Entry("Radioactive Recharge", "A", rolled(POWER, *SHAKE_OFF)),
    Entry("Unstable Reaction", "R", unrolled(PAY_TO_REROLL)),
    Entry("Wither", "A", rolled(POWER, Act("attack", amount=MID), Act("hinder", THAT, MAX))),
    Entry("Charged Up", "I", unrolled(REROLL_ONES)),
    Entry(
        "Dangerous Lash",
        "A",
        rolled(POWER, Act("attack", SEVERAL, MIN), If(Doubles(), (Act("attack", Some(ALLY), MID),))),
    ),
    Entry(
        "Radioactive Aura",
        "R",
        unrolled(
            Whenever(
                (Trigger("arrival", when=Is(Actor(), NEARBY)),),
                (Act("attack", THAT, SingleDie(POWER)),),
                optional=True,
            )
        ),
    ),
    Entry("Energy Burst", "A", rolled(POWER, Act("attack", SEVERAL, MIN))),
    Entry("Recharge", "A", rolled(POWER, *SHAKE_OFF)),
    Entry("Techno-Absorb", "I", unrolled(MAY_ABSORB)),
    Entry(
        "Tactical Analysis",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME),), (Act("boost", ME, DamageTaken()),))),
    ),
    Entry(
        "Indiscriminate Fabrication",
        "A",
        rolled(
            POWER,
            Choose(
                (
                    (
                        Act("boost", Some(FOE), MIN),
                        Together((Act("boost", amount=MAX), Act("boost", amount=MID))),
                    ),
                    (
                        Act("boost", Some(FOE), MID),
                        Together((Act("boost", amount=MAX), Act("boost", amount=MIN))),
                    ),
                    (
                        Act("boost", Some(FOE), MAX),
                        Together((Act("boost", amount=MID), Act("boost", amount=MIN))),
                    ),
                )
            ),
        ),
    ),
    Entry("Organi-Hack", "A", rolled(POWER, Act("attack", ONE, MID), Act("hinder", THAT, MIN))),
    Entry(
        "Area Healing",
        "A",
        rolled(
            POWER,
            Act("boost", Some(ALLY), MID),
            Act("recover", Both((ME, Every(all_of(NEARBY, HERO, InZone(("yellow", "red")))))), MIN),
        ),
    ),
    Entry("Mass Modification", "A", rolled(POWER, BOOST_OR_HINDER_SEVERAL)),
    Entry(
        "Reach through Veil",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=Some(all_of(NEARBY, ALLY))),),
                (Act("defend", Those(ALLY), SingleDie("status")), Relocate(THAT)),
            )
        ),
    ),
    Entry("Created Immunity", "I", unrolled(MAY_ABSORB)),
    Entry("Multiple Assault", "A", rolled(POWER, Act("attack", SEVERAL, MIN))),
    Entry("Recalculating", "R", unrolled(PAY_TO_REROLL)),
    Entry("Created Form", "I", unrolled(armour("physical"))),
    Entry("Intentionality", "I", unrolled(REROLL_ONES)),
    Entry("Attunement", "I", unrolled(MAY_ABSORB)),
    Entry("Costly Strength", "A", rolled(POWER, *COSTLY_BOOST)),
    Entry("Cursed Resolve", "A", rolled(POWER, *SHAKE_OFF)),
    Entry("Double Edged Luck", "I", unrolled(REROLL_ONES)),
    Entry(
        "Extremes",
        "I",
        unrolled(
            Whenever((Trigger("roll", ME, timing="would"),), (ShiftFace(face=None, by=1),)),
            Whenever((Trigger("roll", ME, timing="would"),), (ShiftFace(1, -1),)),
        ),
    ),
    Entry("Alien Boost", "A", rolled(POWER, *COSTLY_BOOST)),
    Entry(
        "Empower and Repair",
        "A",
        rolled(
            POWER,
            Choose(
                (
                    (Act("boost", amount=MID),),
                    (Act("hinder", amount=MID),),
                    (Act("defend", amount=MID),),
                    (Act("attack", amount=MID),),
                )
            ),
            Act("recover", Both((ME, Every(all_of(NEARBY, HERO, InZone(("yellow", "red")))))), MIN),
        ),
    ),
    Entry(
        "Halt",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME, when=StoryFact("at close range")),),
                (Act("defend", ME, SingleDie(POWER)),),
            )
        ),
    ),
    Entry(
        "A Plan for Everything",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    RollDie(SingleDie(POWER)),
                    Act("defend", ME, SingleDie(POWER)),
                    Act("boost", ME, SingleDie(POWER)),
                ),
            )
        ),
    ),
    Entry("Expanded Mind", "A", rolled(POWER, Act("boost", ME, MAX, FOR_GOOD), Act("attack", amount=MIN))),
    Entry(
        "Overwhelming Vision",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MID),
            If(Is(THAT, Standing()), (Act("attack", THAT, MAX),), otherwise=(Act("recover", ME, MIN),)),
        ),
    ),
    Entry("Cosmic Ray Absorption", "I", unrolled(ABSORB), own_element=True),
    Entry(
        "Encourage",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MID),
            Act(
                "boost", Every(all_of(NEARBY, HERO)), MIN, (OnlyFor(("attack", "overcome")), UntilNextTurn())
            ),
        ),
    ),
    Entry("Mass Effect", "A", rolled(POWER, BOOST_OR_HINDER_SEVERAL)),
    Entry("Absorb Essence", "R", unrolled(BOOST_FROM_THE_FALLEN)),
    Entry(
        "Aura of Pain",
        "A",
        rolled(POWER, Act("attack", SEVERAL, MID), Act("damage", ME, Count(THOSE), (Irreducible(),))),
    ),
    Entry(
        "Bizarre Strike",
        "A",
        rolled(POWER, Act("attack", amount=MAX), Act("hinder", THAT, MID), Act("hinder", ME, MIN)),
    ),
    Entry("Attune", "A", rolled(POWER, Act("boost", ME, MID, (Persistent(), Exclusive(), OfType(ELEMENT))))),
    Entry(
        "Extrasensory Awareness",
        "R",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME, when=WouldChangeZone()),),
                (Act("defend", amount=SingleDie(QUALITY)),),
            )
        ),
    ),
    Entry(
        "Brainstorm",
        "A",
        rolled(POWER, Act("attack", ONE, MIN), Act("attack", ANOTHER, MID), Act("boost", amount=MAX)),
    ),
    Entry("Strange Enhancement", "A", rolled(POWER, *COSTLY_BOOST)),
    Entry(
        "Volatile Creations",
        "R",
        unrolled(
            Whenever(
                (Trigger("loss", ME), Trigger("defeat", on=Some(OnSide("own")))),
                (Act("damage", ONE, SingleDie(POWER)),),
            )
        ),
    ),
    Entry("Command Power", "R", unrolled(PASS_IT_ON)),
    Entry(
        "Dangerous Explosion",
        "A",
        rolled(
            POWER,
            Act("attack", SEVERAL, MID),
            Act("hinder", Every(DamagedByThis()), MIN),
            Act("hinder", ME, MAX),
        ),
    ),
    Entry(
        "Embolden",
        "A",
        {
            " and ".join(map(str.title, pair)): rolled(
                POWER,
                Act("attack", amount=MID),
                Act("boost", Every(all_of(NEARBY, HERO)), MIN, (OnlyFor(pair), UntilNextTurn())),
            )
            for pair in combinations(BASIC_ACTIONS, 2)
        },
    ),
    Entry("Resolve", "A", rolled(POWER, *SHAKE_OFF)),
    Entry(
        "Resilience",
        "I",
        unrolled(
            Whenever(
                (Trigger("turn start", ME),), (RemoveMods(ModsOn(ModSort("penalty", 1), ME, every=True)),)
            )
        ),
    ),
    Entry("Twist Reality", "R", unrolled(PAY_TO_REROLL)),
    Entry(
        "Power from Beyond", "A", rolled(POWER, Act("boost", ME, MAX, FOR_GOOD), Act("attack", amount=MIN))
    ),
    Entry(
        "Respond in Kind",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME, when=StoryFact("at close range")),),
                (Act("damage", Actor(), TriggerTotal()),),
            )
        ),
    ),
    Entry(
        "Dread Pallor",
        "A",
        rolled(POWER, Act("hinder", ONE, MID), Act("hinder", Some(OTHER, most=None), MIN)),
    ),
    Entry(
        "Reality Scorned",
        "A",
        rolled(POWER, Act("attack", amount=MID), If(Is(THAT, Standing()), (Act("hinder", THAT, MAX),))),
    ),
)
