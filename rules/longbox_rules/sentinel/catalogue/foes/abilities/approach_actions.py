"""The actions of the approaches (pp. 210-219)."""

from longbox_rules.sentinel.catalogue.entries import POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.foes.abilities.shared import PRESS_THE_WOUNDED, RAISE_A_MOB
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
from longbox_rules.sentinel.effects.conditions import And, Compare, Doubles, Is
from longbox_rules.sentinel.effects.dice.sizes import Alter, HasStatusDie, Traits
from longbox_rules.sentinel.effects.filters import (
    ChangedZone,
    DamagedByThis,
    OneOf,
    OnSide,
    Perceived,
    Without,
    all_of,
)
from longbox_rules.sentinel.effects.flow import Choose, If
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize, Degraded
from longbox_rules.sentinel.effects.minions import MakeMinions, SizeOfDie
from longbox_rules.sentinel.effects.mods.picking import ModTotal, ThoseMods
from longbox_rules.sentinel.effects.riders import (
    AgainstAttackers,
    Ignoring,
    Irreducible,
    Plus,
    Provided,
    UntilNextTurn,
)
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Actor, Both, Every, Some
from longbox_rules.sentinel.effects.standing.circumstances import DefendValue, Did
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.recovery import EndDefend, SharedDefends
from longbox_rules.sentinel.effects.standing.spans import RestOfScene, UntilTurn, WhileMod
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.turns.granted import Borrow, Grant
from longbox_rules.sentinel.effects.turns.limits import LoseThisAbility
from longbox_rules.sentinel.effects.values import (
    MID,
    Count,
    Depending,
    Doubled,
    Number,
    SingleDie,
    Times,
    TriggerTotal,
)

_BY_THEIR_STATUS_DIE = Depending(
    Is(THAT, HasStatusDie((10, 12))),
    MID,
    otherwise=Depending(
        Is(THAT, HasStatusDie((8,))),
        MAX,
        otherwise=Depending(Is(THAT, HasStatusDie((4, 6))), MAX_MIN, otherwise=MID),
    ),
)

