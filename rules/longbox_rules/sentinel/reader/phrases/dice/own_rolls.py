"""More from one's own roll: a further action with its dice, other dice for it, or a table of results."""

import re
from collections.abc import Iterator, Sequence

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Compare, Not, StoryFact, UsesTrait, both
from longbox_rules.sentinel.effects.dice.own_rolls import Involves, IsAnAction, OnlyForChosen, UseOtherDice
from longbox_rules.sentinel.effects.filters import OneOf, Other, Without, all_of
from longbox_rules.sentinel.effects.flow import Choose, If
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.riders import InSituation
from longbox_rules.sentinel.effects.selectors import ME, Some, Those
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import GainHeroPoints
from longbox_rules.sentinel.effects.values import Number, PoolDice
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import adapters, amendment, clause, detail, opening, trigger
from longbox_rules.sentinel.reader.markers import Amend, Shares, ThatDie, Using
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.phrases.sentences import governed
from longbox_rules.sentinel.reader.phrases.terms import LONGEST_STORY, STORY_COST
from longbox_rules.sentinel.reader.rewriting import rewritten
from longbox_rules.sentinel.reader.words import joined, talks_rules

faces = Category[Condition]("faces")  # `a 1`, `2-4`, `5 or more`
situation = Category[str]("situation")

_USING_A_TITLE = re.compile(r"using (?:your )?([A-Z][\w-]+(?: [A-Z][\w-]+)*)")
_HARMLESS_IN_A_SITUATION = re.compile(r"bonus|boost|status", re.IGNORECASE)


@trigger.rule(
    "you (take|use) an <ability=ability action|action ability|ability as your action>|"
    "you take an action [on your turn] that "
    "(<no=does not (involve|include)>|involves|includes|lets you make) (a|an) <actions>"
)
def _an_action(ability: str = "", no: str = "", actions: tuple[BasicAction, ...] = ()) -> tuple[Trigger, ...]:
    if ability:
        return (Trigger("roll", ME, when=IsAnAction("ability")),)
    return (
        Trigger("roll", ME, when=both(IsAnAction(), Not(Involves(actions)) if no else Involves(actions))),
    )


detail.means("(on|from|of) (the same|that) roll", Amend())


@opening.rule(
    "(when|whenever) you (take|make) a basic attack [action] [you may] either use <pool> to "
    "attack one target or "
    "attack two [different] targets <shares>",
    cost=0,
)
def _a_stronger_basic_attack(pool: PoolDice, shares: Shares) -> Effects:
    require(len(shares) == 2)
    (first, _), (second, _) = shares
    assert isinstance(first, PoolDice)
    spread = (UseOtherDice(first.dice), Act("attack", Some(all_of(Other(), Without(OneOf(Those())))), second))
    return (
        Whenever(
            (Trigger("attack", ME, when=IsAnAction("basic")),),
            (Choose(((UseOtherDice(pool.dice),), spread)),),
        ),
    )


@faces.scanner
def _a_range(words: Sequence[str], start: int) -> Iterator[Found]:
    if found := re.fullmatch("([0-9]{1,2})-([0-9]{1,2})", words[start]):
        yield Found(start + 1, 0, _between(int(found[1]), int(found[2])))


@faces.rule("<low:number> (to|through) <high:number>")
def _between(low: int, high: int) -> Condition:
    return both(Compare(ThatDie(), "at least", Number(low)), Compare(ThatDie(), "at most", Number(high)))


@faces.rule("<number> [or (<more=more|higher|above>|<less=less|lower|below>)|<more=+>]")
def _a_face(number: int, more: str = "", less: str = "") -> Condition:
    return Compare(ThatDie(), "at least" if more else "at most" if less else "exactly", Number(number))


@governed.rule("on [a|an] [(roll|result) of] <faces> (,|:) <steps>")
def _on_a_face(faces: Condition, steps: Effects) -> Effects:
    return (If(faces, steps),)


@amendment.rule("(your|the|that) basic action uses <pool> [instead]")
def _the_basic_action_uses(pool: PoolDice) -> Amend:
    return Amend(("basic",), amount=pool)


@detail.rule("taking <blank:trait>")
def _for_actions_to_be_chosen(blank: str) -> Amend:
    count = {"choose two basic actions": 2, "choose a basic action": 1, "basic action": 1}.get(
        blank.lower(), 0
    )
    require(count)
    return Amend(("boost", "hinder"), riders=(OnlyForChosen(count),))


@situation.scanner
def _situation(words: Sequence[str], start: int) -> Iterator[Found]:
    """A principle's may speak of a bonus or of status, which other words of the story never do."""
    for end, word in enumerate(words[start : start + LONGEST_STORY], start + 1):
        is_a_rule = talks_rules([word]) and not _HARMLESS_IN_A_SITUATION.fullmatch(word)
        if is_a_rule or word.lower() in (",", ";", ":", "and", "or", "then", "may", "must", "if"):
            return
        yield Found(end, 3 * STORY_COST, joined(words[start:end]))


@clause.rule("overcome <start=a|an|when|while|by|in> <situation> [and use <pool>]")
def _a_principle(start: str, situation: str, pool: PoolDice | None = None) -> Effect:
    return Act("overcome", amount=pool, riders=(InSituation(f"{start} {situation}"),))


def _using_no_trait(effects: Effects) -> Effects:
    """In a principle, `using brute force` is when it fits. A trait is in capitals, or on the sheet."""

    def change(node: Node) -> Node | None:
        if isinstance(node, Using) and node.trait.islower() and not node.trait.startswith("["):
            return InSituation(f"using {node.trait}")
        return None

    return rewritten(effects, change) if GainHeroPoints() in effects else effects


def _using_a_trait(effects: Effects) -> Effects:
    """A hero's or villain's `+1 to Overcomes using Science` is no fact of the story: the pool shows it."""

    def change(node: Node) -> Node | None:
        if isinstance(node, StoryFact) and (found := _USING_A_TITLE.fullmatch(node.text)):
            return UsesTrait(found[1])
        return None

    return rewritten(effects, change)


adapters["A"].append(_using_no_trait)
adapters["I"].append(_using_a_trait)
