"""Rolling twice, reading a face differently, and succeeding whatever is rolled."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import ALWAYS, Compare, StoryFact
from longbox_rules.sentinel.effects.dice.rolling import (
    Certain,
    NoSave,
    RerollOwn,
    RollTwice,
    ShiftFace,
    Succeed,
    TakeTheLowest,
)
from longbox_rules.sentinel.effects.filters import OfKind, OnSide, all_of
from longbox_rules.sentinel.effects.flow import May
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Some
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import DICE, PoolDice, SingleDie
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.categories import (
    amendment,
    clause,
    condition,
    sentence,
    single,
    trigger,
    value,
)
from longbox_rules.sentinel.reader.markers import Amend, ThatAmount
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.phrases.terms import LONGEST_STORY, STORY_COST
from longbox_rules.sentinel.reader.words import joined, talks_rules

Events = tuple[Happening, ...]

keeping = Category[bool]("keeping")  # `and use the higher result`; true for the higher
circumstance = Category[str]("circumstance")

_RESULT = "[of the two] [results?|die|rolls?|one]"
keeping.means(
    f"[and] (uses?|takes?|keeps?|chooses?|using|taking|keeping) the (higher|highest|better|best) {_RESULT}",
    True,
)
keeping.means(
    f"[and] (uses?|takes?|keeps?|chooses?|using|taking|keeping) the (lower|lowest|worse|worst) {_RESULT}",
    False,
)

_TWICE = "[(your|their|its|the) (die|dice [pool]|pool)] twice"


@clause.rule(f"[you|they] [may|must] rolls? {_TWICE} <keeping>", cost=0.5)
def _roll_twice(keeping: bool) -> Effect:
    return RollTwice(keeping)


@clause.rule(
    f"[<who>] [must] rolls? ({_TWICE} (for|on|when) [all] [your|their|its] (<events>|action)|"
    "[all] [your|their|its] <events> twice) <keeping>"
)
def _always_twice(keeping: bool, who: Selector = ME, events: Events = BASIC_ACTIONS) -> Effect:
    return Whenever(tuple(Trigger(event, who) for event in events), (RollTwice(keeping),))


@trigger.rule("<who> (uses?|takes?) (a|an) <blank:trait> [on your turn]")
def _uses_an_action(who: Selector, blank: str) -> tuple[Trigger, ...]:
    """The book's blank for one basic action, when it was never filled in."""
    require(blank.lower() == "basic action")
    return (Trigger("roll", who),)


@clause.rule("[you] (rerolls?|re-rolls?) (<pool>|all [of] your dice) [once]", cost=3)
def _reroll_own(pool: PoolDice | None = None) -> Effect:
    return RerollOwn(pool.dice if pool else DICE)


@sentence.rule("you (may|can) (reroll|re-roll) <pool> [once]", cost=0)
def _may_reroll_own(pool: PoolDice) -> Effects:
    return (May((RerollOwn(pool.dice),)),)


amendment.means(
    "(it|they|(the|that) (target|minion)|minions) "
    "((does|do) not (get [to]|roll|make) [roll|make]|cannot [roll|make]|(gets?|rolls?) no) "
    "[a|any|its] saves? [rolls?] "
    "[against (it|this attack)]",
    Amend(("attack",), riders=(NoSave(),)),
)


@single.rule("<single> twice <keeping>")
def _one_die_twice(single: SingleDie, keeping: bool) -> SingleDie:
    return replace(single, keeps="higher" if keeping else "lower")


@single.rule("[your|their] [single] (largest|highest|best) <sort=power|quality> die")
def _highest_die(sort: str) -> SingleDie:
    return SingleDie(f"[highest {sort}]")


@sentence.rule(
    "(when|whenever) (multiple|several|two or more) [of your] [<name>] minions [all] take the same action "
    "(against|on) (the same|one) target [you must] "
    "[roll all [of] their dice [at the same time|together] and] "
    "use the lowest [rolling] (die|roll) [(among|amongst|of) them] "
    "[for (each minion 's result|each of them|all of them) [on that action]]"
)
def _lowest_for_all(name: str = "") -> Effects:
    mine = Some(all_of(OfKind("minion"), OnSide("own")))
    return (Whenever((Trigger("roll", mine),), (TakeTheLowest(),)),)


@sentence.rule(
    "(when|whenever) you roll (a <face:number> [on a die]|a die 's (max|maximum|highest) (value|face)) "
    "(treat|count) (it|that (value|die)) as (<by:number> <way=higher|lower>|[if it had rolled] "
    "[a] <to:number>)",
    cost=0,
)
def _shift_a_face(face: int | None = None, by: int = 0, way: str = "", to: int = 0) -> Effects:
    require(way or face)
    shift = (by if way == "higher" else -by) if way else to - (face or 0)
    return (Whenever((Trigger("roll", ME),), (ShiftFace(face, shift),)),)


condition.means(
    "(you|they) (rolls?|rolled) triples", Compare(PoolDice(("max",)), "exactly", PoolDice(("min",)))
)
amendment.means(
    "add all three dice to (your|the|this|that) attack", Amend(("attack",), amount=PoolDice(DICE))
)


@circumstance.scanner
def _circumstance(words: Sequence[str], start: int) -> Iterator[Found]:
    """Words of the story that may name a die, but tell nobody to do anything."""
    for end, word in enumerate(words[start : start + LONGEST_STORY], start + 1):
        if (
            talks_rules([word]) and not re.fullmatch("d[0-9]+|damage|(attack|defend)ing", word)
        ) or word.lower() in (
            "then",
            ";",
            "automatically",
        ):
            return
        if word != ",":
            yield Found(end, STORY_COST, joined(words[start:end]))


@sentence.rule(
    "[(if|when|whenever|while|as long as) <given:circumstance> ,] [you] [can|may|will] "
    "(automatically succeeds?|succeeds? automatically|always succeeds?) (at|in|on|when) [an|any|all] "
    "(overcomes?|overcoming) [actions?|rolls?] [<where:circumstance>]",
    cost=0,
)
def _a_mastery(given: str = "", where: str = "") -> Effects:
    facts = " and ".join(filter(None, (given, where and f"it is {_as_a_fact(where)}")))
    when = StoryFact(facts) if facts else ALWAYS
    return (Whenever((Trigger("overcome", ME, when=when),), (Succeed(),)),)


def _as_a_fact(words: str) -> str:
    return f"{'to Overcome' if words.split()[0] in ('a', 'an', 'the', 'any') else 'an Overcome'} {words}"


amendment.means(
    "(it|(this|that|the) overcome) (automatically succeeds|succeeds automatically|cannot fail)|"
    "you (automatically succeed|succeed automatically)",
    Amend(("overcome",), riders=(Certain(),)),
)
value.means("that value", ThatAmount(), cost=2)
