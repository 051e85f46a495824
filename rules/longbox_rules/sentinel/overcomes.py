"""The Overcome action (p. 25), for heroes and for the GM's characters (pp. 154-156)."""

from longbox_rules.core.names import fold, matches, nearest, without_detail
from longbox_rules.core.refusal import Refusal, quoted
from longbox_rules.sentinel.challenges import (
    challenge_named,
    known_challenges,
    mark_successes,
    solution_meant,
    waits_for,
)
from longbox_rules.sentinel.character import Character, Mod, Ref
from longbox_rules.sentinel.clock import advance_tracker
from longbox_rules.sentinel.mods import mod_named
from longbox_rules.sentinel.outcomes import Band
from longbox_rules.sentinel.record import Action, Goal, Step
from longbox_rules.sentinel.sheet import Severity
from longbox_rules.sentinel.sheets.checks import checked_text
from longbox_rules.sentinel.state import HOLD_THE_TRACKER, SentinelPlay, SentinelState

TRACKER = "scene tracker"


def takes_twists_like_a_hero(character: Character) -> bool:
    return character.kind in ("hero", "extra") or character.owner is not None


def goal_of(play: SentinelPlay, actor: Ref, typed: str | None) -> Goal:
    """A challenge, a mod to be rid of, the tracker, or else anything that the story holds."""
    text = checked_text(" ".join(without_detail(typed or "").split()), "The target", 200)
    if not text:
        return Goal()
    state, challenges = play.state, known_challenges(play)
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
    mods = [mod for mod in state.mods_in(play.channel) if not state.is_hidden(mod.holder.character)]
    if mod := _mod_meant(state, actor, text, mods):
        return Goal(text=mod.label, mod=mod.model_copy())
    if near := nearest(text, [*(each.name for each in challenges), *(mod.name for mod in mods)]):
        raise Refusal(f"There is no challenge or mod called {quoted(text)}. Did you mean {near}?")
    return Goal(text=text)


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


def _successes(action: Action, step: Step) -> int:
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
    earned = _successes(action, step)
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


def _remove_mod(play: SentinelPlay, mod: Mod, *, removed: bool) -> None:
    holder = play.state.label(mod.holder)
    if removed:
        play.state.mods.pop(mod.id, None)
        play.fact(f"{holder} is rid of {mod.label}.", mod.holder.character)
    else:
        play.state.mods = dict(sorted({**play.state.mods, mod.id: mod.model_copy()}.items()))
        play.fact(f"{holder} still has {mod.label}.", mod.holder.character)
