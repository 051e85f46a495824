"""Challenges: simple, multi-step, with several solutions, linked, timed or doomsday (pp. 161-164)."""

import re

from longbox_rules.core.names import clean_name, find, fold, lookup, without_detail
from longbox_rules.core.refusal import Refusal, listed, quoted, require_range
from longbox_rules.sentinel.cast import terms
from longbox_rules.sentinel.clock import advance_tracker
from longbox_rules.sentinel.scene import Challenge, Scene
from longbox_rules.sentinel.sheet import ChallengePlan
from longbox_rules.sentinel.sheets.checks import checked_text
from longbox_rules.sentinel.state import Move, SentinelPlay, SentinelState

MOST_CHALLENGES = 30
MOST_STEPS = 20
MOST_SOLUTIONS = 6
UNSEEN_CHALLENGE = "something yet to happen"  # a player's view has this for an `after` that is a secret


def known_challenges(play: SentinelPlay) -> list[Challenge]:
    return [each for each in play.state.challenges_in(play.channel) if play.is_gm or not each.plan.hidden]


def challenge_named(typed: str, challenges: list[Challenge]) -> tuple[Challenge, str | None] | None:
    """Read `Blast door` or `Blast door: hack it`."""
    typed = without_detail(typed)
    if whole := lookup(typed, challenges, lambda each: each.name):
        return whole, None
    name, colon, way = typed.rpartition(":")
    if colon and (challenge := lookup(name, challenges, lambda each: each.name)):
        return challenge, find(way, challenge.plan.solutions, f"way to resolve {challenge.name}")
    return None


def _required(play: SentinelPlay, typed: str) -> tuple[Challenge, str | None]:
    challenges = known_challenges(play)
    return challenge_named(typed, challenges) or (
        find(typed, challenges, "challenge", lambda c: c.name),
        None,
    )


def solution_meant(challenge: Challenge, way: str | None) -> str:
    begun = [each for each, count in challenge.successes.items() if count]
    candidates = [way] if way else begun if len(begun) == 1 else list(challenge.solutions)
    if len(candidates) > 1:
        raise Refusal(f"Say which way: {listed((f'{challenge.name}: {each}' for each in candidates), 'or')}.")
    return candidates[0]


def waits_for(state: SentinelState, challenge: Challenge) -> Challenge | None:
    """The challenge that has to be resolved before this one."""
    after = fold(challenge.plan.after)
    for other in state.challenges_in(challenge.channel) if after else ():
        if after == fold(other.name):
            return other if other.solved_by is None else None
        for way in other.plan.solutions:
            if after == fold(f"{other.name}: {way}"):
                return None if other.solved_by == way else other
    return None


def is_locked(state: SentinelState, challenge: Challenge) -> bool:
    return challenge.plan.after == UNSEEN_CHALLENGE or waits_for(state, challenge) is not None


def is_due(state: SentinelState, challenge: Challenge) -> bool:
    """Whether its consequence has come: by its own timer, or else when the tracker runs out."""
    scene = state.scenes.get(challenge.channel)
    out_of_time = bool(scene and scene.tracker and scene.tracker.run_out) and not is_locked(state, challenge)
    return challenge.solved_by is None and (challenge.triggered or out_of_time)


def takes_turns(state: SentinelState, challenge: Challenge) -> bool:
    plan = challenge.plan
    ticking = plan.timer is not None or plan.doomsday is not None
    return ticking and challenge.is_open and not plan.hidden and not is_locked(state, challenge)


def mark_successes(play: SentinelPlay, challenge: Challenge, way: str, change: int) -> int:
    """Returns how many were really marked or rubbed out."""
    state = play.state
    locked = [each for each in state.challenges_in(challenge.channel) if waits_for(state, each)]
    before = challenge.successes.get(way, 0)
    challenge.successes[way] = min(max(before + change, 0), challenge.solutions[way])
    play.fact(f"{challenge.describe()}.", challenge.id)
    for unlocked in (each for each in locked if not waits_for(state, each)):
        unlocked.plan.hidden = False
        _join_round(state, unlocked)
        play.fact(f"{unlocked.describe()}.", unlocked.id, lead="Now open:")
    return challenge.successes[way] - before


def take_turn(play: SentinelPlay, scene: Scene, challenge: Challenge) -> None:
    plan, tracker = challenge.plan, scene.tracker
    if plan.timer is not None:
        challenge.ticks += 1
        if challenge.triggered:
            play.fact(plan.consequence, challenge.id, lead=f"{challenge.name} is triggered!", tone="bad")
        else:
            play.fact(f"{challenge.describe()}.", challenge.id)
    if plan.doomsday is not None and tracker:
        play.fact(f"{challenge.name} hurries the scene on.", challenge.id)
        if isinstance(plan.doomsday, int):
            advance_tracker(play, scene, plan.doomsday)
        else:
            advance_tracker(play, scene, tracker.boxes_until("red" if plan.doomsday == "red" else None) or 1)


