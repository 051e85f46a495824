"""The reactions of the approaches (pp. 210-219)."""

from longbox_rules.sentinel.catalogue.entries import ELEMENT, POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.foes.abilities.shared import FEED_ON_THE_FALLEN
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import TAKE_ONE_AND_REROLL
from longbox_rules.sentinel.catalogue.shorthand import (
    ALLY,
    ANOTHER,
    FOE,
    HERO,
    NEARBY,
    OTHER,
    OWN_MINION,
    THAT,
    unrolled,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import (
    Compare,
    DamageIs,
    Is,
    NothingGotThrough,
    RolledAOne,
    StoryFact,
)
from longbox_rules.sentinel.effects.filters import OneOf, Without, all_of
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods
from longbox_rules.sentinel.effects.mods.picking import Holds, ModsOn, ModSort, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Actor, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import DamageLeft, UsesMod
from longbox_rules.sentinel.effects.standing.late_changes import StrikeFirst
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.values import (
    DamagePrevented,
    DamageTaken,
    Number,
    SingleDie,
    Sum,
    TriggerDice,
)

ENTRIES = (
    # Adaptive
    Entry(
        "Adapt and Thrive",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (Act("defend", amount=SingleDie(POWER)), Act("boost", ME, SingleDie(POWER))),
            )
        ),
    ),
    # Ancient
    Entry(
        "From Before Space and Time",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME), Trigger("hinder", on=ME)),
                TAKE_ONE_AND_REROLL,
            )
        ),
    ),
    # Creator
    Entry("Harvest their Power", "R", unrolled(FEED_ON_THE_FALLEN)),
    Entry(
        "Retributive Lash",
        "R",
        unrolled(
            Whenever(
                (Trigger("defeat", on=Some(OWN_MINION)),),
                (RollDie(SingleDie("minion")), Act("damage", ANOTHER, SingleDie("minion"))),
            )
        ),
    ),
    # Dampening
    Entry(
        "Capitalize on their Failure",
        "R",
        unrolled(
            Whenever(
                (Trigger("twist", Some(all_of(NEARBY, HERO))),), (Act("hinder", THAT, SingleDie(POWER)),)
            )
        ),
    ),
    Entry(
        "Nullifying Backlash",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(all_of(HERO, Holds(ModSort("penalty")))), ME),),
                (Negate(), RemoveMods(ModsOn(ModSort("penalty"), Those(HERO)))),
            )
        ),
    ),
    # Disruptive
    Entry(
        "Painful Disruption",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(all_of(HERO, Holds(ModSort("penalty")))), ME),),
                (Act("damage", Those(HERO), ModTotal(ThoseMods("penalty"))),),
            )
        ),
    ),
    Entry(
        "Taste the Madness",
        "R",
        unrolled(
            Whenever(
                (Trigger("hinder", on=ME),),
                (Act("hinder", THAT, SingleDie(POWER)), StrikeFirst()),
                optional=True,
            )
        ),
    ),
    # Focused
    Entry(
        "Elemental Absorption",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME, when=DamageIs((ELEMENT,))),),
                (Negate(), Act("recover", ME, DamageTaken())),
            ),
            Whenever(
                (Trigger("hinder", on=ME, when=DamageIs((ELEMENT,))),), (FlipMods(ThoseMods("penalty")),)
            ),
        ),
        own_element=True,
    ),
    Entry(
        "Sympathetic Shield",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (Act("defend", ME, SingleDie(POWER)), Act("boost", ME, DamagePrevented())),
            )
        ),
    ),
    # Generalist
    Entry(
        "Bodyguard",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=Some(ALLY)),),
                (Act("defend", THAT, SingleDie(POWER)), Act("boost", ME, SingleDie(POWER))),
            )
        ),
    ),
    # Leech
    Entry(
        "Hypnotic Gaze",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    Act("defend", ME, SingleDie(POWER)),
                    If(
                        NothingGotThrough(),
                        (Act("hinder", THAT, SingleDie(POWER)), Act("boost", ME, SingleDie(POWER))),
                    ),
                ),
            )
        ),
    ),
    Entry(
        "Power Consumption",
        "R",
        unrolled(
            Whenever(
                (
                    Trigger("attack", on=ME, when=UsesMod(ModSort("bonus"))),
                    Trigger("hinder", on=ME, when=UsesMod(ModSort("bonus"))),
                ),
                (
                    RemoveMods(ThoseMods("bonus")),
                    RollDie(SingleDie(POWER)),
                    Act("recover", ME, Sum(SingleDie(POWER), ModTotal(ThoseMods("bonus")))),
                ),
                optional=True,
            )
        ),
    ),
    # Mastermind
    Entry(
        "If My Calculations Are Correct",
        "R",
        unrolled(
            Whenever(
                (Trigger("roll", ME), Trigger("attack", on=ME), Trigger("hinder", on=ME)),
                TAKE_ONE_AND_REROLL,
            )
        ),
    ),
    Entry(
        "Reversal of Fortune",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME),), (Act("boost", ME, TriggerDice(("max",))),))),
    ),
    Entry(
        "Prepared for Anything",
        "R",
        unrolled(
            Whenever(
                (Trigger("turn start", ME),),
                (If(Is(ME, Without(Holds(ModSort("bonus")))), (Act("boost", ME, SingleDie(QUALITY)),)),),
            )
        ),
    ),
    # Ninja
    Entry(
        "Defensive Dash",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (Act("defend", ME, SingleDie(QUALITY)), Act("boost", ME, DamagePrevented())),
            )
        ),
    ),
    # Overpowered
    Entry(
        "Do Not Dare to Touch Me",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    Act("defend", ME, SingleDie(POWER)),
                    Act("damage", Some(all_of(OTHER, NEARBY)), SingleDie(POWER)),
                ),
            )
        ),
    ),
    # Prideful
    Entry(
        "I Know Your Weakness",
        "R",
        unrolled(
            Whenever(
                (Trigger("roll", Some(all_of(NEARBY, HERO)), when=RolledAOne()),),
                (Act("attack", THAT, SingleDie(TRAIT)),),
            )
        ),
    ),
    Entry(
        "You Cannot Survive",
        "R",
        unrolled(
            Whenever(
                (Trigger("turn end", Some(FOE), when=Is(Actor(), NEARBY)),),
                (Act("hinder", THAT, SingleDie(POWER)),),
                optional=True,
            )
        ),
    ),
    # Relentless
    Entry(
        "Dogged Pursuit",
        "R",
        unrolled(
            Whenever(
                (Trigger("called", when=StoryFact("one opponent moves away from you")),),
                (Relocate(ME), Act("hinder", THAT, SingleDie("status"))),
                optional=True,
            )
        ),
    ),
    Entry(
        "Repeated Punishment",
        "R",
        unrolled(
            Whenever((Trigger("attack", ME),), (Act("attack", Some(OneOf(THAT)), TriggerDice(("mid",))),))
        ),
    ),
    Entry(
        "Twist the Knife",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(ALLY), Some(FOE)),),
                (RollDie(SingleDie(QUALITY)), Add("result", SingleDie(QUALITY))),
            )
        ),
    ),
    # Skilled
    Entry(
        "Dodge and Weave",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (Act("defend", ME, SingleDie(QUALITY)), Act("damage", ANOTHER, SingleDie(QUALITY))),
            )
        ),
    ),
    # Specialized
    Entry(
        "Active Cover",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    Act("defend", ME, SingleDie(QUALITY)),
                    Act("damage", Some(all_of(OTHER, NEARBY)), DamagePrevented()),
                ),
            )
        ),
    ),
    # Tactician
    Entry(
        "I'll Back You Up",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(all_of(NEARBY, ALLY))),),
                (Act("attack", THAT, SingleDie(QUALITY)),),
                optional=True,
            )
        ),
    ),
    Entry(
        "Try Again",
        "R",
        unrolled(Whenever((Trigger("roll", Some(ALLY)),), TAKE_ONE_AND_REROLL)),
    ),
    # Underpowered
    Entry(
        "Last Ditch Effort",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    Act("defend", ME, SingleDie(POWER)),
                    If(
                        Compare(DamageLeft(), "exactly", Number(0)),
                        (
                            Act("recover", ME, DamagePrevented()),
                            Act("boost", amount=DamagePrevented()),
                            Act("hinder", Actor(), DamagePrevented()),
                        ),
                    ),
                ),
            )
        ),
    ),
)
