"""Whom an effect is about."""

from longbox_rules.sentinel.effects.dice.aims import OneGroup
from longbox_rules.sentinel.effects.dice.sizes import HasStatusDie
from longbox_rules.sentinel.effects.filters import (
    ANYONE,
    AnyOf,
    AtFullHealth,
    ChangedZone,
    DamagedByThis,
    FoughtLastTurn,
    HasActed,
    InTheStory,
    InZone,
    Nearby,
    NearTheTarget,
    OfKind,
    OneOf,
    OnSide,
    Other,
    Perceived,
    Standing,
    Without,
    parts_of,
)
from longbox_rules.sentinel.effects.foes.own_die import Degraded
from longbox_rules.sentinel.effects.kinds import Filter, Selector
from longbox_rules.sentinel.effects.mods.picking import PLURALS, GivenByThis, HeldBefore, Holds
from longbox_rules.sentinel.effects.selectors import ME, Actor, Both, Every, Me, Named, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import Did, YetToAct
from longbox_rules.sentinel.model.sheet import DIE_SIZES
from longbox_rules.sentinel.writer.english import Unwritable, a, always, english, spelt

_PLURALS = {"ally": "allies", "hero": "heroes"}
_ADJECTIVES: dict[Filter, str] = {
    Other(): "other",
    Nearby(): "nearby",
    OnSide("environment"): "environment",
    Without(OfKind("minion")): "non-minion",
    Without(OfKind("hero")): "non-hero",
}
_PREDICATES: dict[Filter, str] = {
    Standing(): "survive",
    Without(Standing()): "are defeated",
    YetToAct(): "have not acted in this scene",
    HasActed(): "have acted this round",
    ChangedZone(): "change zone",
    Without(AtFullHealth()): "are not at full Health",
    FoughtLastTurn(): "are a target that you Attacked or Hindered on your last turn",
}

always(Me, "yourself")
always(Actor, "the attacker")
always(DamagedByThis, "damaged this way")
always(Nearby, "close to you")
always(NearTheTarget, "near that target")
always(Degraded, "whose die has degraded")
always(AtFullHealth, "at full Health")


@english.register
def _perceived(node: Perceived) -> str:
    return node.how


def subject(who: Selector) -> str:
    return "someone" if who == Some() else english(who).replace("yourself", "you")


def possessive(who: Selector) -> str:
    return "your" if who == ME else "their" if who == Those() else f"{english(who)}'s"


def verb(who: Selector, words: str) -> str:
    """`words` as they follow `you`, made to agree with this subject."""
    if (
        who == ME
        or isinstance(who, Both)
        or (isinstance(who, Some) and who.most != 1 and not isinstance(who, Every))
    ):
        return words
    first, space, rest = words.partition(" ")
    return {"are": "is", "have": "has", "do": "does", "go": "goes"}.get(first, f"{first}s") + space + rest


def predicate(quality: Filter, who: Selector) -> str:
    match quality:
        case Holds(mods, fewest):
            several = f"{fewest} or more {PLURALS[mods.sort]}"
            return verb(who, f"have {a(english(mods)) if fewest == 1 else several}")
        case Without(Holds(mods)):
            return verb(who, f"have no {english(mods)}")
        case HasStatusDie(sizes):
            some = (
                f"d{sizes[-1]} or smaller"
                if sizes[:2] == DIE_SIZES[:2]
                else " or ".join(f"d{each}" for each in sizes)
            )
            return verb(who, f"have a status die of {some}")
        case AnyOf(parts):
            return " or ".join(predicate(each, who) for each in parts)
    return verb(who, _PREDICATES.get(quality) or f"are {english(quality)}")


def noun(sort: Filter, *, plural: bool = False) -> str:
    """`nearby heroes in the Red zone`"""
    before, after = [], []
    heads: list[str] = []
    for part in parts_of(sort):
        if part in _ADJECTIVES:
            before.append(_ADJECTIVES[part])
        elif isinstance(part, HasStatusDie):
            before.append(" or ".join(f"d{size}" for size in part.sizes))
        elif part == Did(("hinder",), ME):
            after.append("who has put a penalty on you")
        elif isinstance(part, Did) or (isinstance(part, Without) and isinstance(part.quality, Did)):
            after.append(_deed(part.find(Did)[0], "not " * isinstance(part, Without), plural=plural))
        elif isinstance(part, GivenByThis):
            after.append(f"who gets a {part.sort} this way")
        elif isinstance(part, HeldBefore):
            after.append(f"and already had a {english(part.mods)}")
        elif part == OnSide("own"):
            after.append("you control")
        elif isinstance(part, OnSide):
            heads.append(part.side)
        elif isinstance(part, OfKind):
            heads.append(part.kind)
        elif isinstance(part, AnyOf):
            heads.append(" or ".join(noun(each, plural=plural) for each in part.filters))
        else:
            after.append(english(part))
    *sides, head = heads or ["target"]
    before += [{"ally": "allied", "foe": "enemy"}[side] for side in sides]
    is_plural = plural and " or " not in head
    return " ".join([*before, _PLURALS.get(head, f"{head}s") if is_plural else head, *after])


def _deed(did: Did, negation: str, *, plural: bool) -> str:
    done = " or ".join("damaged" if each == "damage" else f"{each.title()}ed" for each in did.kinds)
    if did.suffered:
        return f"that {subject(did.other)} {verb(did.other, 'have')} {negation}{done} {did.period}"
    return f"that {'have' if plural else 'has'} {negation}{done} {subject(did.other)} {did.period}"


@english.register
def _some(node: Some) -> str:
    if node.sort == OneOf(Those()):
        return "one of those targets"
    if isinstance(node.sort, AnyOf) and node.sort.find(OneOf):
        return " or ".join(
            english(each.who if isinstance(each, OneOf) else Some(each)) for each in node.sort.filters
        )
    if node.most == 1:
        return "one target" if node.sort == ANYONE else a(noun(node.sort)).replace("an other", "another")
    return f"{f'up to {spelt(node.most)}' if node.most else 'any number of'} {noun(node.sort, plural=True)}"


@english.register
def _one_group(node: OneGroup) -> str:
    return f"one group of {noun(node.sort, plural=True)}"


@english.register
def _every(node: Every) -> str:
    return f"every {noun(node.sort)}"


@english.register
def _those(node: Those) -> str:
    return f"those {noun(node.sort, plural=True)}" if node.several else f"that {noun(node.sort)}"


@english.register
def _both(node: Both) -> str:
    return " and ".join(map(english, node.parts))


@english.register
def _named(node: Named) -> str:
    return node.name


@english.register
def _in_zone(node: InZone) -> str:
    zones = " or ".join(zone.title() for zone in node.zones)
    return f"{'with their Health ' * node.by_health}in the {zones} zone"


@english.register
def _in_the_story(node: InTheStory) -> str:
    return node.text


@english.register
def _without(node: Without) -> str:
    if isinstance(node.quality, OneOf):
        return f"except {english(node.quality.who)}"
    if isinstance(node.quality, Holds):
        return f"with no {english(node.quality.mods)}"
    raise Unwritable(repr(node))


@english.register
def _holds(node: Holds) -> str:
    return f"with {a(english(node.mods))}"
