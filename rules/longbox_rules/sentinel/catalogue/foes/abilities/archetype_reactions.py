"""The reactions of the villain archetypes (pp. 221-234)."""

from longbox_rules.sentinel.catalogue.entries import QUALITY, Entry
from longbox_rules.sentinel.catalogue.foes.abilities.shared import FEED_ON_THE_FALLEN
from longbox_rules.sentinel.catalogue.shorthand import ALLY, HERO, MINION, NEARBY, OTHER, OWN_MINION, unrolled
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Negate, Redirect
from longbox_rules.sentinel.effects.conditions import (
    And,
    DamageIs,
    Doubles,
    NothingGotThrough,
    StoryFact,
    WouldBeOut,
)
from longbox_rules.sentinel.effects.filters import OfKind, OnSide, Without, all_of
from longbox_rules.sentinel.effects.flow import If, May
from longbox_rules.sentinel.effects.foes.minion_saves import RerollSaves
from longbox_rules.sentinel.effects.minions import MakeMinions, SizeOfStatus
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import Holds, ModsOn, ModSort, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.riders import Irreducible, UntilNextTurn
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.scene.challenges import MarkSuccesses
from longbox_rules.sentinel.effects.selectors import ME, Actor, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import TwistIs
from longbox_rules.sentinel.effects.standing.late_changes import ModifyRoll, ReduceTo, Reweigh
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.values import DamagePrevented, DamageTaken, Number, SingleDie

ENTRIES = (
    # Bruiser
    Entry(
        "Bring It On!",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME),), (Act("boost", ME, DamageTaken()),))),
    ),
    Entry(
        "Living Wall",
        "R",
        Reading(
            (Whenever((Trigger("attack", on=Some(all_of(NEARBY, ALLY))),), (Redirect(ME),), optional=True),),
            repeat_cost=1,
        ),
    ),
    # Domain
    Entry(
        "The World Moves to Defend Me",
        "R",
        unrolled(
            Whenever((Trigger("attack", on=ME),), (Redirect(Some(all_of(OnSide("environment"), MINION))),))
        ),
    ),
    # Formidable
    Entry(
        "Untempered Grit",
        "R",
        unrolled(
            Whenever(
                (Trigger("roll", ME),),
                (
                    Reweigh(ModSort("penalty"), 0),
                    Act("damage", ME, ModTotal(ThoseMods("penalty")), (Irreducible(),)),
                ),
            )
        ),
    ),
    # Fragile
    Entry(
        "Cheese It!",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (Act("defend", ME, SingleDie("status")), If(NothingGotThrough(), (May((Relocate(ME),)),))),
            )
        ),
    ),
    # Guerrilla
    Entry(
        "Malicious Deflection",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    Act("defend", amount=SingleDie("status")),
                    Act("damage", Some(all_of(OTHER, NEARBY)), SingleDie("status")),
                ),
            )
        ),
    ),
    # Indomitable
    Entry(
        "Absorb Energy",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    Act("defend", amount=SingleDie("status")),
                    If(NothingGotThrough(), (Act("boost", amount=DamagePrevented()),)),
                ),
            )
        ),
    ),
    # Inhibitor
    Entry(
        "Upper Handed Strike",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", Some(Holds(ModSort("penalty", maker=ME))), ME),),
                (Act("defend", amount=SingleDie("status")), Act("damage", Actor(), SingleDie("status"))),
            )
        ),
    ),
    # Inventor
    Entry(
        "To Serve their Maker",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    RemoveMods(ModsOn(ModSort("bonus"), ME)),
                    Act("defend", ME, ModTotal(ThoseMods("bonus")), (UntilNextTurn(),)),
                ),
            )
        ),
    ),
    # Legion
    Entry(
        "Divide and Conquer",
        "R",
        Reading(
            (
                Whenever(
                    (Trigger("damage", on=ME, when=DamageIs(("physical",))),),
                    (Negate(), MakeMinions(Number(1), SizeOfStatus(with_one_more=True))),
                ),
            ),
            repeat_cost=1,
        ),
    ),
    Entry("Returned Vitality", "R", unrolled(FEED_ON_THE_FALLEN)),
    # Loner
    Entry(
        "Better Them than Me",
        "R",
        unrolled(
            Whenever(
                (Trigger("defeat", on=Some(all_of(Without(MINION), ALLY))),),
                (Act("boost", ME, SingleDie(QUALITY)),),
            )
        ),
    ),
    Entry(
        "Worst Case Response",
        "R",
        unrolled(
            Whenever(
                (Trigger("hinder", on=ME), Trigger("damage", on=ME, when=WouldBeOut())),
                (ReduceTo("penalty", Number(-1)), ReduceTo("damage", Number(1))),
            )
        ),
    ),
    # Overlord
    Entry(
        "Get Back in There!",
        "R",
        unrolled(Whenever((Trigger("save failed", Some(OWN_MINION)),), (RerollSaves(),))),
    ),
    Entry(
        "Look Out, Boss!",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME),), (Redirect(Some(OWN_MINION)),))),
    ),
    # Predator
    Entry(
        "Surprise Trap",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=ME),),
                (
                    ModifyRoll("hinder", SingleDie("status")),
                    Act("damage", Actor(), ModTotal(ThoseMods("penalty"))),
                ),
            )
        ),
    ),
    # Squad
    Entry(
        "Protect My Allies",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=Some(all_of(OTHER, OfKind("villain")))),),
                (Act("defend", amount=SingleDie("status")), Act("boost", ME, DamagePrevented())),
            )
        ),
    ),
    # Titan
    Entry(
        "Foolish Insect",
        "R",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "twist",
                        Some(HERO),
                        when=And((TwistIs("minor"), StoryFact("working on your challenge"))),
                    ),
                ),
                (RollDie(SingleDie("status")), Act("damage", Those(HERO), SingleDie("status"))),
            )
        ),
    ),
    Entry(
        "I Will Not be Defeated So Easily",
        "R",
        unrolled(Whenever((Trigger("attack", on=ME, when=Doubles()),), (MarkSuccesses(-1, own=True),))),
    ),
)
