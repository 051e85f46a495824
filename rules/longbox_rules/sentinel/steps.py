"""Carrying out a roll's steps. Doing it again after the roll has changed applies only the difference."""

from collections.abc import Callable

from longbox_rules.core.events import Fact, Tone
from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.attacks import land
from longbox_rules.sentinel.character import Defend, ModTerms
from longbox_rules.sentinel.conflicts import leave_to_gm
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.health import change_health
from longbox_rules.sentinel.late_successes import count_successes
from longbox_rules.sentinel.mods import countered_value, give_mod, set_countered
from longbox_rules.sentinel.outcomes import Band, mod_size
from longbox_rules.sentinel.overcomes import verdict
from longbox_rules.sentinel.record import Action, Hit, Mark, Step
from longbox_rules.sentinel.state import SentinelPlay, SentinelState


def resolve(play: SentinelPlay, action: Action) -> None:
    for step in action.steps:
        resolve_step(play, action, step)


def resolve_step(play: SentinelPlay, action: Action, step: Step) -> None:
    if step.total is None and action.id in play.state.actions:
        _add_inherents(play, action, step)
    state, total = play.state, action.total_of(step)
    if step.actor.character not in state.characters and step.kind not in ("attack", "damage"):
        return
    headline = _headline(state, action, step) if total != step.total else None
    if step.total is not None and Band.of(total) != Band.of(step.total):
        step.twist_accepted = None
    step.total = total
    results = [
        Fact(text=text, about=(mark.target.character,))
        for mark in step.marks
        if mark.target.character in state.characters
        and (text := _APPLY[step.kind](play, action, step, mark, total))
    ]
    if headline and action.by_a_group and len(results) == 1 and not state.is_hidden(results[0].about[0]):
        # One line for each member keeps a big group's card short.
        headline.text = f"{headline.text} → {results[0].text}".strip()
        headline.about = results.pop().about
    for fact in [headline, *results] if headline else results:
        play.tell(fact)
    if step.kind == "overcome":
        count_successes(play, action, step)
    if step.answers:
        _defend_late(play, action, step.answers, total)


def _add_inherents(play: SentinelPlay, action: Action, step: Step) -> None:
    incident = Incident((step.kind,), step.actor, action, mark=next(iter(step.marks), None))
    step.addends += tally(play, "result", incident).addends


def _size(step: Step, total: int) -> int:
    size = step.size or mod_size(total)
    return size and max(size + step.larger, 0)


def _defend_late(play: SentinelPlay, reaction: Action, hit: Hit, value: int) -> None:
    attack = play.state.actions.get(hit.action)
    if attack is None:
        leave_to_gm(play, f"That Attack is too old to correct for a Defend of {value}.", reaction.actor)
        return
    mark = attack.steps[hit.step].marks[hit.mark]
    damage, mark.late_defends[reaction.id] = mark.amount, value
    resolve_step(play, attack, attack.steps[hit.step])
    if damage and mark.amount == damage:
        why = (
            "it is irreducible"
            if attack.steps[hit.step].irreducible
            else "Defends don't add up, and the highest counts"
        )
        play.fact(f"The damage stands: {why}.")


def _headline(state: SentinelState, action: Action, step: Step) -> Fact:
    total = action.total_of(step)
    tone: Tone = "plain"
    match step.kind:
        case "attack" | "damage":
            lead = f"{max(total, 0)} {'irreducible ' * step.irreducible}damage"
        case "overcome":
            lead, tone = f"{total}: {verdict(state, action, step)}", Band.of(total).tone
        case "boost" | "hinder":
            size = _size(step, total)
            made = f"a +{size} bonus" if step.kind == "boost" else f"a -{size} penalty"
            lead = made.capitalize() if step.size else f"{total}: {made if size else 'no mod'}"
        case "defend" | "recover":
            lead = f"{step.kind.title()} {max(total, 0)}"
    member = f"#{step.actor.number}: " if action.by_a_group else ""
    working = action.working(step, unseen=state.is_hidden(action.actor))
    return Fact(lead=member + lead, text=f"({working})" if working else "", tone=tone)


def _place_mod(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
    state, size = play.state, _size(step, total)
    size = size and max(
        size + tally(play, "size", Incident((step.kind,), step.actor, action, mark=mark)).total, 0
    )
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


def _place_defend(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
    state, value = play.state, max(total, 0)
    was, mark.amount = mark.amount, value
    if value == was:
        return None
    label, defender = state.label(mark.target), state.characters[step.actor.character]
    if mark.made is None:
        mark.made = state.new_id()
        state.defends[mark.made] = Defend(
            id=mark.made,
            holder=mark.target,
            value=value,
            channel=play.channel,
            limit=defender.until_next_turn(),
            lasting=step.lasting,
            against=step.against,
        )
    elif mark.made in state.defends:
        state.defends[mark.made].value = value
    else:
        conflict = f"{label}'s Defend of {was} is gone by now, but should have been {value}."
        leave_to_gm(play, conflict, mark.target.character)
        return None
    attacks = "Every Attack" if step.lasting else "The next Attack"
    whose = "their" if mark.target.character == defender.id or defender.hidden else f"{defender.name}'s"
    return f"{attacks} on {label} before {whose} next turn is reduced by {value}."


def _recover(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
    target, amount = play.state.characters[mark.target.character], max(total, 0)
    if amount == mark.amount or target.health is None:
        return None
    mark.amount = amount
    mark.made, health = change_health(play.state, target, amount, mark.made)
    return f"{target.name}: {health}."


_APPLY: dict[str, Callable[[SentinelPlay, Action, Step, Mark, int], str | None]] = {
    "attack": land,
    "damage": land,
    "boost": _place_mod,
    "hinder": _place_mod,
    "defend": _place_defend,
    "recover": _recover,
}
