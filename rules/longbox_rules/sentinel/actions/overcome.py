"""The Overcome action (p. 25), for heroes and for the GM's characters (pp. 154-156)."""

import re

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import DETAIL, fold, matches, nearest, without_detail
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.checks import ROLL_ANYWAY
from longbox_rules.sentinel.actions.mods import mod_named
from longbox_rules.sentinel.characters.lookup import side_of
from longbox_rules.sentinel.characters.targets import terms
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band
from longbox_rules.sentinel.model.character import Character, Mod, Ref
from longbox_rules.sentinel.model.record import Action, Goal, Step
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.sheet import Severity
from longbox_rules.sentinel.model.state import HOLD_THE_TRACKER, Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.scenes.challenges import (
    RevealChallenge,
    challenge_named,
    known_challenges,
    mark_successes,
    solution_meant,
    waits_for,
)
from longbox_rules.sentinel.scenes.scene_tracker import advance_tracker
from longbox_rules.sentinel.sheets.checks import checked_text

TRACKER = "scene tracker"
HIDDEN_GOAL = "hidden challenge"

_MOD_LABEL = re.compile(r".+ [+-][0-9]{1,2}(?: on .+)?")


def takes_twists_like_a_hero(character: Character) -> bool:
    return character.kind in ("hero", "extra") or character.owner is not None


def goal_of(play: SentinelPlay, actor: Ref, typed: str | None) -> Goal:
    """A challenge, a mod to be rid of, the tracker, or else anything that the story holds."""
    text = checked_text(" ".join(without_detail(typed or "").split()), "The target", 200)
    state, challenges = play.state, known_challenges(play)
    mods = [mod for mod in state.mods_in(play.channel) if not state.is_hidden(mod.holder.character)]
    if not text:
        _confirm_no_goal(play, state.characters[actor.character])
        return Goal()
    _require_one_goal(state, typed or "", challenges, mods)
    if fold(text) in (TRACKER, "tracker"):
        _check_tracker_goal(play, state.characters[actor.character])
        return Goal(text=f"the {TRACKER}", tracker=True)
    if named := challenge_named(text, challenges):
        challenge, way = named
        if not challenge.is_open:
            raise Refusal(f"{challenge.describe()}. It needs no more Overcomes.")
        if earlier := waits_for(state, challenge):
            first = "something else" if earlier.plan.hidden else challenge.plan.after
            raise Refusal(f"{challenge.name} is not open yet: {first} comes first.")
        way = solution_meant(challenge, way)
        shown = "" if challenge.plan.hidden else f"{challenge.name} ({way})" if way else challenge.name
        return Goal(text=shown, challenge=challenge.id, solution=way)
    if mod := _mod_meant(state, actor, text, mods):
        return Goal(text=mod.label, mod=mod.model_copy())
    if near := nearest(text, [*(each.name for each in challenges), *(mod.name for mod in mods)]):
        raise Refusal(f"There is no challenge or mod called {quoted(text)}. Did you mean {near}?")
    if _MOD_LABEL.fullmatch(text):
        raise Refusal(f"Nobody here has the mod {quoted(text)} any more. Choose something else to Overcome.")
    return Goal(text=text)


def _is_ready(state: SentinelState, challenge: Challenge) -> bool:
    return challenge.is_open and not waits_for(state, challenge)


def _confirm_no_goal(play: SentinelPlay, actor: Character) -> None:
    shown = (each for each in play.state.challenges_in(play.channel) if not each.plan.hidden)
    is_with_the_heroes = side_of(actor) != "foe" and actor.kind != "extra"
    if is_with_the_heroes and (names := [each.name for each in shown if _is_ready(play.state, each)]):
        play.confirm(
            f"That Overcome has no target, so it would not count towards {listed(names, 'or')}.", ROLL_ANYWAY
        )


def _require_one_goal(state: SentinelState, typed: str, challenges: list[Challenge], mods: list[Mod]) -> None:
    names = [each.name for each in challenges] + [mod_goal_label(state, mod) for mod in mods]
    if matches(typed, names) and DETAIL not in typed:
        return
    pieces = (piece for term in terms(typed, names) for piece in _halves(term, names))
    meant = dict.fromkeys(name for piece in pieces for name in matches(piece.partition(":")[0], names)[:1])
    if len(meant) > 1:
        raise Refusal(f"An Overcome has one target. Choose {listed(meant, 'or')}.")


def _halves(term: str, names: list[str]) -> list[str]:
    return [term] if matches(term.partition(":")[0], names) else re.split(r" (?:and|&|\+) ", term)


def mod_goal_label(state: SentinelState, mod: Mod) -> str:
    return f"{mod.label} on {state.label(mod.holder)}"


def _mod_meant(state: SentinelState, actor: Ref, text: str, mods: list[Mod]) -> Mod | None:
    if exact := [mod for mod in mods if fold(mod_goal_label(state, mod)) == fold(text)]:
        return exact[0]
    named = matches(text, mods, lambda mod: mod.label)
    own = [mod for mod in named if mod.holder == actor]
    if len({mod.holder for mod in own or named}) > 1:
        raise Refusal(f"Several have that mod. Say whose, like this: {mod_goal_label(state, named[0])}.")
    return mod_named(text, own or named) if named else None


def _check_tracker_goal(play: SentinelPlay, actor: Character) -> None:
    scene = play.state.scenes.get(play.channel)
    if scene is None or scene.tracker is None:
        raise Refusal("There is no scene tracker here.")
    if actor.kind == "villain":
        if scene.villain_moved_tracker:
            raise Refusal(
                "A villain can Overcome to advance the tracker only once a scene. Try /scene advance."
            )
    elif not takes_twists_like_a_hero(actor):
        raise Refusal("Only a villain can Overcome to advance the tracker.")
    elif HOLD_THE_TRACKER not in play.state.switches:
        raise Refusal(
            "By the book, heroes can't stop the tracker. The GM can allow it in /campaign settings."
        )


