"""A Defend waits on its target, and reduces the next Attack (p. 28)."""

from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import Defend
from longbox_rules.sentinel.model.record import Action, Mark, Step
from longbox_rules.sentinel.model.state import SentinelPlay


def place_defend(play: SentinelPlay, action: Action, step: Step, mark: Mark, total: int) -> str | None:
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


def meet_defends(play: SentinelPlay, step: Step, mark: Mark) -> None:
    """An Attack uses up the Defends on its target. They don't add up: the largest counts."""
    if step.kind != "attack" or "defends" in step.ignores:
        return
    mark.undefended = bool(tally(play, "permission", Incident(("defence",), mark.target)).forbidden_by)
    for defend in () if mark.undefended else play.state.defends_on(mark.target, play.channel):
        if defend.against.include(step.actor.character):
            mark.defend = max(mark.defend, defend.value)
            if not defend.lasting:
                del play.state.defends[defend.id]


def defend_of(mark: Mark) -> int:
    return 0 if mark.undefended else max([mark.defend, *mark.late_defends.values()])
