"""Conditions."""

from longbox_rules.sentinel.effects.conditions import (
    And,
    Compare,
    Doubles,
    Is,
    NothingGotThrough,
    Or,
    SceneIn,
    StoryFact,
    Succeeded,
    UsesTrait,
)
from longbox_rules.sentinel.effects.filters import InZone
from longbox_rules.sentinel.effects.selectors import Every
from longbox_rules.sentinel.effects.turn import HeroGoesNext
from longbox_rules.sentinel.effects.turns.forms import InForm
from longbox_rules.sentinel.effects.values import Count, Number, PoolDice
from longbox_rules.sentinel.writer.english import a, always, english, joined
from longbox_rules.sentinel.writer.phrases.people import noun, predicate, subject

always(Doubles, "doubles are rolled")
always(Succeeded, "you succeed")
always(HeroGoesNext, "you choose another hero to go next")
always(NothingGotThrough, "this reduces the damage to 0")


@english.register
def _is(node: Is) -> str:
    return f"{subject(node.who)} {predicate(node.quality, node.who)}"


@english.register
def _story(node: StoryFact) -> str:
    return node.text


@english.register
def _uses(node: UsesTrait) -> str:
    return f"using {node.trait}"


@english.register
def _and(node: And) -> str:
    return joined(node.conditions)


@english.register
def _or(node: Or) -> str:
    return joined(node.conditions, " or ")


@english.register
def _scene_in(node: SceneIn) -> str:
    return f"the scene is {english(InZone(node.zones))}"


@english.register
def _compare(node: Compare) -> str:
    match node:
        case Compare(Count(Every(sort)), "at least", Number(1)):
            return f"there is {a(noun(sort))}"
        case Compare(Count(Every(sort)), "less than", Number(1)):
            return f"there are no {noun(sort, plural=True)}"
        case Compare(PoolDice(["max"]), "exactly", PoolDice(["min"])):
            return "you roll triples"
    return f"{english(node.value)} is {node.relation} {english(node.other)}"


@english.register
def _in_form(node: InForm) -> str:
    return f"in your {node.name} form"
