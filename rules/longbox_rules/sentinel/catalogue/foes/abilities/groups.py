"""What minions (p. 206), lieutenants (p. 207) and a villain's vehicle (p. 236) can be given.

The book lists kinds of effect for minions and lieutenants, so their names here are Longbox's own.
"""

from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.catalogue.shorthand import ALLY, FOE, HERO, NEARBY, unrolled
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import ALWAYS, Compare, Or, SceneIn, StoryFact
from longbox_rules.sentinel.effects.dice.rolling import RollTwice
from longbox_rules.sentinel.effects.filters import OfKind, all_of
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.foes.own_die import Escape, OwnSize
from longbox_rules.sentinel.effects.groups.control import Reinforce
from longbox_rules.sentinel.effects.groups.dice import RemoveMinions
from longbox_rules.sentinel.effects.kinds import Condition, Selector
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.mods.picking import Holds, ModSort
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.scene.twists import SpringTwist
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Both, Every, Some, Those
from longbox_rules.sentinel.effects.standing.recovery import HealthOf
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.turn import AdvanceTracker, Relocate
from longbox_rules.sentinel.effects.turns.granted import Grant
from longbox_rules.sentinel.effects.turns.limits import Requires
from longbox_rules.sentinel.effects.values import Count, Half, Number, SingleDie, Sum
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS

BONUS_SIZES = ("+2", "+1", "+3")  # the usual one first


def _bonus(name: str, *events: Happening, on: Selector = ANYBODY, when: Condition = ALWAYS) -> Entry:
    triggers = tuple(Trigger(each, ME, on, when, "would") for each in events)
    return Entry(
        name,
        "I",
        {size: unrolled(Whenever(triggers, (Add("result", Number(int(size))),))) for size in BONUS_SIZES},
    )


_LED = Compare(Count(Every(all_of(NEARBY, OfKind("villain")))), "at least", Number(1))
_UNHURT = Compare(OwnSize(), "at least", OwnSize(starting=True))

