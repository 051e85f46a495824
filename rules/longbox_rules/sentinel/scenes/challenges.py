"""Challenges: simple, multi-step, with several solutions, linked, timed or doomsday (pp. 161-164)."""

import re
from typing import Literal

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import NAME_LENGTH, clean_name, find, fold, lookup, without_detail
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.characters.targets import terms
from longbox_rules.sentinel.foes.party_size import fit_to_party
from longbox_rules.sentinel.model.scene import Challenge, Scene
from longbox_rules.sentinel.model.sheet import ChallengePlan
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.scenes.prep_warnings import confirm_losing, elements_in, is_unmet
from longbox_rules.sentinel.scenes.scene_tracker import advance_tracker
from longbox_rules.sentinel.sheets.checks import checked_text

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


def required_challenge(play: SentinelPlay, typed: str) -> tuple[Challenge, str | None]:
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


def comes_after(state: SentinelState, channel: int, after: str) -> tuple[Challenge, str] | None:
    """The challenge that an `after` names, and the solution if it names one."""
    for other in state.challenges_in(channel) if after else ():
        for way in ("", *other.plan.solutions):
            if fold(after) == fold(f"{other.name}: {way}" if way else other.name):
                return other, way
    return None


def _is_resolved(challenge: Challenge, way: str) -> bool:
    return challenge.solved_by == way if way else challenge.solved_by is not None


def waits_for(state: SentinelState, challenge: Challenge) -> Challenge | None:
    """The challenge that has to be resolved before this one."""
    earlier = comes_after(state, challenge.channel, challenge.plan.after)
    return earlier[0] if earlier and not _is_resolved(*earlier) else None


def is_locked(state: SentinelState, challenge: Challenge) -> bool:
    return challenge.plan.after == UNSEEN_CHALLENGE or waits_for(state, challenge) is not None


def is_due(state: SentinelState, challenge: Challenge) -> bool:
    scene = state.scenes.get(challenge.channel)
    return challenge.is_due(out_of_time=bool(scene and scene.tracker and scene.tracker.run_out))


def takes_turns(state: SentinelState, challenge: Challenge) -> bool:
    plan = challenge.plan
    ticking = plan.timer is not None or plan.doomsday is not None
    return ticking and challenge.is_open and not plan.hidden and not is_locked(state, challenge)


def mark_successes(play: SentinelPlay, challenge: Challenge, way: str, change: int) -> int:
    """Returns how many were really marked or rubbed out."""
    state = play.state
    waiting = {each.id for each in state.challenges_in(challenge.channel) if waits_for(state, each)}
    before, solved_by = challenge.successes.get(way, 0), challenge.solved_by
    challenge.successes[way] = min(max(before + change, 0), challenge.solutions[way])
    play.fact(f"{challenge.describe()}.", challenge.id)
    for other in state.challenges_in(challenge.channel):
        if other.id in waiting and not waits_for(state, other):
            was_hidden = other.plan.hidden
            set_hidden(state, other, False)
            other.revealed_by_unlocking = was_hidden
            play.fact(f"{other.describe()}.", other.id, lead="Now open:")
        elif other.id not in waiting and waits_for(state, other):
            if other.revealed_by_unlocking:
                set_hidden(state, other, True)
            play.fact(f"{other.name} is locked again.", other.id)
    if challenge.solved_by != solved_by:
        _bring_on_foes(play, challenge)
    return challenge.successes[way] - before


def _bring_on_foes(play: SentinelPlay, challenge: Challenge) -> None:
    """Those who wait for it come into view; if it reopens, those who have yet to act go back."""
    state, scene = play.state, play.state.scenes.get(challenge.channel)
    for key, way in challenge.foes_after.items():
        foe, is_time = state.characters.get(key), _is_resolved(challenge, way)
        if foe and foe.hidden and is_time:
            foe.hidden = False
            fit_to_party(state, foe)
            for namesake in state.others_in(challenge.channel):
                if namesake is not foe and fold(namesake.name) == fold(foe.name):
                    namesake.amend_sheet(name=f"Another {namesake.name}"[:NAME_LENGTH])
            if scene and scene.acted:
                scene.acted += [key] * (key not in scene.acted)
                scene.threats_acted.append(key)
            play.fact("", key, lead=f"Revealed: {foe.name}!")
        elif foe and not (foe.hidden or is_time or foe.turns):
            foe.hidden = True
            play.fact(f"{foe.name} is hidden again.", key)


def set_hidden(state: SentinelState, challenge: Challenge, hidden: bool) -> None:
    challenge.plan.hidden, challenge.revealed_by_unlocking = hidden, False
    if not hidden:
        _join_round(state, challenge)


