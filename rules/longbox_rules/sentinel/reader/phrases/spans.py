"""How long something lasts."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.flow import If, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Filter, Selector
from longbox_rules.sentinel.effects.mods.picking import Holders, Mods, ThoseMods
from longbox_rules.sentinel.effects.riders import UntilNextTurn
from longbox_rules.sentinel.effects.selectors import ME, Those
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import (
    Expiring,
    NextTime,
    RestOfScene,
    Span,
    UntilResolved,
    UntilTurn,
    UntilZoneChanges,
    WhileMod,
)
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import amendment, detail, span, who
from longbox_rules.sentinel.reader.markers import Amend
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.sentences import governed

whose = Category[Selector]("whose")  # `your`, `that target's`

_WHILE = "(while|[for] (as|so) long as)"
_DONE = "(is|has been) (completed|complete|resolved|overcome|finished|solved|dealt with)"

whose.means("your", ME)
whose.means("their|its|his|her", Those())


@whose.rule("<who> ('s|')")
def _whose(who: Selector) -> Selector:
    return who


@span.rule("(until|till) [the (start|beginning) of|<end=the end of>] <whose> next turn")
@span.rule("<end=through> <whose> next turn")
def _until_a_turn(whose: Selector, end: str = "") -> Span:
    return UntilTurn(whose, "end" if end else "start")


span.means("for (one|a|1) [full] round|until you next act|until you act again", UntilTurn())
span.means("(until the end|for the rest) of (this|your|the) turn", UntilTurn(ME, "end", "this"))
span.means(
    "(for the (rest|remainder|duration)|until the end) of (the|this) (scene|fight|battle)|"
    "until (the|this) scene (ends|is over)|for (the|this) [whole|entire] scene|from now on",
    RestOfScene(),
)
span.means(
    "until the scene [tracker] (changes zones?|(reaches|enters|moves (to|into)) the next zone)|"
    "until the (next zone|zone changes)|for the rest of (this|the [current]) zone",
    UntilZoneChanges(),
)
span.means(
    f"until (this|that|the) challenge {_DONE}|"
    f"{_WHILE} (this|that|the) challenge ((is|remains) (active|open|unresolved|in play)|remains|lasts)",
    UntilResolved(),
)


@span.rule(f"until [the] <name> [challenge] {_DONE}")
def _until_resolved(name: str) -> Span:
    return UntilResolved(name)


@span.rule(
    f"{_WHILE} <mods> (lasts?|remains?|persists?|exists?|"
    "(is|are|remains?) (active|in (play|effect|place)|on <who>))"
)
@span.rule(f"{_WHILE} <who> (has|have|holds?|keeps?) <mods>")
@span.rule("until (<mods> (is|are) (removed|gone|destroyed|spent|used)|<who> (removes?|loses?) <mods>)")
def _while_a_mod_lasts(mods: Mods, who: Selector = ME) -> Span:
    require(isinstance(mods, ThoseMods))
    return WhileMod(mods)


@who.rule("([the|that|a|any] <group> (with|(that|who) (has|have))|whoever has|the (holder|bearer) of) <mods>")
def _holders(mods: Mods, group: Filter | None = None) -> Selector:
    require(isinstance(mods, ThoseMods))
    return Holders(mods)


@governed.rule("<span> [,|:] (<steps>|<steps:sentence>)", cost=0.25)
def _span_first(span: Span, steps: Effects) -> Effects:
    acts = [each for each in steps if isinstance(each, Act)]
    if len(acts) == len(steps):
        return tuple(amended(each, _expiring(span)) for each in acts)
    require(all(map(_can_last, steps)))
    return (Lasting(span, steps),)


@governed.rule("<steps:run> <span>")
def _span_last(steps: Effects, span: Span) -> Effects:
    """In `Attack and ignore damage until your next turn`, only the last can be what lasts."""
    first = max((place + 1 for place, each in enumerate(steps) if not _can_last(each)), default=0)
    require(steps[first:])
    return (*steps[:first], Lasting(span, steps[first:]))


@governed.rule("the next time [that] <trigger> [this scene] [,] <steps>")
def _next_time(trigger: tuple[Trigger, ...], steps: Effects) -> Effects:
    require(all(each.event != "called" for each in trigger))
    return (Lasting(NextTime(), (Whenever(trigger, steps),)),)


def _can_last(effect: Effect) -> bool:
    if isinstance(effect, If):
        return all(map(_can_last, effect.then + effect.otherwise))
    if isinstance(effect, Together):
        return all(each.can_last() for each in effect.effects)
    return isinstance(effect, Whenever) or effect.can_last()


@detail.rule("<span>", cost=3)
def _expiring(span: Span) -> Amend:
    if span == UntilTurn():
        return Amend(("boost", "hinder", "defend"), riders=(UntilNextTurn(),))
    return Amend(("boost", "hinder"), riders=(Expiring(span),))


@amendment.rule("<made> (lasts?|remains?|persists?|stays?) <span>")
def _mod_lasts(made: Amend, span: Span) -> Amend:
    return replace(made, riders=_expiring(span).riders)
