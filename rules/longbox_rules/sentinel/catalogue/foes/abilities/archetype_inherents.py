"""The inherent abilities of the villain archetypes (pp. 221-234)."""

from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.catalogue.foes.abilities.shared import THICK_SKIN
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import armour
from longbox_rules.sentinel.catalogue.shorthand import ALLY, FOE, MINION, NEARBY, OWN_MINION, unrolled
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import And, Compare, DamageIs, Is, StoryFact
from longbox_rules.sentinel.effects.dice.rolling import TakeTheLowest
from longbox_rules.sentinel.effects.dice.sizes import HasStatusDie
from longbox_rules.sentinel.effects.filters import OnSide, Without, all_of
from longbox_rules.sentinel.effects.foes.minion_saves import DropASize, SavedWithMoreThan, SplitInTwo
from longbox_rules.sentinel.effects.mods.picking import ModSort
from longbox_rules.sentinel.effects.riders import Irreducible, OfSize
from longbox_rules.sentinel.effects.selectors import ME, Every, Some
from longbox_rules.sentinel.effects.standing.circumstances import Did
from longbox_rules.sentinel.effects.standing.late_changes import Reweigh
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.values import Count, Depending, Number, Sum

ENTRIES = (
    # Bruiser
    Entry("Feel No Pain", "I", unrolled(armour("physical", "energy"))),
    # Domain
    Entry(
        "Ascend From My Realm",
        "I",
        unrolled(
            Whenever((Trigger("damage", Some(OnSide("environment")), ME, timing="would"),), (Negate(),))
        ),
    ),
    # Fragile
    Entry(
        "Escape Plan", "I", unrolled(Whenever((Trigger("zone change", ME),), (Relocate(ME),), optional=True))
    ),
    # Guerrilla
    Entry(
        "Even Odds",
        "I",
        unrolled(
            Whenever(
                (Trigger("turn start", ME),),
                (
                    Act(
                        "boost",
                        ME,
                        OfSize(Count(Every(all_of(FOE, Did(("attack",), ME, "since your last turn"))))),
                    ),
                ),
            )
        ),
    ),
    Entry(
        "Tangled Fray",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "damage",
                        on=ME,
                        when=Compare(
                            Count(Every(all_of(NEARBY, FOE))),
                            "more than",
                            Sum(Count(Every(all_of(NEARBY, ALLY))), Number(1)),
                        ),
                        timing="would",
                    ),
                ),
                (Add("damage", Number(-2)),),
            )
        ),
    ),
    # Indomitable
    Entry("Heavy Duty", "I", unrolled(THICK_SKIN)),
    # Inventor
    Entry(
        "Capable Creator",
        "I",
        unrolled(Whenever((Trigger("boost", ME, timing="would"),), (Add("size", Number(1)),))),
    ),
    # Legion
    Entry(
        "Instability of Form",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "save made",
                        Some(OWN_MINION),
                        when=And((DamageIs(("physical",)), SavedWithMoreThan(4))),
                    ),
                ),
                (SplitInTwo(), Act("damage", ME, Number(1), (Irreducible(),))),
            ),
            Whenever(
                (
                    Trigger(
                        "save failed",
                        Some(OWN_MINION),
                        when=And((DamageIs(("physical",)), SavedWithMoreThan(4))),
                    ),
                ),
                (DropASize(),),
            ),
        ),
    ),
    Entry(
        "Uncoordinated Actions",
        "I",
        unrolled(Whenever((Trigger("roll", Some(OWN_MINION), timing="would"),), (TakeTheLowest(),))),
    ),
    # Loner
    Entry(
        "Singular Strength",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "attack",
                        ME,
                        when=Compare(Count(Every(all_of(NEARBY, ALLY))), "less than", Number(1)),
                        timing="would",
                    ),
                ),
                (Add("result", Number(1)),),
            ),
            Whenever(
                (
                    Trigger(
                        "damage",
                        on=ME,
                        when=Compare(Count(Every(all_of(NEARBY, ALLY))), "less than", Number(1)),
                        timing="would",
                    ),
                ),
                (Add("damage", Number(-1)),),
            ),
        ),
    ),
    # Predator
    Entry(
        "Hidden Hunter",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger("attack", ME, when=StoryFact("the target is unaware of you")),
                    Trigger("hinder", ME, when=StoryFact("the target is unaware of you")),
                ),
                (Reweigh(ModSort("mod"), 2, only_helpful=True),),
            )
        ),
    ),
    # Squad
    Entry(
        "My Allies are my Strength",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", ME, timing="would"),),
                (Add("result", Count(Every(all_of(NEARBY, Without(MINION), ALLY)))),),
            )
        ),
    ),
    # Titan
    Entry(
        "You Are But Gnats to Me",
        "I",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME, timing="would"),),
                (
                    Add(
                        "damage",
                        Depending(
                            Is(ME, HasStatusDie((12,))),
                            Number(-6),
                            otherwise=Depending(
                                Is(ME, HasStatusDie((10,))),
                                Number(-4),
                                otherwise=Depending(
                                    Is(ME, HasStatusDie((4, 6, 8))), Number(-2), otherwise=Number(0)
                                ),
                            ),
                        ),
                    ),
                ),
            )
        ),
    ),
)