def twist_on_offer(state: SentinelState, action: Action, step: Step) -> Severity | None:
    """The twist at whose price this Overcome succeeds, if that is a choice."""
    band, actor = Band.of(action.total_of(step)), state.characters.get(step.actor.character)
    if actor is None or action.by_a_group or actor.kind == "environment":
        return None
    if band == Band.MAJOR_TWIST and takes_twists_like_a_hero(actor):
        return "major"
    return "minor" if band == Band.MINOR_TWIST else None


def verdict(state: SentinelState, action: Action, step: Step) -> str:
    band = Band.of(action.total_of(step))
    if band == Band.MAJOR_TWIST and not twist_on_offer(state, action, step):
        return "failure"
    return "half a success" if band == Band.MINOR_TWIST and action.by_a_group else band.meaning


def successes_earned(action: Action, step: Step) -> int:
    band = Band.of(action.total_of(step))
    if band == Band.MINOR_TWIST and action.by_a_group:
        halves = [each for each in action.steps if Band.of(action.total_of(each)) == band]
        return [each is step for each in halves].index(True) % 2
    # Until the roller answers, 4-7 stands as a success and 1-3 as a failure (ruling 11).
    by_band = (0, step.twist_accepted is True, step.twist_accepted is not False, 1, 2)
    return int(by_band[band])


def reach_goal(play: SentinelPlay, action: Action, step: Step) -> None:
    """Count the Overcome's successes towards its goal, or the difference from what was counted before."""
    state, goal = play.state, step.goal or Goal()
    earned = successes_earned(action, step)
    if goal.challenge is not None:
        challenge = state.challenges.get(goal.challenge)
        if challenge and earned != step.successes and (challenge.is_open or earned < step.successes):
            step.successes += mark_successes(play, challenge, goal.solution, earned - step.successes)
        return
    change = min(earned, 1) - step.successes
    step.successes += change
    if change and goal.mod and goal.mod.holder.character in state.characters:
        _remove_mod(play, goal.mod, removed=change > 0)
    elif change and goal.tracker and (scene := state.scenes.get(action.channel)):
        if state.characters[step.actor.character].kind == "villain":
            scene.villain_moved_tracker = change > 0
            advance_tracker(play, scene, change)
        else:
            scene.tracker_held = change > 0
            play.fact(f"The tracker will {'not ' if change > 0 else ''}advance on its next turn.")
    elif change:
        play.close_prompts(lambda prompt: prompt.topic == HIDDEN_GOAL and prompt.subject == action.id)
        if change > 0 and (hidden := _hidden_challenge_meant(state, action.channel, goal.text)):
            _ask_whether_it_counts(play, action, step, hidden)


def _hidden_challenge_meant(state: SentinelState, channel: int, text: str) -> Challenge | None:
    """A loose match will do, since the GM decides."""
    here = state.challenges_in(channel)
    hidden = {each.name: each for each in here if each.plan.hidden and _is_ready(state, each)}
    found = (
        matches(re.sub(r"(?i)^the ", "", text.partition(":")[0]), hidden)
        or [name for name in hidden if fold(name).removeprefix("the ") in fold(text)]
        or [nearest(text, hidden) or ""]
    )
    return hidden.get(found[0])


def _ask_whether_it_counts(play: SentinelPlay, action: Action, step: Step, challenge: Challenge) -> None:
    """The roller's card is that of any Overcome in the story, so a guess learns nothing."""
    index = [each is step for each in action.steps].index(True)
    ignore = CountOvercome(action=action.id, step=index)
    options = [
        ignore.model_copy(update={"challenge": challenge.id, "solution": way, "reveal": reveal}).option(
            f"{label}: {way}" if way else label
        )
        for way in challenge.solutions
        for label, reveal in (("Count it and reveal", True), ("Count it in secret", False))
    ]
    play.ask(
        HIDDEN_GOAL,
        f"{action.title}. Does that success count towards the hidden {challenge.name}?",
        None,
        [*options, ignore.option("It doesn't count")],
        subject=action.id,
        audience="gms",
        channel=action.channel,
    )


class CountOvercome(Move):
    """The GM's answer, when an Overcome has named a hidden challenge."""

    action: int
    step: int
    challenge: int | None = None
    solution: str = ""
    reveal: bool = False

    def run(self, play: SentinelPlay) -> None:
        action, challenge = (
            play.state.actions.get(self.action),
            play.state.challenges.get(self.challenge or 0),
        )
        play.needs_gm_to_undo = True
        if action is None or challenge is None or not challenge.is_open:
            play.audience = "gms"
            play.title("That Overcome counts towards no challenge")
            return
        if self.reveal and challenge.plan.hidden:
            RevealChallenge(name=challenge.name).run(play)
        else:
            play.title(f"That Overcome counts towards {challenge.name}", challenge.id)
        step = action.steps[self.step]
        text = step.goal.text if step.goal else ""
        step.goal, step.successes = Goal(text=text, challenge=challenge.id, solution=self.solution), 0
        reach_goal(play, action, step)


def _remove_mod(play: SentinelPlay, mod: Mod, *, removed: bool) -> None:
    holder = play.state.label(mod.holder)
    if removed:
        play.state.mods.pop(mod.id, None)
        play.fact(f"{holder} is rid of {mod.label}.", mod.holder.character)
    else:
        play.state.mods = dict(sorted({**play.state.mods, mod.id: mod.model_copy()}.items()))
        play.fact(f"{holder} still has {mod.label}.", mod.holder.character)
