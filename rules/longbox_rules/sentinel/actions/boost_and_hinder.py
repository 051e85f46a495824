"""What a Boost or Hinder does to its target: a new mod, or one countered (pp. 26-27)."""

from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.actions.mods import countered_value, give_mod, set_countered
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.dice.results_and_mod_sizes import mod_size
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import ModTerms
from longbox_rules.sentinel.model.record import Action, Mark, Step
from longbox_rules.sentinel.model.state import SentinelPlay


def size_made(step: Step, total: int) -> int:
    size = step.size or mod_size(total)
    return size and max(size + step.larger, 0)


def place_mod(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
    state, size = play.state, size_made(step, total)
    incident = Incident((step.kind,), step.actor, action, mark=mark, coming=step)
    adjusted = tally(play, "size", incident)
    size = size and max(size + adjusted.total - mark.reduction, min(max(adjusted.least, mark.least), size))
    if size and (ban := tally(play, "permission", incident).forbidden_by):
        was_told, mark.amount = mark.amount is not None, 0
        return None if was_told else f"It has no effect on {state.label(mark.target)} ({ban})."
    value = size if step.kind == "boost" else -size
    was, mark.amount = mark.amount or 0, value
    if value == was:
        return None
    if mark.countered:
        return _counter(play, mark, was, value)
    label = state.label(mark.target)
    if not was:
        mod = give_mod(play, mark.target, value, step.terms or ModTerms(), step.actor.character)
        mark.made = mod.id
        if value > 0 and state.characters[step.actor.character].kind == "hero":
            mod.made_with = tuple(die.name for die in action.dice if die.name)
        return f"{label} has {mod.describe()}."
    if mark.made is None or mark.made not in state.mods:
        leave_to_gm(
            play, f"{label}'s {was:+} is gone by now, but should have been {value:+}.", mark.target.character
        )
        return None
    mod = state.mods[mark.made]
    mod.value += value - was
    if mod.value * was <= 0:
        del state.mods[mod.id]
        return f"{label} no longer has {mod.name}."
    return f"{label} now has {mod.describe()}."


def _counter(play: SentinelPlay, mark: Mark, was: int, value: int) -> str | None:
    assert mark.countered
    live = play.state.mods.get(mark.countered.id)
    if (live.value if live else 0) == countered_value(mark.countered.value, was):
        return set_countered(play, mark.countered, value)
    if was:
        leave_to_gm(play, f"{mark.countered.name} has changed since it was countered.", mark.target.character)
    return None
