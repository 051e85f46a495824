"""What a Defend leaves on its target, to reduce the next Attack (p. 28)."""

from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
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
