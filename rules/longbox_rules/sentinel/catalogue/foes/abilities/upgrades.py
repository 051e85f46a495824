"""What upgrades give a villain (pp. 235-238). One that only changes the sheet has a few words of story."""

from longbox_rules.sentinel.catalogue.entries import POWER, Entry
from longbox_rules.sentinel.catalogue.shorthand import HERO, MAX, MINION, THAT, rolled, unrolled
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import And, SceneIn, StoryFact, Succeeded
from longbox_rules.sentinel.effects.dice.aims import OneGroup
from longbox_rules.sentinel.effects.dice.own_rolls import Involves, IsAnAction
from longbox_rules.sentinel.effects.dice.sizes import Alter, Part, Traits
from longbox_rules.sentinel.effects.dice.standing_sizes import CountAs, CountInZone
from longbox_rules.sentinel.effects.filters import OneOf, Without
from longbox_rules.sentinel.effects.flow import Choose, If, Select
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize
from longbox_rules.sentinel.effects.groups.control import Reinforce
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.scene.challenges import MarkSuccesses
from longbox_rules.sentinel.effects.selectors import ME, Every, Named, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import TwistIs
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.other_dice import LargestPower
from longbox_rules.sentinel.effects.standing.removal import Removable, SourceStands
from longbox_rules.sentinel.effects.standing.spans import UntilResolved
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turns.limits import Requires
from longbox_rules.sentinel.effects.values import HeroCount, Number, SingleDie, TriggerDice


def _weakening(part: Part) -> Effects:
    """It shrinks the heroes' dice of this sort, by the scene's zone, until it is removed."""
    return (
        Whenever(
            (Trigger("roll", Some(HERO), when=SceneIn(("green",)), timing="would"),),
            (CountAs(Alter(Traits((part,), smallest=8), -1)),),
        ),
        Whenever(
            (Trigger("roll", Some(HERO), when=SceneIn(("yellow",)), timing="would"),),
            (CountAs(Alter(Traits((part,), smallest=10), -2)),),
        ),
        Whenever(
            (Trigger("roll", Some(HERO), when=SceneIn(("red",)), timing="would"),),
            (CountAs(Alter(Traits((part,)), size=4)),),
        ),
        Removable(3),
        Whenever(
            (Trigger("twist", Some(HERO), when=TwistIs("minor")),),
            (Lasting(UntilResolved(), (Alter(Traits((part,), Those(HERO), "chosen"), lost=True),)),),
        ),
    )


ENTRIES = (
    Entry("Alert!", "A", unrolled(Reinforce(HeroCount(), up_to=True))),
    Entry(
        "Empower Minions", "A", unrolled(Select(OneGroup(MINION)), ChangeSize(Those(MINION, several=True), 1))
    ),
    Entry(
        "Extra Attack",
        "I",
        unrolled(
            Whenever(
                (Trigger("roll", ME, when=And((IsAnAction(), Involves(("attack",))))),),
                (Act("attack", amount=TriggerDice(("mid",))),),
            )
        ),
    ),
    Entry(
        "Defense Shield",
        "I",
        unrolled(
            Whenever((Trigger("damage", Every(Without(OneOf(ME))), ME, timing="would"),), (Negate(),)),
            Removable(3, 40, "defense shield"),
            Whenever(
                (
                    Trigger(
                        "twist", Some(HERO), when=And((TwistIs("minor"), StoryFact("working against it")))
                    ),
                ),
                (Act("attack", amount=SingleDie(POWER)),),
                optional=True,
                is_a_reaction=True,
            ),
        ),
    ),
    Entry(
        "Reestablish Shield",
        "A",
        rolled(
            POWER,
            Choose(
                (
                    (
                        Act("overcome", amount=MAX),
                        If(Succeeded(), (MarkSuccesses(-1, "End Defense Shield"),)),
                    ),
                    (Act("recover", Named("Defense Shield"), MAX),),
                )
            ),
            Requires(SourceStands("Defense Shield")),
        ),
    ),
    Entry(
        "Calming Aura",
        "I",
        unrolled(
            Whenever((Trigger("roll", Every(HERO), timing="would"),), (CountInZone("green"),)),
            Removable(3),
            Whenever(
                (Trigger("twist", Some(HERO), when=TwistIs("minor")),),
                (Act("hinder", THAT, SingleDie(POWER)),),
                optional=True,
                is_a_reaction=True,
            ),
        ),
    ),
    Entry("Power Dampening Field", "I", unrolled(*_weakening("powers"))),
    Entry(
        "Brainwashing Zone",
        "I",
        unrolled(
            *_weakening("qualities"),
            Whenever(
                (Trigger("defeat", on=Some(HERO)),),
                (MakeMinions(Number(1), LargestPower(Those(HERO))),),
                optional=True,
            ),
        ),
    ),
    Entry("Power Upgrade", "I", Reading(colour=("Mightier than before.",))),
    Entry("Quality Upgrade", "I", Reading(colour=("Better trained than before.",))),
    Entry("Villainous Vehicle", "I", Reading(colour=("A vehicle fights alongside.",))),
)
