"""Clauses that bring minions and lieutenants into the scene."""

from dataclasses import replace

from longbox_rules.sentinel.reader.draft import Draft
from longbox_rules.sentinel.reader.effects import Amount, MakeMinions
from longbox_rules.sentinel.reader.grammar import Found, Unread, clause, detail, has, require, whole
from longbox_rules.sentinel.reader.terms import (
    AMOUNT,
    NAME,
    NUMBER,
    POOL,
    SIZE,
    TRAIT,
    dice_in,
    fixed,
    number,
)

_MAKE = rf"(?:use (?P<trait>{TRAIT}) to )?(?:create|add|summon)s?"
_WHAT = (
    rf"(?:(?P<size>{SIZE}) )?(?:(?:(?P<name>{NAME}) )?(?P<kind>minion|lieutenant)s?|(?P<only_name>{NAME}))"
)
_HERE = r"(?: to the (?:scene|location))?"


@clause(rf"{_MAKE} (?P<count>an?|{NUMBER}|that many|{POOL}) {_WHAT}{_HERE}")
@clause(rf"{_MAKE} a number of {_WHAT}{_HERE} equal to (?P<count>{AMOUNT}){_HERE}")
def _make(draft: Draft, found: Found) -> None:
    is_fixed = whole(rf"an?|{NUMBER}", found["count"])
    # `Add a Rockslide` could be anything; a rolled number of something is a crowd of minions.
    require(found["kind"] or not is_fixed)
    count = fixed(number(found["count"])) if is_fixed else draft.amount(found["count"])
    size = int(found["size"][1:]) if found["size"] else None
    kind = (found["kind"] or "").lower()
    name = found["name"] or found["only_name"] or ""
    draft.add(
        MakeMinions(count, size or "ask", kind="lieutenant" if kind == "lieutenant" else "minion", name=name)
    )
    if found["trait"]:
        draft.use_trait(found["trait"])


@clause(rf"create a minion using (?P<trait>{TRAIT})")
def _make_by_chart(draft: Draft, found: Found) -> None:
    draft.add(MakeMinions(fixed(1), "chart", ("mid",)))
    draft.use_trait(found["trait"])


@clause(r"reference the minion chart to see what size of minion it is")
def _see_chart(draft: Draft, found: Found) -> None:
    require(_made(draft).size == "chart")


@clause(r"(?:it|they(?: all)?) acts? (?:at|on) the start of your turns?")
def _act_with_you(draft: Draft, found: Found) -> None:
    """Which is when anyone's own minions act."""
    require(any(isinstance(effect, MakeMinions) for effect in draft.effects))


@detail(rf"of the same (?:die )?size as (?P<dice>{POOL})")
@clause(
    r"the (?:starting )?die size (?:for|of) (?:those|these|the) minions is the same as the size of "
    rf"(?P<dice>{POOL})"
)
def _sized_as_die(draft: Draft, found: Found) -> None:
    made, dice = _made(draft), dice_in(found["dice"])
    require(made.size == "ask" and len(dice) == 1 and draft.amount(found["dice"]) == Amount("pool", dice))
    draft.put(draft.focus[0], replace(made, size="die", dice=dice))


@detail(
    r"(?:of|with a) (?:die )?size equal to (?P<lower>one die size (?:lower|smaller) than )?your "
    r"(?:current )?status(?: die)?"
)
def _sized_as_status(draft: Draft, found: Found) -> None:
    made = _made(draft)
    require(made.size == "ask")
    draft.put(draft.focus[0], replace(made, size="status", smaller=int(has("one", found["lower"]))))


def _made(draft: Draft) -> MakeMinions:
    made = draft.effects[draft.focus[0]] if draft.focus else None
    if not isinstance(made, MakeMinions) or made.when != draft.scope:
        raise Unread
    return made
