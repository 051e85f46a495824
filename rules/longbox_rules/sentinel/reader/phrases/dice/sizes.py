"""Powers, qualities and abilities that change size or are lost, and tests of a status die's size."""

from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import ALWAYS, Is, SceneIn
from longbox_rules.sentinel.effects.dice.sizes import Alter, HasStatusDie, Part, SwapDice, Traits
from longbox_rules.sentinel.effects.dice.standing_sizes import CountAs
from longbox_rules.sentinel.effects.filters import InZone
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector
from longbox_rules.sentinel.effects.selectors import ME, Every, Some, Those
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.model.sheet import DIE_SIZES, Zone
from longbox_rules.sentinel.reader.categories import (
    adapters,
    adjective,
    clause,
    modifier,
    predicate,
    sentence,
)
from longbox_rules.sentinel.reader.markers import Amend, Note, Revise, Sequel
from longbox_rules.sentinel.reader.parser import Category, Unread, require

parts = Category[Traits]("parts")  # `power or quality dice`, `Green abilities`
traits = Category[Traits]("traits")  # `all of their quality dice`
sizes_by = Category[int]("sizes_by")  # `by one die size`
resized = Category[Alter]("resized")  # what follows `are`: `reduced one size`
die_sizes = Category[tuple[int, ...]]("die_sizes")  # `a d8 or less`
cases = Category[Effects]("cases")  # `a d6, use your Max die; a d8, use your Mid die`

UP = "increases?|raises?|upgrades?|improves?|steps? up"
DOWN = "reduces?|lowers?|decreases?|downgrades?|degrades?|drops?|steps? down"
_LIMIT = "[[{] [to] [a] (maximum|max|minimum|min) [of] [a] (d4|d12) [}]]"
_PART = "(powers?|quality|qualities)"
_NOTHING = Traits(())


@parts.rule(f"<named={_PART} [(or|and|/) {_PART}]> [die|dice] [sizes?]")
def _powers_or_qualities(named: str) -> Traits:
    both: tuple[Part, ...] = ("powers", "qualities")
    is_plural = named.endswith("s")
    return Traits(tuple(each for each in both if each[:4] in named), which="all" if is_plural else "chosen")


@parts.rule(f"<named={_PART} [(or|and|/) {_PART}]> dice", cost=0.5)
def _their_dice(named: str) -> Traits:
    return replace(_powers_or_qualities(named), which="all")


parts.means("status (die|dice)", Traits(("status",)))


@parts.rule("[<zones>] <noun=ability|abilities>")
def _abilities(noun: str, zones: tuple[Zone, ...] = ()) -> Traits:
    require(len(zones) < 2)
    return Traits(
        ("abilities",), which="chosen" if noun == "ability" else "all", zone=next(iter(zones), None)
    )


@parts.rule("<word=other|highest|largest|best|lowest|smallest|worst> <parts>")
def _described(word: str, parts: Traits) -> Traits:
    if word == "other":
        return replace(parts, other=True)
    require(parts.which == "chosen" and "abilities" not in parts.parts)
    return replace(parts, which="highest" if word in ("highest", "largest", "best") else "lowest")


@parts.rule("<parts> [that are] (at|of) [a] <size> or (above|higher|more|larger|greater)")
def _of_at_least(parts: Traits, size: int) -> Traits:
    return replace(parts, smallest=size)


@traits.rule("[all [of]|each of] <whose> <parts> [of your choice]")
def _someones(whose: Selector, parts: Traits) -> Traits:
    return replace(parts, owner=whose)


@traits.rule("[any] <number> of <whose> <parts> [of your choice]")
@traits.rule("(a|an|one|<number>) <parts> [of your choice] (of|on|from) <whose:who>")
def _so_many(whose: Selector, parts: Traits, number: int = 1) -> Traits:
    require(number)
    which = "chosen" if parts.which == "all" else parts.which
    return replace(parts, owner=whose, which=which, count=number)


@traits.rule("(one or more|a number|some|any number) of <whose> <parts>")
def _one_or_more(whose: Selector, parts: Traits) -> Traits:
    return replace(parts, owner=whose, which="chosen", count=None)


@traits.rule("(a|an|one|<number>) <parts> [of (your|their) choice]", cost=2)
def _of_nobody_yet(parts: Traits, number: int = 1) -> Traits:
    return _so_many(ME, parts, number)


