"""Commands that are the same in every game: starting a campaign, and who runs it."""

from typing import Literal

from longbox_rules.core.english import listed
from longbox_rules.core.names import clean_name
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState
from longbox_rules.games import GAMES


class StartCampaign(Command):
    name: str | None = None
    game: str | None = None

    def run(self, play: Play[CampaignState]) -> None:
        play.require_gm("restart this campaign")
        if self.game and self.game != play.state.game:
            _change_game(play, self.game)
        elif play.state.gms and not self.name:
            raise Refusal("This campaign has already started. /campaign settings shows how it is set up.")
        if self.name:
            play.state.name = clean_name(self.name)
        play.title(f"{play.state.name or 'A new campaign'} begins")
        play.claim_gm_seat()
        play.fact(f"The game is {play.state.TITLE}. Play with {play.state.COMMAND}; /help shows how.")


def _change_game(play: Play[CampaignState], game: str) -> None:
    old = play.state
    if any(persona.owner for persona in old.personas()) or old.scenes_running():
        raise Refusal(
            f"This campaign already plays {old.TITLE}, and its characters and scenes would be lost. "
            "Run /campaign start in a new channel or thread instead."
        )
    shared = old.model_dump(include=set(CampaignState.model_fields) - {"game", "prompts"})
    play.state = GAMES[game].model_validate({**shared, "game": game})


class ChangeGms(Command):
    user: int
    name: str
    change: Literal["add", "hand over", "remove"] = "add"

    def run(self, play: Play[CampaignState]) -> None:
        if not play.sender.manages_server:
            play.require_gm("change who the GM is (so can anyone with Manage Server)")
        gms = play.state.gms
        if gms and play.user not in gms and not play.sender.manages_server:
            raise Refusal("A stand-in can't change who the GM is. Ask someone with Manage Server.")
        if self.change == "remove":
            if self.user not in gms:
                raise Refusal(f"{self.name} is not a GM here.")
            if gms == [self.user]:
                raise Refusal("A campaign needs a GM. Hand it over to someone instead.")
            gms.remove(self.user)
        elif self.change == "hand over":
            gms[:] = [self.user]
        elif self.user in gms:
            raise Refusal(f"{self.name} is already a GM here.")
        else:
            gms.append(self.user)
        play.needs_gm_to_undo = True
        play.state.names[self.user] = self.name
        play.title(f"{self.name} is {'no longer' if self.change == 'remove' else 'now'} a GM")
        play.fact(f"This campaign is run by {listed(map(play.state.user_name, gms))}.")


class LinkChannel(Command):
    """The campaign's side of joining a channel to it. The ledger does the joining."""

    def run(self, play: Play[CampaignState]) -> None:
        if not (play.is_gm or play.sender.manages_server):
            raise Refusal("Only that campaign's GM, or someone with Manage Server, can link a channel to it.")
        play.title(f"This channel is now part of {play.state.name or 'the campaign'}")
        play.fact("It shares the campaign's characters and has its own scene.")


class RejoinParent(Command):
    """The campaign's side of getting back a thread that had a campaign of its own."""

    def run(self, play: Play[CampaignState]) -> None:
        play.title(f"This thread is part of {play.state.name or 'the campaign of its channel'} again")
        play.aside("The campaign that was started here is kept. Its GM finds it with /campaign link.")


class MoveOn(Command):
    """Does nothing, so that what follows by itself is told in this channel."""

    def run(self, play: Play[CampaignState]) -> None:
        pass