def _tell_timer(play: SentinelPlay, challenge: Challenge) -> None:
    if challenge.triggered and challenge.solved_by is None:
        play.fact(
            challenge.plan.consequence, challenge.id, lead=f"{challenge.name} is triggered!", tone="bad"
        )
    else:
        play.fact(f"{challenge.describe()}.", challenge.id)


def take_turn(play: SentinelPlay, scene: Scene, challenge: Challenge) -> None:
    plan, tracker = challenge.plan, scene.tracker
    if plan.timer is not None:
        challenge.ticks += 1
        _tell_timer(play, challenge)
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


def read_solutions(text: str, steps: int) -> dict[str, int]:
    """`hack it, smash it x2`, where a way with no number takes `steps`."""
    solutions = {}
    for term in terms(text[:1000], []):
        counted = re.fullmatch(r"(.+) [x×] ?([0-9]{1,3})", term, re.IGNORECASE)
        needed = require_range(
            f"The steps of {quoted(term)}", int(counted[2]) if counted else steps, 1, MOST_STEPS
        )
        solutions[clean_name(counted[1] if counted else term)] = needed
    require_range("The number of solutions", len(solutions), 0, MOST_SOLUTIONS)
    return solutions


def read_doomsday(text: str) -> int | Literal["zone", "red"]:
    speed = find(text, ("1", "2", "3", "4", "zone", "red"), "doomsday speed")
    return int(speed) if speed.isdecimal() else "zone" if speed == "zone" else "red"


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
            solutions=read_solutions(self.solutions or "", steps),
            timer=None if self.timer is None else require_range("The timer", self.timer, 1, MOST_STEPS),
            consequence=checked_text(self.consequence or "", "The consequence"),
            location=clean_name(self.location) if self.location else "",
            hidden=self.hidden,
        )
        if self.doomsday:
            plan.doomsday = read_doomsday(self.doomsday)
        if self.after:
            earlier, way = required_challenge(play, self.after)
            plan.after = f"{earlier.name}: {way}" if way else earlier.name
        challenge = add_challenge(play, plan)
        play.title("A hidden challenge" if self.hidden else "A new challenge", challenge.id)
        play.fact(f"{challenge.describe()}.", challenge.id)


class MarkChallenge(Move):
    name: str
    successes: int | None = None
    timer: int | None = None

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("mark a challenge by hand")
        challenge, way = required_challenge(play, self.name)
        play.title(f"{challenge.name} is marked by hand", challenge.id)
        if self.timer is not None:
            if challenge.plan.timer is None:
                raise Refusal(f"{challenge.name} has no timer.")
            challenge.ticks = min(max(challenge.ticks + self.timer, 0), challenge.plan.timer)
        successes = 1 if self.successes is None and self.timer is None else self.successes
        if successes:
            mark_successes(play, challenge, solution_meant(challenge, way), successes)
        if self.timer and (challenge.triggered or not successes):
            _tell_timer(play, challenge)
        elif not successes:
            play.fact(f"{challenge.describe()}.", challenge.id)


class RevealChallenge(Move):
    name: str

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("reveal a challenge")
        challenge, _ = required_challenge(play, self.name)
        if not challenge.plan.hidden:
            raise Refusal(f"{challenge.name} is not hidden.")
        set_hidden(play.state, challenge, False)
        play.title("A new challenge", challenge.id)
        play.fact(f"{challenge.describe()}.", challenge.id)


class RemoveChallenge(Move):
    name: str

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("remove a challenge")
        challenge, _ = required_challenge(play, self.name)
        state = play.state
        if is_unmet(state, challenge) and fold(without_detail(self.name)) != fold(challenge.name):
            confirm_losing(play, [challenge], "That", "Remove it")
        waiting = [
            each.id for each in state.challenges_in(play.channel) if waits_for(state, each) is challenge
        ]
        play.audience = "gms" if challenge.plan.hidden else "all"
        play.title(f"{challenge.name} is removed", challenge.id)
        for element in elements_in(state, play.channel):
            if state.is_hidden(element.id) and element.id in (*waiting, *challenge.foes_after):
                play.fact(f"{element.name} came after it, and stays hidden until you reveal it.", element.id)
        remove_challenge(state, challenge)


def remove_challenge(state: SentinelState, challenge: Challenge) -> None:
    for other in state.challenges_in(challenge.channel):
        earlier = comes_after(state, other.channel, other.plan.after)
        if earlier and earlier[0] is challenge:
            other.plan.after = ""
    del state.challenges[challenge.id]