@traits.rule("<whose> <trait> [power|quality] [die]|<trait> [power|quality] [die]", cost=2)
def _by_name(trait: str, whose: Selector = ME) -> Traits:
    require(not trait.islower() or trait.startswith("["))
    blank = [each for each in ("powers", "qualities") if trait.startswith("[") and each[:4] in trait]
    named = _powers_or_qualities(" ".join(blank) or "power quality")
    return replace(named, owner=whose, which="chosen", name=trait)


@sizes_by.rule(f"[by] (a|<number>) [die] (sizes?|steps?) [each] {_LIMIT}")
def _so_many_sizes(number: int = 1) -> int:
    require(0 < number < len(DIE_SIZES))
    return number


sizes_by.means(f"in [die] size {_LIMIT}", 1)


def _altered(traits: Traits, how: Alter) -> Alter:
    require(how.lost or "abilities" not in traits.parts)
    return replace(how, traits=traits)


@clause.rule(f"[you] [temporarily] (<up={UP}>|{DOWN}) <traits> (<sizes_by>|temporarily) [temporarily]")
def _resize(traits: Traits, sizes_by: int = 1, up: str = "") -> Effect:
    return _altered(traits, Alter(_NOTHING, steps=sizes_by if up else -sizes_by))


@clause.rule(f"[you] [temporarily] ({UP}|{DOWN}|sets?|changes?) <traits> to [a] [<size>]")
def _set(traits: Traits, size: int | None = None) -> Effect:
    return _altered(traits, Alter(_NOTHING, size=size))


_WAY = "(<up=increased|raised|upgraded>|reduced|lowered|decreased|downgraded)"


@resized.rule(f"(is|are) [temporarily] {_WAY} <sizes_by>")
@resized.rule(
    "(<up=increases?|(go|goes) up|rises?|grows?>|drops?|decreases?|(go|goes) down|shrinks?) <sizes_by>"
)
@resized.rule(f"[is|are] <sizes_by> (<up=higher|larger|bigger>|lower|smaller) {_LIMIT}")
def _by_steps(sizes_by: int, up: str = "") -> Alter:
    return Alter(_NOTHING, steps=sizes_by if up else -sizes_by)


@resized.rule(f"((is|are) {_WAY} to|becomes?|drops? to|[is|are]) [a] <size>")
def _to_a_size(size: int, up: str = "") -> Alter:
    return Alter(_NOTHING, size=size)


@clause.rule(
    "<clause> [{] (except [for]|other than|but not|excluding) [your|their|the] [custom|unique] "
    "(roleplaying|role-playing) (quality|one) [}]"
)
def _but_the_roleplaying_quality(clause: Effect) -> Effect:
    if not (isinstance(clause, Alter) and clause.traits.parts == ("qualities",)):
        raise Unread
    return replace(clause, traits=replace(clause.traits, from_the_book=True))


@clause.rule("<traits> <resized>")
def _is_resized(traits: Traits, resized: Alter) -> Effect:
    return _altered(traits, resized)


@clause.rule(
    "[<who>] [temporarily|must] (loses? [access to|the use of]|cannot use) <traits> [entirely] "
    "[[<span> (and|or)] <restored=until it is (recovered|repaired) [(/|or) (recovered|repaired)]>]"
)
def _lose(traits: Traits, who: Selector = ME, span: Span | None = None, restored: str = "") -> Effect:
    require(traits.owner in (ME, Those(), who))
    owner = traits.owner if who == ME else who
    return Alter(replace(traits, owner=owner), lost=True, until_restored=bool(restored))


@clause.rule(
    "(treat <traits> as|<traits> ((is|are) treated|counts?) as) [if (it|they) (is|are|were|was)] <resized>"
)
def _counts_as(traits: Traits, resized: Alter) -> Effect:
    change = _altered(traits, resized)
    return change if isinstance(traits.owner, Those) else standing(change)


def standing(change: Alter) -> Whenever:
    """The same change, as a rule that is always on."""
    traits = change.traits
    require((traits.which == "all" or traits.name) and (change.steps or change.size or change.lost))
    roller = Some(traits.owner.sort) if isinstance(traits.owner, Every) else traits.owner
    return Whenever((Trigger("roll", roller),), (CountAs(replace(change, traits=replace(traits, owner=ME))),))


