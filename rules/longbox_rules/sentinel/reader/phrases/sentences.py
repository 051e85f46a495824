"""How clauses make a sentence: what each `if`, `may` and `or` governs.

An `if` or a `may` governs the rest of its sentence, up to a semicolon. An `or` is between the clause
before it and all that follows, up to a `then` or a `, and`.
"""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Doubles, Not, StoryFact, Succeeded
from longbox_rules.sentinel.effects.flow import Choose, ForEach, If, May, Select
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector
from longbox_rules.sentinel.effects.selectors import ME, Every
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.reader.categories import clause, opening, sentence, steps
from longbox_rules.sentinel.reader.markers import IfYouDo, Otherwise
from longbox_rules.sentinel.reader.parser import Category, require

run = Category[Effects]("run")  # clauses joined by `and`
choice = Category[Effects]("choice")  # a run that ends in an either/or
governed = Category[Effects]("governed")  # a run that ends in an `if` or a `may`

_AND = "(and|,|, and|to|in order to)"


@sentence.rule("[then|finally|afterwards?|in addition|however|and] <steps>|{ <steps> }", cost=0)
@opening.rule("<steps:sentence>", cost=3)
@steps.rule("<steps:run>|<steps:choice>|<steps:governed>", cost=0)
def _steps(steps: Effects) -> Effects:
    return steps


@sentence.rule("<first:steps> ; [and|then] <more:sentence>")
@steps.rule(
    "(<first:run>|<first:choice>) [,] [and] then <more:steps>|<first:choice> , and <more:steps>", cost=0.5
)
def _one_after_another(first: Effects, more: Effects) -> Effects:
    return first + more


@run.rule(f"<clause> [<joint={_AND}> <more:run>]")
@choice.rule(f"<clause> <joint={_AND}> <more:choice>")
@governed.rule("<clause> <joint=and|, and|[,] [and] then> <more:governed>", cost=0.25)
def _and(clause: Effect, more: Effects = (), joint: str = "") -> Effects:
    """The joint is named so that a loose parse can't do without its comma, and cut any phrase in two."""
    return (clause, *more)


@run.rule("<clause> { <more:run> }")
def _with_an_aside(clause: Effect, more: Effects) -> Effects:
    return (clause, *more)


@choice.rule("<clause> [,] or <last:run>")
def _or(clause: Effect, last: Effects) -> Effects:
    return (Choose(((clause,), last)),)


@choice.rule("[you] either <first:run> [,] or <last:run>")
def _either(first: Effects, last: Effects) -> Effects:
    return (Choose((first, last)),)


@choice.rule("[[you] either] <first:clause> , [or] <second:clause> [,] or <last:run>")
def _one_of_three(first: Effect, second: Effect, last: Effects) -> Effects:
    return (Choose(((first,), (second,), last)),)


@governed.rule("[you] (may|can) [then|first|choose to] <steps>", cost=0.5)
def _may(steps: Effects) -> Effects:
    return (May(steps),)


@governed.rule("(if|while|as long as) <condition> [<pause=,|then|, then>] <steps>", cost=0.5)
def _if(condition: Condition, steps: Effects, pause: str | None = None) -> Effects:
    # Only a comma tells where words of the story end.
    require(pause is not None or not condition.find(StoryFact))
    return (If(condition, steps),)


@governed.rule("<clause> (if|while|as long as) <condition>", cost=2)
def _trailing_if(clause: Effect, condition: Condition) -> Effects:
    require(not (clause == Act("overcome") and isinstance(condition, StoryFact)))  # it is a principle
    return (If(condition, (clause,)),)


@governed.rule("<first:clause> and <second:clause> (if|while|as long as) <condition>", cost=1.9)
def _trailing_if_of_two_rules(first: Effect, second: Effect, condition: Condition) -> Effects:
    """Of two standing rules with no comma between them, it governs both."""
    require(isinstance(first, Whenever) and isinstance(second, Whenever))
    return (If(condition, (first, second)),)


@governed.rule("<first:clause> , and <second:clause> (if|while|as long as) <condition>", cost=1.8)
def _trailing_if_of_the_second(first: Effect, second: Effect, condition: Condition) -> Effects:
    require(isinstance(first, Whenever) and isinstance(second, Whenever))
    return (first, If(condition, (second,)))


@governed.rule("unless <condition> , <steps>|<steps:run> unless <condition>")
def _unless(condition: Condition, steps: Effects) -> Effects:
    return (If(Not(condition), steps),)


@governed.rule("(on|with) <what=doubles|a success|a failure> [,|:] <steps>")
def _on(what: str, steps: Effects) -> Effects:
    tests = {"doubles": Doubles(), "a success": Succeeded(), "a failure": Not(Succeeded())}
    return (If(tests[what], steps),)


@governed.rule("(otherwise|if not) <steps>")
def _otherwise(steps: Effects) -> Effects:
    return (Otherwise(steps),)


@governed.rule("if (you|it|they) (do|does) [so] , <steps>", cost=0)
def _if_you_do(steps: Effects) -> Effects:
    return (IfYouDo(steps),)


@governed.rule("for (each|every) <group> , <steps>")
def _for_each(group: Filter, steps: Effects) -> Effects:
    return (ForEach(Every(group), steps),)


@sentence.rule("[however] (when|whenever|after|each time [after]|any time) <trigger> [<pause=,>] <steps>")
def _whenever(trigger: tuple[Trigger, ...], steps: Effects, pause: str | None = None) -> Effects:
    require(pause is not None or not any(each.find(StoryFact) for each in trigger))
    return (Whenever(trigger, steps),)


@sentence.rule("<steps> (when|whenever|each time) <trigger>", cost=12)
def _trigger_last(steps: Effects, trigger: tuple[Trigger, ...]) -> Effects:
    require(all(each.event != "called" for each in trigger))
    return _whenever(trigger, steps)


@opening.rule("<steps> if <trigger>", cost=12)
def _if_it_happens_last(steps: Effects, trigger: tuple[Trigger, ...]) -> Effects:
    require(not any(each.find(Whenever) for each in steps) and all(each.by != ME for each in trigger))
    return _trigger_last(steps, trigger)


@opening.rule("if <trigger> [<pause=,>] <steps>")
def _if_it_happens(trigger: tuple[Trigger, ...], steps: Effects, pause: str | None = None) -> Effects:
    require(all(each.event != "called" for each in trigger))
    return _whenever(trigger, steps, pause)


@clause.rule("you <clause>", cost=6)
def _said_of_you(clause: Effect) -> Effect:
    return clause


@governed.rule("<first:run> <span> [,] and <more:run>", cost=2)
def _lasting_and_more(first: Effects, span: Span, more: Effects) -> Effects:
    require(all(isinstance(each, Whenever) for each in first))
    return (Lasting(span, first), *more)


@clause.rule("(select|choose|pick) <who>")
def _select(who: Selector) -> Effect:
    return Select(who)
