"""An Overcome whose successes change after others have worked on its challenge (p. 162)."""

from collections.abc import Iterator

from longbox_rules.sentinel.actions.overcome import reach_goal, successes_earned
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.model.record import Action, Step
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.scenes.challenges import waits_for

EXTRA = "extra"


def challenge_of(state: SentinelState, step: Step) -> Challenge | None:
    return state.challenges.get(step.goal.challenge or 0) if step.goal else None


def _solution(step: Step) -> tuple[int | None, str] | None:
    return (step.goal.challenge, step.goal.solution) if step.goal else None


def _spares(state: SentinelState, step: Step) -> Iterator[tuple[Action, Step]]:
    """Other Overcomes of the same solution, once for each success that found no box left."""
    for action in state.actions.values():
        for other in action.steps:
            if other is not step and _solution(other) == _solution(step):
                yield from [(action, other)] * (successes_earned(action, other) - other.successes)


def is_needless(state: SentinelState, step: Step) -> bool:
    """Whether its challenge is closed, and would be without it."""
    challenge = challenge_of(state, step)
    if challenge is None:
        return bool(step.goal and step.goal.challenge)
    spare = [action for action, _ in _spares(state, step) if not action.extra_taken]
    return not challenge.is_open and len(spare) >= step.successes


def count_successes(play: SentinelPlay, action: Action, step: Step) -> None:
    state, challenge = play.state, challenge_of(play.state, step)
    if challenge is None:
        reach_goal(play, action, step)
        return
    earned = successes_earned(action, step)
    _make_up_from_spares(play, challenge, step, step.successes - earned)
    begun = [
        each
        for each in state.challenges_in(challenge.channel)
        if (each.ticks or any(each.successes.values())) and not waits_for(state, each)
    ]
    reach_goal(play, action, step)
    for each in begun:
        if waits_for(state, each):
            conflict = f"{each.name} has moved on since it opened, and now waits for {challenge.name} again."
            leave_to_gm(play, conflict, challenge.id, each.id)
    if challenge.triggered and challenge.solved_by is None and earned > step.successes:
        leave_to_gm(play, f"{challenge.name} was triggered before this success was counted.", challenge.id)


def _make_up_from_spares(play: SentinelPlay, challenge: Challenge, step: Step, lost: int) -> None:
    """A 12+ that needed only one box takes the one that is given up."""
    for action, other in list(_spares(play.state, step))[: max(lost, 0)]:
        step.successes -= 1
        other.successes += 1
        name = play.state.public_label(other.actor)
        play.fact(f"{challenge.describe()}, still: {name}'s success covers that step.", challenge.id)
        offers = [
            each for each in play.state.prompts.values() if (each.topic, each.subject) == (EXTRA, action.id)
        ]
        play.close_prompts(offers.__contains__)
        if action.extra_taken:
            conflict = f"{name}'s 12+ has now marked a second step, and has already brought an extra."
            leave_to_gm(play, conflict, action.actor)
