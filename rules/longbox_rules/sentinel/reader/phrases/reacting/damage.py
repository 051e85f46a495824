"""Damage types, and taking more, less or none of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import (
    ALWAYS,
    DamageIs,
    Not,
    StoryFact,
    UsesTrait,
    both,
)
from longbox_rules.sentinel.effects.filters import OnSide
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector, Value
from longbox_rules.sentinel.effects.riders import Irreducible
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Actor, Named, Some
from longbox_rules.sentinel.effects.standing.circumstances import ByAnAttack, CannotBeReduced
from longbox_rules.sentinel.effects.standing.damage import OfType
from longbox_rules.sentinel.effects.standing.shaping import Shape
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.values import DamageTaken, Half, Number, Times, negative
from longbox_rules.sentinel.model.damage_types import TYPE_CALLED
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import (
    act,
    amendment,
    clause,
    condition,
    detail,
    sentence,
    trigger,
)
from longbox_rules.sentinel.reader.markers import Amend
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.phrases.actions import THIS_ATTACK
from longbox_rules.sentinel.reader.phrases.triggers import Triggers, given

types = Category[tuple[str, ...]]("types")  # `fire or cold`; a blank that was never filled keeps its brackets
of_type = Category[Condition]("of_type")  # `physical`, `non-physical`
damage = Category[Trigger]("damage")  # `all fire damage that you take from minions`

LESS = "reduces?|lowers?|decreases?"
MORE = "increases?|raises?"
_BLANK = re.compile(r"\[.*\b(?:energy|element(?:al)?|physical|type)\b.*\]", re.IGNORECASE)


@types.scanner
def _type(words: Sequence[str], start: int) -> Iterator[Found]:
    word = words[start].lower()
    if kind := TYPE_CALLED.get(word.strip("[]").removesuffix("-based")):
        yield Found(start + 1, 0, (kind,))
    elif _BLANK.fullmatch(word):
        yield Found(start + 1, 0, (word,))


@types.rule("<first:types> (or|and|/|,) <second:types>")
def _several_types(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


@of_type.rule("<types>", cost=0)
def _of_type(types: tuple[str, ...]) -> Condition:
    """Only its owner knows what a blank stands for."""
    return StoryFact(f"it is {types[0].strip('[]')} damage") if types[0].startswith("[") else DamageIs(types)


of_type.means("irreducible", CannotBeReduced())
of_type.means("non-physical", Not(DamageIs(("physical",))))
of_type.means("non-energy", Not(DamageIs(("energy",))))


@condition.rule("(it|(the|that) (damage|attack)) (is|was|deals) <of_type> [damage]")
def _is_of_type(of_type: Condition) -> Condition:
    return of_type


@trigger.rule("<trigger> (with|by|from) [a|an] <of_type> [damage|attacks?|sources?|powers?]", cost=0)
def _with_a_type(trigger: Triggers, of_type: Condition) -> Triggers:
    return given(trigger, of_type)


@trigger.rule("<on:who> ([would] (takes?|suffers?)|(is|are|would be) dealt) <of_type> damage [from <by:who>]")
@trigger.rule("<by:who> [would] deals? [<of_type>] damage [to <on:who>]")
def _typed_damage(of_type: Condition = ALWAYS, on: Selector = ANYBODY, by: Selector = ANYBODY) -> Triggers:
    return (Trigger("damage", by, on, of_type),)


# Which damage a standing rule is about. It is its owner's, until the words say otherwise.


@damage.rule("[all|any|the [amount of]] [incoming] [<of_type>] damage")
def _damage(of_type: Condition = ALWAYS) -> Trigger:
    return Trigger("damage", when=of_type)


@damage.rule(
    "<damage> ([that] <who> [would] (takes?|suffers?|receives?)|[dealt|done] to <who>|taken [by <who>])"
)
def _taken_by(damage: Trigger, who: Selector = ME) -> Trigger:
    require(damage.on == ANYBODY)
    return replace(damage, on=who)


@damage.rule("<damage> ([that] <who> (deals?|inflicts?)|(dealt|done) by <who>)")
def _dealt_by(damage: Trigger, who: Selector) -> Trigger:
    require(damage.by == ANYBODY)
    return replace(damage, by=who)


@damage.rule("<damage> by <who>", cost=2)
def _and_by_whom(damage: Trigger, who: Selector) -> Trigger:
    """`Damage dealt to you by minions`."""
    require(damage.on != ANYBODY and not who.find(Named))
    return _dealt_by(damage, who)


@damage.rule("<damage> (with|using) <trait>")
def _dealt_with(damage: Trigger, trait: str) -> Trigger:
    require(damage.by != ANYBODY and not trait.islower())
    return replace(damage, when=both(damage.when, UsesTrait(trait)))


@damage.rule("<damage> from <who>", cost=2)
def _from_whom(damage: Trigger, who: Selector) -> Trigger:
    require(not who.find(Named))
    return _dealt_by(_on_someone(damage), who)


@damage.rule(
    "<damage> from [the|an] (environment|environmental) [sources?|effects] [during the environment 's turn]"
)
def _from_the_environment(damage: Trigger) -> Trigger:
    return _from_whom(damage, Some(OnSide("environment")))


@damage.rule(
    "<damage> ((by|from) <of_type> [sources?|<attacks=attacks>]|from [all|any] <attacks=attacks>|"
    "from (all|any) sources?|from "
    "<story>)"
)
def _from_what(damage: Trigger, of_type: Condition = ALWAYS, attacks: str = "", story: str = "") -> Trigger:
    source = StoryFact(f"from {story}") if story else both(of_type, ByAnAttack() if attacks else ALWAYS)
    return replace(damage, when=both(damage.when, source))


def _on_someone(damage: Trigger) -> Trigger:
    return replace(damage, on=ME) if damage.on == damage.by == ANYBODY else damage


def _changed(damage: Trigger, by: Value, *, more: bool) -> Effect:
    """More damage of one's own is added to the roll, so that the card's sum shows it."""
    if more and damage.on == ANYBODY and damage.by != ANYBODY:
        return Whenever((replace(damage, event="attack"),), (Add("result", by),))
    require(not more or damage.on != ANYBODY)
    return Whenever((_on_someone(damage),), (Add("damage", by if more else negative(by)),))


@clause.rule(f"[you] <verb={LESS}|{MORE}> <damage> by <value>")
@clause.rule("<damage> is <verb=reduced|lowered|decreased|increased> by <value>")
def _more_or_less(verb: str, damage: Trigger, value: Value) -> Effect:
    return _changed(damage, value, more=verb.startswith(("inc", "rai")))


@clause.rule(
    "<who> <verb=takes?|suffers?|deals?> <much> <way=less|fewer|more|extra|additional> <damage> [<each_one>]",
    cost=0,
)
def _so_much_more(
    who: Selector, verb: str, much: Value, way: str, damage: Trigger, each_one: Value | None = None
) -> Effect:
    require(isinstance(much, Number) and not isinstance(who, Actor))
    damage = replace(damage, by=who) if verb.startswith("deal") else replace(damage, on=who)
    return _changed(damage, Times(much, each_one) if each_one else much, more=way not in ("less", "fewer"))


@clause.rule(
    "<who> [only] takes? [only] <how=half|double> <damage> [[{] rounded up [}]]|<how=halve|double> <damage>"
)
def _scaled(how: str, damage: Trigger, who: Selector | None = None) -> Effect:
    """What is left of half is rounded up."""
    by = DamageTaken() if how == "double" else negative(Half(DamageTaken(), rounds_up=False))
    return Whenever((replace(damage, on=who) if who else _on_someone(damage),), (Add("damage", by),))


@clause.rule(
    "([you] ignores?|<who> (ignores?|(is|are) (immune|impervious) to|(do|does) not take|takes? no|cannot "
    "take)) "
    "<damage>"
)
def _immunity(damage: Trigger, who: Selector | None = None) -> Effect:
    return Whenever((replace(damage, on=who) if who else _on_someone(damage),), (Negate(),))


@clause.rule("<who> ((is|are) (immune|impervious) to|cannot be (damaged|harmed|hurt) by) <of_type> [attacks]")
def _immune_to(who: Selector, of_type: Condition) -> Effect:
    return _immunity(_damage(of_type), who)


@clause.rule(
    "([you] (ignores?|prevents?|absorbs?)|<who> ignores?) "
    "(the first <number> [points? of]|<number> [points? of]) "
    "<damage> [(from|of) (each|every|any) (<attack=attack>|hit) [against you]]"
)
def _first_points(number: int, damage: Trigger, who: Selector | None = None, attack: str = "") -> Effect:
    damage = _from_what(damage, attacks=attack)
    return _changed(replace(damage, on=who) if who else damage, Number(number), more=False)


@clause.rule("<rolls> (deals?|do|does) no damage")
def _harmless(rolls: Triggers) -> Effect:
    require(all(each.event == "attack" for each in rolls))
    return Whenever(rolls, (Negate(),))


@sentence.rule("you (have resistance|are resistant) to <types> (:|;|, so) <sentence>")
def _announced(types: tuple[str, ...], sentence: Effects) -> Effects:
    return sentence


@sentence.rule("<first:clause> [,] but <more:run>")
def _one_rule_but_another(first: Effect, more: Effects) -> Effects:
    require(all(isinstance(each, Whenever) for each in (first, *more)))
    return (first, *more)


@clause.rule(
    "<group> (attacking|(that|who) attacks?) <on:who> [<how=at|in|with|from> <story>] "
    "takes? <much> [<irreducible=irreducible>] [<types>] damage"
)
def _attackers_are_hurt(
    group: Filter,
    on: Selector,
    much: Value,
    irreducible: str = "",
    how: str = "",
    story: str = "",
    types: tuple[str, ...] = (),
) -> Effect:
    require(len(types) < 2)
    hurt = Act("damage", Actor(), much, (*[Irreducible()] * bool(irreducible), *map(OfType, types)))
    when = StoryFact(f"{how} {story}") if story else ALWAYS
    return Whenever((Trigger("attack", Some(group), on, when),), (hurt,))


@clause.rule("<who> cannot be (damaged|harmed|hurt) [by <by:who>]")
def _cannot_be_damaged(who: Selector, by: Selector = ANYBODY) -> Effect:
    return _immunity(Trigger("damage", by), who)


@clause.rule(
    "<who> reduces? [all|any|the] [<of_type>] damage ([that] (they|it) takes?|dealt to them) by <value>",
    cost=0,
)
def _their_own_reduction(who: Selector, value: Value, of_type: Condition = ALWAYS) -> Effect:
    return _changed(Trigger("damage", on=who, when=of_type), value, more=False)


@clause.rule(
    "(<damage> heals you|you (are healed by|absorb) <damage>) "
    "[instead [of (harming|hurting|damaging) you]|as health]"
)
def _absorption(damage: Trigger) -> Effect:
    return Whenever((_on_someone(damage),), (Negate(), Act("recover", ME, DamageTaken())))


# Dealing it.


@amendment.rule(
    f"({THIS_ATTACK}|it) deals <types> damage|(the|this|that) damage (is|counts as) [all] <types> [damage]"
)
@detail.rule("(dealing|for|as) <types> damage")
def _deals(types: tuple[str, ...]) -> Amend:
    require(len(types) == 1)
    return Amend(("attack", "damage"), riders=(OfType(types[0]),), otherwise=Shape((OfType(types[0]),)))


@amendment.rule("(the|this|that) damage is (<types> and irreducible|irreducible [and] <types>) [damage]")
def _deals_irreducible(types: tuple[str, ...]) -> Amend:
    riders = (*_deals(types).riders, Irreducible())
    return Amend(("attack", "damage"), riders=riders, otherwise=Shape(riders))


@amendment.rule(
    "[all|any] damage dealt (using|with) (that|this) bonus is [all] <types> [damage]|"
    "attacks (using|with|that use) (that|this) bonus deal <types> damage"
)
def _bonus_deals(types: tuple[str, ...]) -> Amend:
    return replace(_deals(types), about=("boost",), otherwise=None)


@act.rule("([<who>] [each] (takes?|suffers?)|[you] <deals=deals?|inflicts?> [<who>]) [<much>] <types> damage")
def _typed(
    types: tuple[str, ...], who: Selector | None = None, much: Value | None = None, deals: str = ""
) -> Effect:
    return amended(Act("damage", who or (UNSTATED if deals else ME), much), _deals(types))
