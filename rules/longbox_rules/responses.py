"""Which commands only respond to play. Whoever sends one may not have read what came before it."""

from longbox_rules.core.play import Answer, Command
from longbox_rules.core.state import CampaignState
from longbox_rules.sentinel.reactions.react import React


def is_response(command: Command, state: CampaignState) -> bool:
    """A reaction, or the answer to a choice that is not a turn. `state` is as it was before the command."""
    if isinstance(command, Answer):
        return state.prompts[command.prompt].urgency != "turn"
    return isinstance(command, React)
