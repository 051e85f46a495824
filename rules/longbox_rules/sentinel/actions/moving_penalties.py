"""Whoever made a penalty may move it to another effect of the roll that it fell on (ruling 4)."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.overcome_choices import correct, recorded_action
from longbox_rules.sentinel.corrections.late_choices import made_late
from longbox_rules.sentinel.corrections.late_successes import EXTRA as EXTRA
from longbox_rules.sentinel.model.record import Action
from longbox_rules.sentinel.model.state import Move, SentinelPlay

PENALTY = "move a penalty"


def offer_to_move_penalties(play: SentinelPlay, action: Action) -> None:
    """Whoever made a penalty says which effect it alters (ruling 4)."""
    movable = [index for index, step in enumerate(action.steps) if step.effect]
    for source in movable:
        for addend in action.steps[source].addends:
            creator = play.state.characters.get(addend.creator or 0)
            options = [
                MovePenalty(action=action.id, name=addend.name, source=source, to=index).option(
                    f"Move {addend.name} {addend.value} to the {action.steps[index].kind.title()}"
                )
                for index in movable
                if action.steps[index].kind != action.steps[source].kind
            ]
            if addend.value < 0 and creator and creator.id != action.actor and not creator.hidden and options:
                text = f"{creator.name} can move {addend.name} to another effect."
                play.ask(PENALTY, text, creator.owner, options, urgency="offer", subject=action.id)


class MovePenalty(Move):
    action: int
    name: str
    source: int
    to: int

    def run(self, play: SentinelPlay) -> None:
        action, _ = recorded_action(play, self.action)
        addends = action.steps[self.source].addends
        addend = next((each for each in addends if each.name == self.name and each.value < 0), None)
        if addend is None:
            raise Refusal(play.state.closed_prompt_text())
        addends.remove(addend)
        action.steps[self.to].addends.append(addend)
        play.title(f"{addend.name} falls on the {action.steps[self.to].kind.title()} instead")
        with made_late(play, action.id):
            correct(play, action)
