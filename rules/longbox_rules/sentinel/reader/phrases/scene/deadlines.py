"""What a twist leaves for later, and what follows if its challenge is not resolved in time."""

from dataclasses import replace

from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.scene.challenges import (
    SetChallenge,
)
from longbox_rules.sentinel.effects.scene.later import (
    ChallengeEnds,
    EnvironmentTurn,
    Later,
    Occasion,
    RoundEnd,
    Tell,
    TheirDefeat,
    TheirTurn,
    TimeUp,
    ZoneReached,
)
from longbox_rules.sentinel.effects.standing.spans import Span, UntilResolved
from longbox_rules.sentinel.model.sheet import Zone
from longbox_rules.sentinel.reader.categories import (
    span,
    twist,
)
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.scene.challenges import DONE, ENVIRONMENT, THIS
from longbox_rules.sentinel.reader.phrases.scene.tracker import TRACKER
from longbox_rules.sentinel.scenes.challenges import MOST_STEPS

deadline = Category[Later]("deadline")  # `before the next environment turn`
occasion = Category[Later]("occasion")  # `on each environment turn`
outcome = Category[Effects]("outcome")

deadline.means(
    f"(before|by|on) [the (start|beginning|end) of] the (next {ENVIRONMENT}|{ENVIRONMENT} next) turn",
    Later(EnvironmentTurn()),
)
deadline.means("(before|by) (the end of (the|this) round|the next round)", Later(RoundEnd()))
deadline.means("(before|by) the end of the next round", Later(RoundEnd(), times=2))
deadline.means("in time", Later(ChallengeEnds("triggered")))
deadline.means("(before|by) the end of the scene", Later(TimeUp()))


@deadline.rule(f"(in|within|after) <number> (rounds?|[{ENVIRONMENT}] turns?)")
def _within(number: int) -> Later:
    require(number)
    return Later(EnvironmentTurn(), times=number)


moment = Category[Occasion]("moment")  # `the tracker runs out`
moment.means(
    f"({TRACKER}|the scene) ((reaches|enters|moves (to|into)) the next zone|changes zones?)", ZoneReached()
)
moment.means(
    f"{TRACKER} (runs out|ends|(reaches|hits) (out|(the|its) (end|(last|final) (space|box))))|the scene ends",
    TimeUp(),
)
moment.means("(the|its) timer (runs out|expires|ends|is (up|filled|full))", ChallengeEnds("triggered"))


@moment.rule(f"({TRACKER}|the scene) (reaches|enters|hits|turns|moves (to|into)) <zones>")
def _reaches(zones: tuple[Zone, ...]) -> Occasion:
    return ZoneReached(zones[0])


@deadline.rule("(before|by the time|when) <moment>")
@occasion.rule("(when|once|if) <moment>")
def _at(moment: Occasion) -> Later:
    return Later(moment)


_AT = "(on|during|at the (start|beginning|end) of)"
occasion.means(
    f"([{_AT}] (each|every) [subsequent|following] {ENVIRONMENT} turn|{_AT} each of the {ENVIRONMENT} "
    f"turns) "
    "[after (this|that) [one]|thereafter|from now on]",
    Later(EnvironmentTurn(), repeats=True),
)
occasion.means(f"{_AT} the (next {ENVIRONMENT}|{ENVIRONMENT} next) turn", Later(EnvironmentTurn()))
occasion.means("[at the (start|beginning|end) of] (each|every) round", Later(RoundEnd(), repeats=True))
occasion.means("at the end of the next round", Later(RoundEnd(), times=2))
occasion.means("at the (end of (the|this)|(start|beginning) of the next) round", Later(RoundEnd()))
occasion.means(
    f"(when|once|if|after) ({THIS} (is|has been) [successfully] {DONE}|the heroes (succeed|"
    f"(complete|resolve|overcome) {THIS}))",
    Later(ChallengeEnds("resolved")),
)
occasion.means("on (its|their|each of (its|their)) turns?", Later(TheirTurn(), repeats=True))
occasion.means(
    "(if|when|once) ((that|the|this) (lieutenant|minion)|it) is [ever] (destroyed|defeated|knocked out)",
    Later(TheirDefeat()),
)


