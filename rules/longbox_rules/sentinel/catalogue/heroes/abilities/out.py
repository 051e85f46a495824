"""The Out abilities that personalities give (pp. 101-104)."""

from longbox_rules.sentinel.catalogue.entries import POWER, QUALITY, Entry
from longbox_rules.sentinel.catalogue.shorthand import ALLY, FOE, MINION, unrolled
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Reroll
from longbox_rules.sentinel.effects.filters import AnyOf, OfKind
from longbox_rules.sentinel.effects.flow import Select
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort
from longbox_rules.sentinel.effects.riders import Larger
from longbox_rules.sentinel.effects.selectors import ME, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import GiveRule, Lasting
from longbox_rules.sentinel.effects.standing.late_changes import ChangeOneDie
from longbox_rules.sentinel.effects.standing.spans import UntilTurn
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import NextHero
from longbox_rules.sentinel.effects.values import Number, SingleDie

ENTRIES = (
    Entry("Boost (quality)", "A", unrolled(Act("boost", Some(ALLY), SingleDie(QUALITY)))),
    Entry(
        "Next Hero Rerolls",
        "A",
        unrolled(
            Lasting(
                UntilTurn(),
                (
                    GiveRule(
                        NextHero(),
                        Whenever(
                            (Trigger("roll", ME),), (Act("damage", ME, Number(1)), Reroll()), optional=True
                        ),
                    ),
                ),
            )
        ),
    ),
    Entry("Hinder (power)", "A", unrolled(Act("hinder", Some(FOE), SingleDie(POWER)))),
    Entry("Hinder (quality)", "A", unrolled(Act("hinder", Some(FOE), SingleDie(QUALITY)))),
    Entry("Boost (Red status)", "A", unrolled(Act("boost", Some(ALLY), SingleDie("red")))),
    Entry("Defend (power)", "A", unrolled(Act("defend", Some(ALLY), SingleDie(POWER)))),
    Entry(
        "Hinder a Minion",
        "A",
        unrolled(
            Act(
                "hinder",
                Some(AnyOf((MINION, OfKind("lieutenant")))),
                SingleDie(QUALITY),
                (Larger(Number(1)),),
            )
        ),
    ),
    Entry(
        "An Ally Rerolls",
        "A",
        unrolled(
            Select(Some(ALLY)),
            Lasting(
                UntilTurn(),
                (
                    GiveRule(
                        Those(ALLY),
                        Whenever(
                            (Trigger("roll", ME),), (ChangeOneDie(),), optional=True, is_a_reaction=True
                        ),
                    ),
                ),
            ),
        ),
    ),
    Entry("Boost (power)", "A", unrolled(Act("boost", Some(ALLY), SingleDie(POWER)))),
    Entry("Defend (quality)", "A", unrolled(Act("defend", Some(ALLY), SingleDie(QUALITY)))),
    Entry("Remove a Mod", "A", unrolled(RemoveMods(ModsOn(ModSort("mod"))))),
)