def add_challenge(play: SentinelPlay, plan: ChallengePlan) -> Challenge:
    state, here = play.state, play.state.challenges_in(play.channel)
    if len(here) >= MOST_CHALLENGES:
        raise Refusal(f"A scene can have {MOST_CHALLENGES} challenges. Make room with /challenge remove.")
    if any(fold(each.name) == fold(plan.name) for each in here):
        raise Refusal(f"There is already a challenge called {plan.name}. Choose another name.")
    challenge = Challenge(id=state.new_id(), channel=play.channel, plan=plan.model_copy(deep=True))
    state.challenges[challenge.id] = challenge
    _join_round(state, challenge)
    return challenge


def _join_round(state: SentinelState, challenge: Challenge) -> None:
    """Like any newcomer, a timer first ticks next round (ruling 9)."""
    scene = state.scenes.get(challenge.channel)
    if scene and scene.acted and challenge.id not in scene.acted:
        scene.acted.append(challenge.id)


class AddChallenge(Move):
    name: str
    steps: int = 1
    solutions: str | None = None  # `hack it, smash it x2`
    timer: int | None = None
    doomsday: str | None = None  # boxes a turn, `zone` or `red`
    after: str | None = None
    consequence: str | None = None
    location: str | None = None
    hidden: bool = False

    def run(self, play: SentinelPlay) -> None:
        if self.hidden:
            play.require_appointed_gm("hide a challenge")
        play.require_gm("add a challenge")
        steps = require_range("The number of steps", self.steps, 1, MOST_STEPS)
        plan = ChallengePlan(
            name=clean_name(self.name),
            steps=steps,
            solutions=self._solutions(steps),
            timer=None if self.timer is None else require_range("The timer", self.timer, 1, MOST_STEPS),
            consequence=checked_text(self.consequence or "", "The consequence"),
            location=clean_name(self.location) if self.location else "",
            hidden=self.hidden,
        )
        if self.doomsday:
            speed = find(self.doomsday, ("1", "2", "3", "4", "zone", "red"), "doomsday speed")
            plan.doomsday = int(speed) if speed.isdecimal() else "zone" if speed == "zone" else "red"
        if self.after:
            earlier, way = _required(play, self.after)
            plan.after = f"{earlier.name}: {way}" if way else earlier.name
        challenge = add_challenge(play, plan)
        play.title("A hidden challenge" if self.hidden else "A new challenge", challenge.id)
        play.fact(f"{challenge.describe()}.", challenge.id)

    def _solutions(self, steps: int) -> dict[str, int]:
        solutions = {}
        for term in terms((self.solutions or "")[:1000], []):
            counted = re.fullmatch(r"(.+) [x×] ?([0-9]{1,3})", term, re.IGNORECASE)
            needed = require_range(
                f"The steps of {quoted(term)}", int(counted[2]) if counted else steps, 1, MOST_STEPS
            )
            solutions[clean_name(counted[1] if counted else term)] = needed
        require_range("The number of solutions", len(solutions), 0, MOST_SOLUTIONS)
        return solutions


class MarkChallenge(Move):
    name: str
    successes: int | None = None
    timer: int | None = None

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("mark a challenge by hand")
        challenge, way = _required(play, self.name)
        play.title(f"{challenge.name} is marked by hand", challenge.id)
        if self.timer is not None:
            if challenge.plan.timer is None:
                raise Refusal(f"{challenge.name} has no timer.")
            challenge.ticks = min(max(challenge.ticks + self.timer, 0), challenge.plan.timer)
        if self.timer is None or self.successes:
            mark_successes(play, challenge, solution_meant(challenge, way), self.successes or 1)
        else:
            play.fact(f"{challenge.describe()}.", challenge.id)


class RevealChallenge(Move):
    name: str

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("reveal a challenge")
        challenge, _ = _required(play, self.name)
        if not challenge.plan.hidden:
            raise Refusal(f"{challenge.name} is not hidden.")
        challenge.plan.hidden = False
        _join_round(play.state, challenge)
        play.title("A new challenge", challenge.id)
        play.fact(f"{challenge.describe()}.", challenge.id)


class RemoveChallenge(Move):
    name: str

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("remove a challenge")
        challenge, _ = _required(play, self.name)
        play.audience = "gms" if challenge.plan.hidden else "all"
        del play.state.challenges[challenge.id]
        play.title(f"{challenge.name} is removed", challenge.id)