FOR_MINIONS = (
    _bonus("Vicious", "attack"),
    _bonus("Helpful", "boost"),
    _bonus("Grasping", "hinder"),
    _bonus("Protective", "defend"),
    _bonus("Tough", "save"),
    _bonus("Opportunist", "attack", on=Some(Holds(ModSort("penalty")))),
    _bonus("Eager to Please", "attack", when=_LED),
    Entry("Double Strike", "A", unrolled(Act("attack", Some(most=2), Sum(SingleDie("own"), Number(-2))))),
    Entry("Roaming", "I", unrolled(Whenever((Trigger("turn start", ME),), (Relocate(ME),), optional=True))),
    Entry(
        "Take the Hit",
        "R",
        unrolled(
            Whenever(
                (Trigger("attack", on=Some(all_of(NEARBY, OfKind("villain")))),),
                (Negate(), RemoveMinions(ME)),
                optional=True,
            )
        ),
    ),
    Entry(
        "Detonate",
        "A",
        unrolled(
            Act("attack", Every(all_of(NEARBY, FOE)), Sum(SingleDie("own"), Number(-2))), RemoveMinions(ME)
        ),
    ),
    Entry(
        "Parting Gift",
        "A",
        unrolled(Act("boost", Every(all_of(NEARBY, ALLY)), SingleDie("own")), RemoveMinions(ME)),
    ),
    Entry(
        "Parting Curse",
        "A",
        unrolled(Act("hinder", Every(all_of(NEARBY, FOE)), SingleDie("own")), RemoveMinions(ME)),
    ),
    Entry(
        "Feed the Master",
        "A",
        unrolled(Act("recover", Some(OfKind("villain")), SingleDie("own")), RemoveMinions(ME)),
    ),
    Entry("Bring the House Down", "A", unrolled(SpringTwist(), RemoveMinions(ME))),
    Entry("Divide", "A", unrolled(MakeMinions(Number(2), Number(4)), RemoveMinions(ME))),
)
# A lieutenant may also take any of a minion's.
FOR_LIEUTENANTS = (
    _bonus("Right Hand", "attack", "defend", when=_LED),
    _bonus("Fresh", "attack", "hinder", when=_UNHURT),
    Entry("Rally", "A", unrolled(Act("boost", Some(all_of(NEARBY, ALLY), most=None), SingleDie("own")))),
    Entry("Suppress", "A", unrolled(Act("hinder", Some(all_of(NEARBY, FOE), most=None), SingleDie("own")))),
    Entry(
        "Shield Wall", "A", unrolled(Act("defend", Some(all_of(NEARBY, ALLY), most=None), SingleDie("own")))
    ),
    Entry(
        "Lead the Charge",
        "A",
        unrolled(Act("attack", amount=SingleDie("own")), Act("boost", Some(ALLY), SingleDie("own"))),
    ),
    Entry(
        "Crippling Blow",
        "A",
        unrolled(Act("attack", amount=SingleDie("own")), Act("hinder", Some(FOE), SingleDie("own"))),
    ),
    Entry(
        "Guard and Guide",
        "A",
        unrolled(Act("defend", amount=SingleDie("own")), Act("boost", Some(ALLY), SingleDie("own"))),
    ),
    Entry(
        "Guard and Goad",
        "A",
        unrolled(Act("defend", amount=SingleDie("own")), Act("hinder", Some(FOE), SingleDie("own"))),
    ),
    Entry("Call for Help", "A", unrolled(MakeMinions(Half(SingleDie("own")), Number(6)))),
    Entry("Field Medic", "A", unrolled(Act("recover", Some(OfKind("villain")), SingleDie("own")))),
    Entry("Saboteur", "A", unrolled(SpringTwist())),
    Entry("Drag Away", "A", unrolled(Relocate(Some(HERO)))),
    Entry("Cover the Retreat", "A", unrolled(Escape(Some(OfKind("villain"))), RemoveMinions(ME))),
    Entry("Buy a Moment", "A", unrolled(Grant(Some(OfKind("villain"))), RemoveMinions(ME))),
    Entry("Hasten the End", "A", unrolled(AdvanceTracker(Number(1)), RemoveMinions(ME))),
)
FOR_VEHICLES = (
    Entry(
        "Distance Attack",
        "I",
        unrolled(
            Whenever((Trigger("damage", on=ME, when=StoryFact("no Overcome came first")),), (Negate(),))
        ),
    ),
    Entry(
        "Sturdy", "I", unrolled(Whenever((Trigger("save", ME, timing="would"),), (Add("result", Number(2)),)))
    ),
    Entry(
        "Escape Plan (vehicle)",
        "I",
        unrolled(
            Whenever(
                (Trigger("attack", on=Some(OfKind("villain"))),),
                (
                    RollDie(SingleDie("own")),
                    If(
                        Compare(SingleDie("own"), "more than", HealthOf(Those(OfKind("villain")))),
                        (Escape(Both((Those(OfKind("villain")), ME))),),
                    ),
                ),
            )
        ),
    ),
    Entry(
        "Bombard",
        "A",
        unrolled(
            Act("attack", Every(HERO), SingleDie("own")),
            Requires(Or((Compare(OwnSize(), "less than", OwnSize(starting=True)), SceneIn(("red",))))),
        ),
    ),
    Entry(
        "Minion Deployment",
        "A",
        unrolled(Reinforce(Half(OwnSize(), rounds_up=False), size="highest", takes_mods=True)),
    ),
    Entry(
        "Reliable",
        "I",
        {
            f"{each.title()}s": unrolled(Whenever((Trigger(each, ME, timing="would"),), (RollTwice(),)))
            for each in BASIC_ACTIONS
        },
    ),
    Entry(
        "Recovery",
        "A",
        unrolled(RollDie(SingleDie("own")), Act("recover", Some(OfKind("villain")), SingleDie("own"))),
    ),
)
