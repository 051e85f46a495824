"""Challenges that a twist sets, and changes to them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Not, StoryFact
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Rider
from longbox_rules.sentinel.effects.mods.changing import ChangeTerms
from longbox_rules.sentinel.effects.mods.picking import ThoseMods
from longbox_rules.sentinel.effects.riders import Exclusive
from longbox_rules.sentinel.effects.scene.challenges import (
    AddSteps,
    AgainstAChallenge,
    ChallengeResolved,
    MarkSuccesses,
    SetChallenge,
)
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import Expiring, Span, UntilResolved, UntilTurn
from longbox_rules.sentinel.effects.values import PoolDice
from longbox_rules.sentinel.reader.categories import (
    act,
    amendment,
    clause,
    condition,
    detail,
    span,
    twist,
)
from longbox_rules.sentinel.reader.markers import Amend, Note, Revise
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.words import BOX, joined, talks_rules
from longbox_rules.sentinel.scenes.challenges import MOST_STEPS

boxes = Category[int]("boxes")
title = Category[str]("title")  # `“Plug the leak”`, `Gas Leak`
new_challenge = Category[SetChallenge]("new_challenge")

_ALSO_PLAIN = ("save", "defend", "recover", "damage")  # in a title, as in `Save the ferry`
THIS = "((this|that|the) challenge|it|this)"
DONE = "(completed|complete|resolved|overcome|finished|solved|stopped|dealt with)"
ENVIRONMENT = "environment ['s]"
_SUCCESSES = "[successful] (success|successes|overcomes? [actions?|successes]|steps?|box|boxes)"


@boxes.scanner
def _boxes(words: Sequence[str], start: int) -> Iterator[Found]:
    end = next((at for at in range(start, len(words)) if words[at] != BOX), len(words))
    if 0 < end - start <= MOST_STEPS:
        yield Found(end, 0, end - start)


@title.scanner
def _in_quotes(words: Sequence[str], start: int) -> Iterator[Found]:
    if words[start] == '"':
        end = next((at for at in range(start + 1, len(words)) if words[at] == '"'), len(words))
        if name := joined(words[start + 1 : end]).strip(" ,.!"):
            yield Found(min(end + 1, len(words)), 0, name)


@title.rule("<name>")
def _capitalised(name: str) -> str:
    return name


@twist.scanner
def _boxed_title(words: Sequence[str], start: int) -> Iterator[Found]:
    for found in _boxes(words, start):
        rest = words[found.end :]
        if (
            rest
            and not talks_rules(word for word in rest if word.lower() not in _ALSO_PLAIN)
            and BOX not in rest
            and rest[0].lower() != "timer"
        ):
            yield Found(len(words), 0, (SetChallenge(joined(rest).strip(" :"), found.value),))


@twist.rule(
    "[<steps:boxes>] timer [:|of] (<timer:boxes>|<timer:number> [turns?|rounds?])|<timer:boxes> timer"
)
@twist.rule(f"({THIS} has a|give it a) timer of <timer:number> [turns?|rounds?]")
def _its_timer(timer: int, steps: int = 0) -> Effects:
    require(0 < timer <= MOST_STEPS and not steps)
    return (Revise(SetChallenge(timer=timer)),)


@twist.rule(f"{THIS} (takes|needs|requires) <number> {_SUCCESSES} [to (complete|resolve|overcome)]")
def _its_steps(number: int) -> Effects:
    require(0 < number <= MOST_STEPS)
    return (Revise(SetChallenge(steps=number)),) if number > 1 else (Note(),)


@new_challenge.rule(
    "(a|an|the [following]) [new] [simple|timed|multi-step|<boxes>|<boxes:hyphenated>] [<title>] "
    "challenge [to the scene]"
)
def _a_challenge(boxes: int = 1, title: str = "") -> SetChallenge:
    return SetChallenge(title, boxes)


hyphenated = Category[int]("hyphenated")
for _count, _word in enumerate(("one", "two", "three", "four", "five", "six"), 1):
    hyphenated.means(
        "|".join(f"{n}-{unit}" for n in (_count, _word) for unit in ("step", "box", "success", "part")),
        _count,
    )


@new_challenge.rule(
    "<new_challenge> (called|named|titled|:|,|to) [<boxes>] (<title>|<title:colour>) [to the scene]"
)
def _called(new_challenge: SetChallenge, title: str, boxes: int = 0) -> SetChallenge:
    require(not new_challenge.name)
    return replace(new_challenge, name=title[:1].upper() + title[1:], steps=boxes or new_challenge.steps)


@new_challenge.rule(
    f"<new_challenge> [{{] [with|of|and|needing|requiring|(that|which) (takes|needs|requires)] "
    f"(<number> {_SUCCESSES}|<number:boxes>|[a] timer [of] <timer:number> [turns?|rounds?]) [}}]"
)
def _with_its_boxes(new_challenge: SetChallenge, number: int = 0, timer: int = 0) -> SetChallenge:
    require(0 < number + timer <= MOST_STEPS)
    return replace(new_challenge, steps=number or new_challenge.steps, timer=timer or new_challenge.timer)


@clause.rule("[you] (adds?|creates?|introduces?|starts?|begins?|sets?) <new_challenge>")
def _set(new_challenge: SetChallenge) -> Effect:
    return new_challenge


@twist.rule(
    "[new] challenge : [<boxes>] <colour> [{ (<boxes>|<boxes:number> [success|successes|steps?]) }|<boxes>]"
)
def _labelled(colour: str, boxes: int = 1) -> Effects:
    require(0 < boxes <= MOST_STEPS)
    return (SetChallenge(colour, boxes),)


@clause.rule(
    f"[you] <verb=adds?|marks?|removes?|erases?|unchecks?|undo> [off] (a|an|<number>) [<more=more|"
    f"additional|extra>] "
    f"[of the] <unit={_SUCCESSES}> (to|on|from|of|in) "
    "((a|an|any|one|the) [active|current|open|ongoing] challenge [in the scene]|[the] <title> "
    "[challenge]|(the [<owner:name> 's]|<owner=your>) [deactivating] challenge)"
)
def _mark(verb: str, unit: str, number: int = 1, title: str = "", owner: str = "", more: str = "") -> Effect:
    if verb.startswith("add") and (more or unit.startswith(("box", "step"))):
        require(not (more and unit.startswith("success")))  # which could be more marked, or more needed
        return AddSteps(number, title)
    return MarkSuccesses(number if verb.startswith(("add", "mark")) else -number, title, own=bool(owner))


@condition.rule(f"[the] <title> [challenge] (is|was|has) [<no=not>] [yet|already] [been] {DONE}")
def _is_resolved(title: str, no: str = "") -> Condition:
    return Not(ChallengeResolved(title)) if no else ChallengeResolved(title)


@condition.rule(f"<fact=the challenge (from|in) scene <number> (was|has been|is) [not] {DONE}>")
def _of_another_scene(fact: str, number: int) -> Condition:
    return StoryFact(fact)


@amendment.rule("<made> (is|are|remains?|stays?) <lasting> <span>")
def _persistent_for_a_span(made: Amend, lasting: tuple[Rider, ...], span: Span) -> Amend:
    otherwise = Lasting(span, (ChangeTerms(ThoseMods(), True, Exclusive() in lasting),))
    return replace(made, riders=(*lasting, Expiring(span)), otherwise=otherwise)


span.means("until the heroes (complete|resolve|overcome|finish) (this|that|the) challenge", UntilResolved())


detail.means(
    "(against|on) (a|an|one|any) [active|open|ongoing] challenge [in the scene]|"
    "one of the [remaining|active] (challenges|obstacles) [in the scene|<story>]",
    Amend(("overcome",), riders=(AgainstAChallenge(),)),
)

span.means(f"until [the (start|beginning) of] the (next {ENVIRONMENT}|{ENVIRONMENT} next) turn", UntilTurn())
span.means(f"until the end of the (next {ENVIRONMENT}|{ENVIRONMENT} next) turn", UntilTurn(edge="end"))


@act.rule("overcome (a|an|one|any) [active|open|ongoing] challenge [in the scene] (using|with) <pool>")
def _overcome_one(pool: PoolDice) -> Effect:
    return Act("overcome", amount=pool, riders=(AgainstAChallenge(),))