@clause.rule("[while] in this (form|mode) , <clause> [and <more:clause>]", cost=0)
def _in_this_form(clause: Effect, more: Effect | None = None) -> Effect:
    """An ability that belongs to a form works only in it, so its rules need no condition."""
    rules = [standing(each) if isinstance(each, Alter) else each for each in (clause, more) if each]
    require(all(each.is_standing() for each in rules))
    return Sequel(tuple(rules))


@sentence.rule("((while|as long as) <condition>|in <zones> ,) <clause>", cost=0)
def _resized_while(clause: Effect, condition: Condition = ALWAYS, zones: tuple[Zone, ...] = ()) -> Effects:
    """An owner's own zone would be `while you are in`, so of other people's dice it is the scene's."""
    rule = standing(clause) if isinstance(clause, Alter) else clause
    require(isinstance(rule, Whenever) and rule.find(CountAs))
    assert isinstance(rule, Whenever)
    if zones:
        condition = Is(ME, InZone(zones)) if rule.triggers[0].by == ME else SceneIn(zones)
    return (If(condition, (rule,)),)


@clause.rule("[you] (swaps?|exchanges?) [the sizes of] two of your <parts>")
def _swap(parts: Traits) -> Effect:
    require(parts in (Traits(("powers",)), Traits(("qualities",))))
    return SwapDice("powers" if "powers" in parts.parts else "qualities")


sentence.means(
    "if this (reduces|would reduce) (any|a) (die|dice) [to] below [a] d4 , you are "
    "(knocked out|defeated|out)",
    (Revise(Alter(_NOTHING, out_below_d4=True)),),
    cost=0,
)

# As they do in any case.
clause.means("(they|you) stay swapped until (changed|swapped) again or [until] the scene ends", Note())
clause.means(
    "you cannot use abilities (related to|that use) a power or quality [that] you do not have [access to]",
    Note(),
)


@die_sizes.rule(
    "[a] <size> [or [a] <other:size>] [or <way=less|lower|smaller|below|more|higher|larger|above>]"
)
def _these_sizes(size: int, other: int = 0, way: str = "") -> tuple[int, ...]:
    beyond = range(size) if way in ("less", "lower", "smaller", "below") else range(size, 13) if way else ()
    return tuple(each for each in DIE_SIZES if each in (size, other, *beyond))


@die_sizes.rule("(<more=larger|higher|bigger|greater>|smaller|lower|less) than [a] <size>")
def _beyond_a_size(size: int, more: str = "") -> tuple[int, ...]:
    return tuple(each for each in DIE_SIZES if (each > size if more else each < size))


@predicate.rule("(has|have) (<die_sizes> [status] [die]|a [status] die (of|that is) <die_sizes>)")
@predicate.rule("(is|are) <die_sizes>", cost=3)
@modifier.rule("with (<die_sizes> [status] die|a [status] die of <die_sizes>)|(at|of [size]) <die_sizes>")
def _has_a_die(die_sizes: tuple[int, ...]) -> Filter:
    return HasStatusDie(die_sizes)


@adjective.rule("<die_sizes>")
def _of_a_size(die_sizes: tuple[int, ...]) -> Filter:
    return HasStatusDie(die_sizes)


@cases.rule("<die_sizes> [status] [die] , <amendment> [; [and] <more:cases>]")
def _case(die_sizes: tuple[int, ...], amendment: Amend, more: Effects = ()) -> Effects:
    return (If(Is(Those(), HasStatusDie(die_sizes)), (amendment,)), *more)


@sentence.rule("<first:run> : <more:sentence>")
def _and_its_cases(first: Effects, more: Effects) -> Effects:
    require(all(isinstance(each, If) and each.find(Amend) for each in more))
    return first + more


@sentence.rule("if <who> has : <cases>")
def _by_cases(who: Selector, cases: Effects) -> Effects:
    require(who == Those())
    return cases


def _as_an_inherent(effects: Effects) -> Effects:
    """An upgrade that says `increase all your powers` holds for as long as it is on the sheet."""
    if any(each.is_standing() for each in effects[:1]):
        return effects
    return tuple(standing(each) if isinstance(each, Alter) else each for each in effects)


adapters["I"].append(_as_an_inherent)
