"""Carrying out a roll's steps. Doing it again after the roll has changed applies only the difference."""

from collections.abc import Callable

from longbox_rules.core.events import Fact, Tone
from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.actions.attack import land
from longbox_rules.sentinel.actions.boost_and_hinder import place_mod, size_made
from longbox_rules.sentinel.actions.defend import defend_of, place_defend
from longbox_rules.sentinel.actions.overcome import verdict
from longbox_rules.sentinel.actions.recover import recover
from longbox_rules.sentinel.corrections.late_successes import count_successes
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.record import Action, Hit, Mark, Step
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState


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
    if step.shares_defends:
        _share_defends(play, action)
    if step.answers:
        _defend_late(play, action, step.answers, total)


def _add_inherents(play: SentinelPlay, action: Action, step: Step) -> None:
    incident = Incident((step.kind,), step.actor, action, mark=next(iter(step.marks), None), coming=step)
    step.addends += tally(play, "result", incident).addends


def _share_defends(play: SentinelPlay, action: Action) -> None:
    steps = [step for step in action.steps if step.shares_defends and step.total is not None]
    best = max((defend_of(mark) for step in steps for mark in step.marks), default=0)
    for step in steps:
        if weaker := [mark for mark in step.marks if defend_of(mark) < best and not mark.undefended]:
            for mark in weaker:
                mark.defend = best
            resolve_step(play, action, step)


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
            else "no Defend helps them now"
            if mark.undefended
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
            size = size_made(step, total)
            made = f"a +{size} bonus" if step.kind == "boost" else f"a -{size} penalty"
            lead = made.capitalize() if step.size else f"{total}: {made if size else 'no mod'}"
        case "defend" | "recover":
            lead = f"{step.kind.title()} {max(total, 0)}"
    member = f"#{step.actor.number}: " if action.by_a_group else ""
    working = action.working(step, unseen=state.is_hidden(action.actor))
    return Fact(lead=member + lead, text=f"({working})" if working else "", tone=tone)


_APPLY: dict[str, Callable[[SentinelPlay, Action, Step, Mark, int], str | None]] = {
    "attack": land,
    "damage": land,
    "boost": place_mod,
    "hinder": place_mod,
    "defend": place_defend,
    "recover": recover,
}
