"""What becomes of play in a channel that is deleted, or that a reader may not view."""

from collections.abc import Iterable

from longbox_rules.core.play import NOBODY, Command, Play, Sender
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.state import CampaignState
from longbox_rules.pace import X_CARD


class CloseChannel(Command):
    heir: int | None = None  # takes the choices that outlast a scene; with none, they lapse

    def run(self, play: Play[CampaignState]) -> None:
        state, channel = play.state, play.channel
        if board := state.view_for(None).board(channel):
            play.title(f"{board.title} ends, since its channel was deleted")
        state.abandon_channel(play)
        state.x_carded = [each for each in state.x_carded if each != channel]
        play.close_prompts(lambda each: each.channel == channel and not (self.heir and _outlasts(each)))
        for prompt in state.prompts.values():
            if self.heir and prompt.channel == channel:
                prompt.channel = self.heir


def _outlasts(prompt: Prompt) -> bool:
    return prompt.urgency == "choice" and prompt.topic != X_CARD


class TellOfDeletion(Command):
    scene: str = ""  # its name, if everyone here could view it

    def run(self, play: Play[CampaignState]) -> None:
        play.title(f"{self.scene or 'A scene'} has ended")
        play.fact("Its channel or thread was deleted. Its characters are free to join another scene.")


class _AnyDice:
    def roll(self, sides: int) -> int:
        return 1


def without_channels(state: CampaignState, channels: Iterable[int]) -> CampaignState:
    """A copy as it would be if these channels were deleted."""
    for channel in channels:
        play = Play(state.duplicate(), Sender(NOBODY, "", channel), _AnyDice())
        CloseChannel().run(play)
        state = play.state
    return state