ENTRIES = (
    # Adaptive
    Entry(
        "Efficient Reconfiguration",
        "A",
        unrolled(
            Alter(Traits(("powers",), which="chosen", count=2), -1),
            Alter(Traits(("powers",), which="chosen", other=True), size=12),
            Grant(ME, with_that_trait=True),
        ),
    ),
    Entry(
        "Initiate Upgrade Procedure",
        "A",
        rolled(POWER, Act("boost", amount=MAX), Act("attack", amount=MID), Act("defend", amount=MIN)),
    ),
    Entry("Powerful Imitation", "A", unrolled(Borrow(Some(ALLY)))),
    Entry(
        "The Pain of Perfection",
        "A",
        unrolled(
            RollDie(SingleDie("d6")),
            Act("damage", ME, SingleDie("d6"), (Irreducible(),)),
            Lasting(RestOfScene(), (Alter(Traits(("powers",)), 1),)),
        ),
    ),
    # Ancient
    Entry(
        "Behold My Immortal Glory",
        "A",
        rolled(POWER, Act("hinder", SEVERAL, MAX), Act("attack", THOSE, MID_MIN)),
    ),
    Entry("Ideal Action", "A", rolled(QUALITY, Act("basic", amount=MAX))),
    Entry("Out of Time", "A", rolled(POWER, PRESS_THE_WOUNDED)),
    Entry(
        "Unknowable Pain",
        "A",
        rolled(POWER, Act("attack", amount=MAX), Act("hinder", Some(DamagedByThis()), MAX_MIN)),
    ),
    # Bully
    Entry(
        "Bust Their Heads",
        "A",
        rolled(
            POWER,
            Act("attack", Some(NEARBY), MAX, (SharedDefends(),)),
            Act("attack", Some(all_of(OTHER, NEARBY)), MID_MIN, (SharedDefends(),)),
        ),
    ),
    Entry(
        "Crush the Small",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX),
            Act("defend", amount=MID, riders=(UntilNextTurn(), AgainstAttackers(THAT))),
        ),
    ),
    Entry(
        "Injured Tantrum",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX),
            Act("hinder", THAT, _BY_THEIR_STATUS_DIE),
        ),
    ),
    Entry("Punish Weakness", "A", rolled(POWER, PRESS_THE_WOUNDED)),
    # Creator
    Entry("Powerful Ally", "A", rolled(TRAIT, MakeMinions(Number(1), SizeOfDie("max"), "lieutenant"))),
    Entry(
        "Shared Power",
        "A",
        rolled(
            POWER,
            Act("boost", Some(OWN_MINION), MAX),
            If(
                Compare(Count(Every(OWN_MINION)), "at most", Number(1)),
                (Act("boost", ME, MID),),
                otherwise=(Act("boost", Every(all_of(OTHER, OWN_MINION)), MIN),),
            ),
        ),
    ),
    Entry("Summon Mob", "A", rolled(TRAIT, RAISE_A_MOB)),
    Entry(
        "Swarm Attack",
        "A",
        rolled(POWER, Act("attack", amount=MAX, riders=(Plus(Count(Every(OWN_MINION))),))),
    ),
    # Dampening
    Entry(
        "Curse of Weakness",
        "A",
        rolled(
            POWER,
            Act("hinder", amount=MAX, riders=FOR_GOOD),
            Lasting(WhileMod(ThoseMods("penalty")), (Alter(Traits(("powers",), THAT, "highest"), -1),)),
            Act("attack", amount=MID),
        ),
    ),
    Entry(
        "Field of Woe",
        "A",
        rolled(
            POWER,
            Act("hinder", SEVERAL, MID),
            Lasting(WhileMod(ThoseMods("penalty")), (Alter(Traits(("powers",), THAT), -1),)),
        ),
    ),
    Entry(
        "Scrambling Strike",
        "A",
        rolled(
            POWER, Act("attack", amount=MID), Lasting(UntilTurn(), (Alter(Traits(("qualities",), THAT), -1),))
        ),
    ),
    Entry(
        "Terror of Inadequacy",
        "A",
        rolled(
            QUALITY,
            Act("attack", amount=MAX),
            Act("hinder", Every(all_of(FOE, Perceived("in sight or earshot of the target"))), MIN),
        ),
    ),
    # Disruptive
    Entry("Beneficial Chaos", "A", rolled(POWER, Act("hinder", amount=MAX), Act("recover", ME, MID_MIN))),
    Entry(
        "Covering Fire",
        "A",
        rolled(
            QUALITY, Act("hinder", SEVERAL, MID), Act("defend", Both((ME, Every(all_of(NEARBY, ALLY)))), MAX)
        ),
    ),
    Entry(
        "Enraging Touch",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX),
            Grant(Some(DamagedByThis()), "attack", die="[highest power]", target=Some(ALLY), forced=True),
        ),
    ),
    Entry(
        "Heedless Explosion",
        "A",
        rolled(
            QUALITY,
            Act("attack", SEVERAL, MIN),
            Act("hinder", THOSE, MAX),
            Lasting(
                UntilTurn(THAT, "end"),
                (
                    Whenever(
                        (Trigger("roll", THAT, when=Doubles()),),
                        (Act("damage", THAT, ModTotal(ThoseMods("penalty"))),),
                    ),
                ),
            ),
        ),
    ),
    # Focused
    Entry(
        "Defensive Charging",
        "A",
        rolled(
            POWER,
            Act("defend", ME, MID, (UntilNextTurn(),)),
            Lasting(
                UntilTurn(),
                (
                    Whenever(
                        (
                            Trigger(
                                "attack",
                                on=ME,
                                when=And(
                                    (
                                        Compare(DefendValue(), "at least", Number(1)),
                                        Compare(TriggerTotal(), "more than", DefendValue()),
                                    )
                                ),
                            ),
                        ),
                        (EndDefend(), Act("attack", Actor(), DefendValue())),
                    ),
                ),
            ),
        ),
    ),
    Entry(
        "Pour it On",
        "A",
        rolled(
            POWER,
            Act("attack", ONE, MAX, (Ignoring("defends"), Ignoring("reactions"))),
            Act("attack", Some(all_of(OTHER, NEARBY), most=None), MIN),
        ),
    ),
    Entry("Vicious Entanglement", "A", rolled(POWER, Act("hinder", ONE, MAX), Act("attack", THAT, MID))),
    # Generalist
    Entry("Heavy Hitter", "A", rolled(QUALITY, Act("attack", amount=MAX), Act("recover", ME, MIN))),
    Entry("Stalwart Combatant", "A", rolled(POWER, Act("boost", amount=MAX), Act("defend", amount=MID))),
    Entry(
        "Wracking Aura",
        "A",
        rolled(POWER, Act("hinder", Some(NEARBY, most=None), MID), Act("boost", ME, MAX)),
    ),
    # Leech
    Entry(
        "Life Drain",
        "A",
        rolled(TRAIT, Act("attack", amount=MAX), Act("hinder", THAT, MID), Act("recover", ME, MIN)),
    ),
    Entry("Siphoning Wither", "A", rolled(POWER, Act("hinder", amount=MAX_MIN), Act("boost", amount=MID))),
    Entry(
        "Unnerving Whispers",
        "A",
        rolled(
            POWER,
            Act("hinder", SEVERAL, MID),
            Act("recover", ME, MIN),
            If(Doubles(), (Act("attack", Some(OneOf(THAT)), MAX),)),
        ),
    ),
    Entry(
        "Violent Vitality",
        "A",
        rolled(POWER, Act("attack", amount=MAX), Act("boost", amount=MIN, riders=FOR_GOOD)),
    ),
    # Mastermind
    Entry(
        "Contingencies upon Contingencies",
        "A",
        rolled(
            QUALITY,
            Choose(((Act("boost", ME, MAX, FOR_GOOD),), (Act("boost", ME, MAX), Act("boost", ME, MID_MIN)))),
        ),
    ),
    Entry(
        "Exploit Weakness",
        "A",
        rolled(QUALITY, Act("attack", Some(HERO), MID), Act("hinder", Every(HERO), MAX)),
    ),
    Entry(
        "Villainous Monologue",
        "A",
        rolled(
            QUALITY,
            Act("hinder", Every(all_of(FOE, Perceived("in sight or earshot"))), MID),
            Act("boost", ME, MAX),
        ),
    ),
    # Ninja
    Entry("Deadly Blink", "A", rolled(QUALITY, Act("attack", Some(NEARBY, most=None), MID), Relocate(ME))),
    Entry(
        "Rising Winds, Crashing Waves",
        "A",
        rolled(QUALITY, Act("attack", ONE, MAX), Act("attack", ANOTHER, MID), Act("attack", ONE, MIN)),
    ),
    Entry("Sever the Tendons", "A", rolled(QUALITY, Act("attack", amount=MID), Act("hinder", THAT, MAX_MIN))),
    Entry(
        "Shadow's Blade",
        "A",
        rolled(QUALITY, Act("attack", amount=MAX), Act("defend", ME, MID, (UntilNextTurn(),))),
    ),
    # Overpowered
    Entry(
        "Face My Full Might",
        "A",
        rolled(POWER, Act("attack", amount=ALL_THREE), Act("hinder", ME, MAX), Act("damage", ME, MID_MIN)),
    ),
    Entry(
        "Fear My Overwhelming Power",
        "A",
        rolled(POWER, Act("hinder", amount=MAX), Act("attack", THAT, MID_MIN)),
    ),
    Entry(
        "Rejoice, My Followers",
        "A",
        rolled(
            POWER,
            Act("boost", amount=MID),
            Act("recover", ME, MAX),
            Act("recover", Every(all_of(NEARBY, ALLY)), MIN),
            ChangeSize(Every(all_of(NEARBY, OnSide("own"), Degraded())), 1),
        ),
    ),
    Entry(
        "You Are Not Worthy of My Power",
        "A",
        rolled(POWER, Act("attack", SEVERAL, MAX), Act("hinder", THOSE, MID)),
    ),
    # Prideful
    Entry(
        "I Will Deal With the Rest of You Later",
        "A",
        rolled(
            TRAIT,
            Act("attack", ONE, MAX_MIN),
            Act("defend", ME, MID, (UntilNextTurn(), AgainstAttackers(THAT, only=False))),
        ),
    ),
    Entry(
        "My Greatness Cannot Be Denied",
        "A",
        rolled(
            TRAIT,
            Act("attack", ONE, MAX_MIN),
            If(Is(THAT, ChangedZone()), (Act("boost", amount=MID, riders=FOR_GOOD),)),
        ),
    ),
    Entry("Sustained Mockery", "A", rolled(TRAIT, Act("hinder", amount=MAX, riders=FOR_GOOD))),
    # Relentless
    Entry(
        "Prey on the Weak",
        "A",
        rolled(
            QUALITY,
            Act("attack", amount=_BY_THEIR_STATUS_DIE),
            Act("hinder", amount=_BY_THEIR_STATUS_DIE),
        ),
    ),
    Entry(
        "Up in Your Face",
        "A",
        rolled(
            QUALITY,
            Act("attack", amount=MAX),
            Lasting(
                UntilTurn(THAT, "end"),
                (
                    Whenever(
                        (
                            Trigger(
                                "turn end",
                                THAT,
                                when=Is(Actor(), Without(Did(("attack",), ME, "on their last turn"))),
                            ),
                        ),
                        (Act("hinder", THAT, MID),),
                    ),
                ),
            ),
        ),
    ),
    # Skilled
    Entry("Best in the Biz", "A", rolled(POWER, Act("hinder", amount=MIN), Act("boost", ME, MAX))),
    Entry("Flexible Expertise", "A", rolled("", Act("basic", amount=MAX), Act("recover", ME, MID))),
    Entry("Incomparable Inequity", "A", rolled(QUALITY, Act("hinder", amount=MAX_MIN, riders=FOR_GOOD))),
    Entry(
        "Misdirection",
        "A",
        rolled(QUALITY, Act("hinder", SEVERAL, MAX), If(Doubles(), (Act("attack", THOSE, MID),))),
    ),
    # Specialized
    Entry(
        "Cleaving Slash",
        "A",
        rolled(QUALITY, Act("attack", ONE, MAX), Act("attack", ANOTHER, MID), Act("attack", ANOTHER, MIN)),
    ),
    Entry("Focused Attack", "A", rolled(QUALITY, Act("attack", amount=MAX_MIN), Act("defend", ME, MID))),
    Entry(
        "Neutralizing Strike",
        "A",
        rolled(QUALITY, Act("attack", ONE, MAX_MIN, (Ignoring("defends"), Ignoring("reactions")))),
    ),
    Entry("Tangled Torment", "A", rolled(QUALITY, Act("hinder", ONE, MAX), Act("attack", THAT, MID))),
    # Tactician
    Entry(
        "Group Up",
        "A",
        rolled(
            QUALITY,
            Act(
                "attack",
                amount=MAX,
                riders=(
                    Plus(
                        Times(
                            Number(1),
                            Count(Every(all_of(OTHER, ALLY, Did(("attack",), THAT, "since your last turn")))),
                        )
                    ),
                ),
            ),
        ),
    ),
    Entry(
        "Joint Action",
        "A",
        rolled(
            QUALITY,
            Act("basic", amount=MAX),
            Grant(Some(all_of(NEARBY, ALLY)), action=None, as_a_reaction=True),
        ),
    ),
    Entry("Organized March", "A", rolled(QUALITY, Act("boost", Every(ALLY), MAX, (UntilNextTurn(),)))),
    # Underpowered
    Entry(
        "Do Not Underestimate Me",
        "A",
        rolled(
            POWER,
            Act("attack", amount=MAX_MID),
            Act("damage", ME, MIN, (Irreducible(),)),
            If(Doubles(), (LoseThisAbility(),)),
        ),
    ),
    Entry(
        "I Can Do Anything",
        "A",
        rolled(QUALITY, Act("boost", amount=MAX), Act("hinder", amount=MID), Act("attack", amount=MIN)),
    ),
    Entry(
        "Luck? Or Genius?",
        "A",
        rolled(
            POWER,
            Act(
                "attack",
                amount=Depending(Compare(MAX, "exactly", MIN), ALL_THREE, otherwise=MID),
                riders=(Provided(Doubles(), (Plus(Doubled()),)),),
            ),
        ),
    ),
    Entry(
        "Still a Threat",
        "A",
        rolled(QUALITY, Act("attack", SEVERAL, MID), Act("defend", ME, MIN, (UntilNextTurn(),))),
    ),
)
