"""The inherent abilities of the approaches (pp. 210-219)."""

from longbox_rules.sentinel.catalogue.entries import ELEMENT, POWER, Entry
from longbox_rules.sentinel.catalogue.foes.abilities.shared import THICK_SKIN
from longbox_rules.sentinel.catalogue.heroes.abilities.shared import REROLL_ONES
from longbox_rules.sentinel.catalogue.shorthand import ALLY, FOE, FOR_GOOD, NEARBY, unrolled
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, RerollOnes
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import And, Compare, DamageIs, Is, Not, SceneIn, WouldBeOut
from longbox_rules.sentinel.effects.dice.own_rolls import Involves, IsAnAction
from longbox_rules.sentinel.effects.dice.sizes import Alter, Traits
from longbox_rules.sentinel.effects.filters import AnyOf, OneOf, Without, all_of
from longbox_rules.sentinel.effects.mods.changing import RemoveMods, RestrictMods
from longbox_rules.sentinel.effects.mods.picking import Holds, ModsOn, ModSort, ModTotal, OneAmong, ThoseMods
from longbox_rules.sentinel.effects.riders import OfSize, UntilNextTurn
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Every, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import Did, OwnTurn
from longbox_rules.sentinel.effects.standing.recovery import HealthBecomes
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import Count, Depending, Number, SingleDie, Times, TriggerDice

ENTRIES = (
    # Adaptive
    Entry(
        "Diversity through Adversity",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", ME, Some(Without(Did(("damage",), ME, suffered=True))), when=OwnTurn()),),
                (Act("boost", ME, TriggerDice(("max",))),),
            )
        ),
    ),
    # Ancient
    Entry(
        "Immortal Vitality",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "damage", on=ME, when=And((WouldBeOut(), Is(ME, Without(Holds(ModSort("penalty"))))))
                    ),
                ),
                (RollDie(SingleDie(POWER)), HealthBecomes(SingleDie(POWER))),
            )
        ),
    ),
    # Bully
    Entry(
        "Cruel and Unusual",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "hinder", Some(AnyOf((OneOf(ME), OneOf(Some(all_of(NEARBY, ALLY)))))), timing="would"
                    ),
                ),
                (Add("size", Number(1)),),
            )
        ),
    ),
    Entry("Thick", "I", unrolled(THICK_SKIN)),
    # Focused
    Entry(
        "Perfect Alignment",
        "I",
        unrolled(
            Whenever((Trigger("damage", on=ME, when=DamageIs((ELEMENT,)), timing="would"),), (Negate(),))
        ),
        own_element=True,
    ),
    # Generalist
    Entry("Dependable", "I", unrolled(REROLL_ONES)),
    Entry(
        "Tough Customer",
        "I",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME, when=DamageIs(("physical", "energy")), timing="would"),),
                (
                    Add(
                        "damage",
                        Depending(
                            SceneIn(("green",)),
                            Number(-1),
                            otherwise=Depending(
                                SceneIn(("yellow",)),
                                Number(-2),
                                otherwise=Depending(SceneIn(("red",)), Number(-3), otherwise=Number(0)),
                            ),
                        ),
                    ),
                ),
            )
        ),
    ),
    # Ninja
    Entry(
        "Fade From Sight",
        "I",
        unrolled(
            Whenever(
                (Trigger("roll", ME, when=And((IsAnAction(), Not(Involves(("attack", "hinder")))))),),
                (Act("defend", ME, TriggerDice(("min",)), (UntilNextTurn(),)),),
            )
        ),
    ),
    # Overpowered
    Entry("Raw Power", "I", unrolled(REROLL_ONES)),
    # Prideful
    Entry("Unquestionable Might", "I", unrolled(THICK_SKIN)),
    # Relentless
    Entry(
        "Too Close for Comfort",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", Some(all_of(NEARBY, FOE)), ME),),
                (
                    RemoveMods(
                        OneAmong((ModsOn(ModSort("bonus"), ME), ModsOn(ModSort("penalty"), Those(FOE))))
                    ),
                    Add("damage", Times(ModTotal(ThoseMods()), Number(-1))),
                ),
                optional=True,
            )
        ),
    ),
    # Skilled
    Entry(
        "Consistently Capable",
        "I",
        unrolled(Whenever((Trigger("hinder", on=ME, timing="would"),), (Add("size", Number(-1)),))),
    ),
    # Specialized
    Entry(
        "Known Target",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", ME, Some(Did(("damage",), ME, suffered=True))),),
                (Act("boost", ME, OfSize(Number(1)), FOR_GOOD), RestrictMods(ThoseMods("bonus"), Those(FOE))),
            )
        ),
    ),
    # Tactician
    Entry(
        "Working Together",
        "I",
        unrolled(
            Whenever(
                (
                    Trigger(
                        "roll",
                        ME,
                        when=Compare(Count(Every(all_of(NEARBY, ALLY))), "at least", Number(1)),
                        timing="would",
                    ),
                ),
                (RerollOnes(),),
            )
        ),
    ),
    # Underpowered
    Entry(
        "Avoid the Inevitable",
        "I",
        unrolled(
            Whenever(
                (Trigger("damage", on=ME, when=WouldBeOut()),),
                (Negate(), Alter(Traits(("powers",)), -1, out_below_d4=True)),
            )
        ),
    ),
)
