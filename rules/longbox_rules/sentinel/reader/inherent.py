"""Clauses that are always on: reductions, increases and bars."""

import re

from longbox_rules.sentinel.reader.draft import Draft
from longbox_rules.sentinel.reader.effects import (
    Amount,
    AnyEffect,
    Bar,
    Condition,
    Increase,
    Plain,
    Raised,
    Reduction,
    Trigger,
)
from longbox_rules.sentinel.reader.grammar import Found, clause, has, require
from longbox_rules.sentinel.reader.reactions import set_off
from longbox_rules.sentinel.reader.terms import (
    AND,
    BASIC,
    BASICS,
    NUMBER,
    actions_in,
    fixed,
    number,
    zones_in,
)

_SORTS = r"(?:physical|energy)(?: (?:or|and) (?:physical|energy))?"
_DAMAGE = (
    rf"(?:(?:all|any|the amount of|the) )?(?:(?P<sorts>{_SORTS}) )?damage"
    r"(?: (?:that )?you takes?| taken| dealt to you| done to you)(?: (?:by|from) "
    rf"(?P<sources>{_SORTS}) sources)?"
)
_TIER = (
    rf"{NUMBER} (?:(?:while|when|if) )?(?:(?:you are|you is|the scene is) )?in (?:the )?(?:green|yellow|"
    r"red)(?: zone)?"
)
_COUNT = r"the number of (?:(?P<allies>(?:nearby )?non-minion allies)|minions you (?:have|control))"


def _always(draft: Draft, *effects: AnyEffect) -> None:
    require(draft.type == "I" and not draft.triggers)
    draft.add(*effects)


def _amount(found: Found) -> Amount:
    if found["number"]:
        return fixed(number(found["number"]))
    return Amount("allies" if found["allies"] else "minions")


@clause(rf"(?:you )?reduces? {_DAMAGE} by (?:(?P<number>{NUMBER})|{_COUNT})")
def _reduction(draft: Draft, found: Found) -> None:
    _always(draft, Reduction(_amount(found), (found["sorts"] or found["sources"] or "").lower()))


@clause(rf"(?:you )?reduces? {_DAMAGE} by (?P<tiers>{_TIER}(?:(?:{AND}|,? or )(?:by )?{_TIER}){{1,2}})")
def _reduction_by_zone(draft: Draft, found: Found) -> None:
    sorts = (found["sorts"] or found["sources"] or "").lower()
    of_scene = has("scene", found["tiers"])
    require(not (of_scene and has("you", found["tiers"])))
    for tier in re.findall(_TIER, found["tiers"], re.I):
        zone = Condition("scene zone" if of_scene else "zone", zones_in(tier))
        _always(draft, Reduction(fixed(number(tier.split()[0])), sorts, when=(zone,)))


@clause(
    r"^(?:ignore (?:all |any )?|you are immune to |you (?:do not|don't) take |you take no )damage "
    r"(?P<source>from [^,]{1,70})$"
)
def _immunity(draft: Draft, found: Found) -> None:
    require(draft.type == "I" and not has(r"and|then|except|unless|until|[0-9]+", found["source"]))
    if re.fullmatch(
        r"from (?:the|an) environment(?: source)?(?: during the environment's turn)?", found["source"], re.I
    ):
        set_off(draft, Trigger("damage", by="environment", on="self"))
    else:
        set_off(draft, Trigger("damage", on="self", fiction=re.sub(r"[\[\]]", "", found["source"])))
    draft.add(Plain("negate"))


@clause(rf"increase (?:all |the )?damage (?:that )?you deals? by (?:(?P<number>{NUMBER})|{_COUNT})")
def _more_damage(draft: Draft, found: Found) -> None:
    _always(draft, Increase("attack", _amount(found)))


_ROLL = rf"(?:(?:damage )?saves?|{BASIC}(?:s|ing)?)(?: rolls?| actions?)?"
_HAS = (
    r"(?:(?:you|they|it|he|she|these minions|(?:the|each) (?:[\w-]+ ){1,3}?)\s?(?:has|have|gets?|gains?|"
    r"adds?) )?"
)


@clause(
    rf"{_HAS}(?:an? )?(?P<number>[+-][0-9])(?: bonus| penalty)? (?:to|on|when) (?:all |their |its |your )?"
    rf"(?P<rolls>{_ROLL}(?:(?:{AND}|,? or ){_ROLL}){{0,5}})"
)
@clause(rf"^when (?:rolling|making) an? (?P<rolls>{_ROLL}), add (?P<number>{NUMBER}) to the result")
def _flat_bonus(draft: Draft, found: Found) -> None:
    # Whatever its type says, a foe's `+1 to Attacks` is always on.
    require(not draft.triggers and all(isinstance(effect, Increase) for effect in draft.effects))
    require(not has("targets?|hero|heroes|ally|allies|opponents?|enem\\w+|villains?|other", found[0]))
    rolls: list[Raised] = [*actions_in(found["rolls"])]
    rolls += ["save"] if has("saves?", found["rolls"]) else []
    draft.add(*(Increase(what, fixed(number(found["number"]))) for what in rolls))


@clause(
    r"^when(?:ever)? you (?:(?P<made>creates? a (?:bonus|penalty)|boosts?|hinders?)|(?:are|is) "
    r"(?:boosted|hindered)|"
    r"gains? a (?:bonus|penalty)), (?P<verb>increase|reduce) (?:the size of )?(?:that|the) "
    r"(?P<sort>bonus|penalty)"
    r"(?: created)? by [+-]?(?P<number>[1-4])"
)
@clause(
    r"(?P<verb>increase|reduce) (?:the size of )?(?:all|any|every) (?P<sort>bonus(?:es)?|penalty|penalties) "
    r"(?:that )?you (?:(?P<made>create|make)|gain|receive) by (?P<number>[1-4])"
)
def _mod_size(draft: Draft, found: Found) -> None:
    is_bonus = has("bonus|bonuses", found["sort"])
    require(not has(r"penalty|hinder\w*" if is_bonus else r"bonus|boost\w*", found[0]))
    made: Raised = "bonus made" if is_bonus else "penalty made"
    gained: Raised = "bonus gained" if is_bonus else "penalty gained"
    size = int(found["number"]) * (-1 if has("reduce", found["verb"]) else 1)
    _always(draft, Increase(made if found["made"] else gained, fixed(size)))


@clause(
    r"^when(?:ever)? you rolls? a 1(?: on (?:a die|one or more dice|any die))?, (?:you may )?re-?roll "
    r"(?:that die|those dice|it)(?: once)?"
)
@clause(r"(?:you may )?re-?roll (?:all|any) 1s(?: on your dice| you roll)?")
def _reroll_ones(draft: Draft, found: Found) -> None:
    _always(draft, Plain("reroll_ones"))


@clause(r"you must (?:accept|keep) the (?:result of the reroll|new result)")
def _keep_reroll(draft: Draft, found: Found) -> None:
    require(any(effect.action.startswith("reroll") for effect in draft.effects))


@clause(rf"you (?:cannot|can't) (?P<actions>{BASICS})(?: (?:while )?in this (?:form|mode))?")
def _bar(draft: Draft, found: Found) -> None:
    _always(draft, Bar(actions_in(found["actions"])))
