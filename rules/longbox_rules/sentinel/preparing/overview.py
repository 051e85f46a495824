"""A prepared scene in plain lines: a line for each foe and challenge, and what needs seeing to."""

from collections.abc import Iterator

from longbox_rules.core.english import counted, listed, quoted
from longbox_rules.core.names import fold, nearest
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ChallengePlan, FoePlan, ScenePlan
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.model.tracker import parse_tracker
from longbox_rules.sentinel.scenes.difficulty import rate
from longbox_rules.sentinel.sheets.pasted import bonuses_text, group_text
from longbox_rules.sentinel.sheets.text import contents
from longbox_rules.sentinel.stat_blocks.pasted_challenges import clocks_text, steps_text

USUAL_PARTY = 4  # what a scene is rated for while the table has no heroes


def _placing(part: FoePlan | ChallengePlan) -> list[str]:
    unseen = f"after {part.after}" if part.after else "hidden" * part.hidden
    return [unseen, part.location and f"at {part.location}"]


def planned_foe_line(foe: FoePlan) -> str:
    sheet = foe.sheet
    if sheet.dice:
        what = [
            group_text(sheet.dice, sheet.count),
            bonuses_text(sheet.bonuses),
            *(each.name for each in sheet.abilities),
        ]
    else:
        what = [contents(sheet)]
    tags = [sheet.kind, "ally" * foe.ally, "threat" * foe.threat, *_placing(foe)]
    return f"{sheet.name} ({', '.join(filter(None, tags))}): {', '.join(filter(None, what))}"


def planned_challenge_line(plan: ChallengePlan) -> str:
    steps = steps_text(plan) if plan.solutions else counted(plan.steps, "success", "successes")
    tags = ", ".join(filter(None, ["challenge", *_placing(plan)]))
    return f"{plan.name} ({tags}): {', '.join(filter(None, [steps, clocks_text(plan)]))}"


def part_lines(plan: ScenePlan) -> list[str]:
    lines = [*map(planned_foe_line, plan.foes), *map(planned_challenge_line, plan.challenges)]
    texts = {"Read aloud": plan.intro, "Notes": plan.notes}
    return lines + [f"{what}: {counted(len(text.split()), 'word')}" for what, text in texts.items() if text]


def expected_party(state: SentinelState) -> int:
    return len(state.team or state.heroes) or USUAL_PARTY


def rating_line(state: SentinelState, plan: ScenePlan) -> str:
    return rate(plan, expected_party(state)).describe()


def faults_in(plan: ScenePlan) -> Iterator[str]:
    """Said now, rather than when the table is waiting for the scene to start."""
    try:
        parse_tracker(plan.tracker)
    except Refusal as refusal:
        yield str(refusal)
    if len(places := [each.name for each in plan.foes if each.sheet.kind == "environment"]) > 1:
        yield f"A scene has one environment, and this has {listed(places)}. Remove all but one."
    if names := [each.name for each in plan.foes if each.dice_assumed]:
        yield f"These still have the dice that I assumed: {listed(names, most=12)}."
    yield from _faults_in_after(plan)


def _faults_in_after(plan: ScenePlan) -> Iterator[str]:
    """Only warnings, since the GM can add the missing challenge in play."""
    # Each way to write an `after`, and the challenge that it means.
    named = {
        name: each
        for each in plan.challenges
        for name in (each.name, *(f"{each.name}: {way}" for way in each.solutions))
    }
    meant = {fold(name): each for name, each in named.items()}
    waiting = [(each.name, each.after) for each in plan.challenges]
    for name, after in waiting + [(each.sheet.name, each.after) for each in plan.foes]:
        if after and fold(after) not in meant:
            near = nearest(after, named)
            others = [each for each in named if named[each].name != name]
            advice = f" Did you mean {near}?" if near else f" There is {listed(others)}." * bool(others)
            yield f"{name} comes after {quoted(after)}, but the scene has no such challenge.{advice}"
    for challenge in plan.challenges:
        earlier = meant.get(fold(challenge.after))
        for _ in plan.challenges:
            if earlier and earlier is not challenge:
                earlier = meant.get(fold(earlier.after))
        if earlier is challenge:
            yield f"{challenge.name} can never be unlocked, because its `after` leads back to it."