span.means(
    f"(that|while|as long as|in which) {THIS} (is|remains|goes) (uncompleted|incomplete|unfinished|"
    f"not {DONE})",
    UntilResolved(),
)


@occasion.rule("<span> <occasion>|<occasion> <span>")
def _for_a_span(span: Span, occasion: Later) -> Later:
    require(occasion.repeats)
    return replace(occasion, span=span)


@outcome.rule("[then] <steps>")
def _rules(steps: Effects) -> Effects:
    return steps


@outcome.rule("<steps:run> [,] and <colour>", cost=4)
def _rules_and_story(steps: Effects, colour: str) -> Effects:
    require(colour.startswith("the "))
    return (*steps, Tell(colour))


@outcome.rule("<colour> [(:|,|and|, and|;) <steps>]")
def _story(colour: str, steps: Effects = ()) -> Effects:
    return (Tell(colour), *steps)


@outcome.rule("<outcome:twist>", cost=2)
def _in_a_twists_words(outcome: Effects) -> Effects:
    return outcome


@twist.rule("<occasion> (,|:) <outcome>|<outcome:steps> <occasion>", cost=0)
def _later(occasion: Later, outcome: Effects) -> Effects:
    return (replace(occasion, effects=outcome),)


@twist.rule(
    f"(if [{THIS} (is|has)] not [been] {DONE}|if {THIS} (is still|remains) (active|open|incomplete|"
    f"uncompleted)|"
    f"unless {THIS} is {DONE}|"
    f"if the heroes (do not|fail to) (complete|resolve|overcome|finish) {THIS}) <deadline> [,] <outcome>",
    cost=0,
)
def _unless_resolved(deadline: Later, outcome: Effects) -> Effects:
    return (replace(deadline, effects=outcome, span=UntilResolved()),)


@twist.rule(f"if <moment> (before {THIS} (is|has been) {DONE}|first) , <outcome>")
def _if_it_comes_first(moment: Occasion, outcome: Effects) -> Effects:
    return _unless_resolved(Later(moment), outcome)


@twist.rule(
    f"if (no (hero|one)|nobody) (completes|resolves|overcomes|finishes) {THIS} <deadline> [,] <outcome>",
    cost=0,
)
def _if_nobody_does(deadline: Later, outcome: Effects) -> Effects:
    return _unless_resolved(deadline, outcome)


@twist.rule(
    f"<occasion> , (if {THIS} (is|has) not [yet] [been] {DONE}|unless {THIS} (is|"
    f"has been) {DONE}) , <outcome>",
    cost=-2,
)
def _each_time_until_resolved(occasion: Later, outcome: Effects) -> Effects:
    return _unless_resolved(occasion, outcome)


@twist.rule("<occasion> , <outcome:run> <span>|<span> , <outcome:run> <occasion>", cost=-1)
def _later_for_a_span(occasion: Later, outcome: Effects, span: Span) -> Effects:
    return _later(_for_a_span(span, occasion), outcome)


@twist.rule("if (the heroes|they) (do not|fail to|cannot) <colour:story> <deadline> , <outcome>")
def _unless_the_heroes_act(colour: str, deadline: Later, outcome: Effects) -> Effects:
    """The GM marks it when it is done, by whatever means."""
    return (SetChallenge(colour[:1].upper() + colour[1:]), *_unless_resolved(deadline, outcome))


@twist.rule(
    "<colour> (requires|takes|needs) (an|a|<number>) [successful] overcomes? [actions?] "
    "[<deadline> [,] or [else] <outcome>]"
)
def _in_prose(colour: str, number: int = 1, deadline: Later | None = None, outcome: Effects = ()) -> Effects:
    require(0 < number <= MOST_STEPS)
    return (SetChallenge("", number), *(_unless_resolved(deadline, outcome) if deadline else ()))
