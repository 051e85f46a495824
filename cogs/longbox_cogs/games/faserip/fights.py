"""/faserip fight and /faserip area, and the button on a turn's notice."""

import discord
from discord import app_commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.faserip.options import names, options
from longbox_cogs.games.roster import cast_names
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.autocomplete import suggesting
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import channel_of
from longbox_rules.core.refusal import Refusal
from longbox_rules.faserip.areas import Go, MapAreas, Place
from longbox_rules.faserip.fights import EndFight, HandOff, JoinFight, LeaveFight, SetTurn, Side, StartFight
from longbox_rules.faserip.harm import Pass
from longbox_rules.faserip.menus import ChooseRoll
from longbox_rules.faserip.state import FaseripState

PANEL = "faserip.turn"


def _areas(state: FaseripState, interaction: discord.Interaction) -> list[str]:
    ground = state.grounds.get(channel_of(interaction))
    return list(ground.neighbours) if ground else []


areas = suggesting(FaseripState, _areas)
several = suggesting(FaseripState, cast_names, several=True)


class Fights(app_commands.Group, name="fight", description="Turn order"):
    @app_commands.command(description="GM: start taking turns")
    @options(
        first=("Who throws the first punch", names.anyone),
        fighters=("Who is in it, if not everyone", several),
    )
    async def start(
        self,
        interaction: discord.Interaction,
        first: str,
        fighters: str | None = None,
        say: str | None = None,
    ) -> None:
        await act(interaction, StartFight(first=first, fighters=fighters, say=say))

    @app_commands.command(name="pass", description="End your turn with no roll")
    @options()
    async def pass_(
        self, interaction: discord.Interaction, say: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, Pass(say=say, actor=as_))

    @app_commands.command(description="Let an ally go before you")
    @options(to=("Whom", names.anyone))
    async def handoff(self, interaction: discord.Interaction, to: str, say: str | None = None) -> None:
        await act(interaction, HandOff(to=to, say=say))

    @app_commands.command(description="Join the fight, or change sides")
    @options(name=names.own, side="If not the usual one")
    async def join(
        self, interaction: discord.Interaction, name: str | None = None, side: Side | None = None
    ) -> None:
        await act(interaction, JoinFight(actor=name, side=side))

    @app_commands.command(description="Leave the fight")
    @options(name=names.own)
    async def leave(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await act(interaction, LeaveFight(actor=name))

    @app_commands.command(name="set", description="GM: set the turn or the round by hand")
    @options(
        turn=("Whose it is", names.anyone),
        round_="Its number",
        acted=("All who have acted. Or: none", several),
        first="The side that begins a round",
    )
    async def set_(
        self,
        interaction: discord.Interaction,
        turn: str | None = None,
        round_: int | None = None,
        acted: str | None = None,
        first: Side | None = None,
    ) -> None:
        await act(interaction, SetTurn(turn=turn, round=round_, acted=acted, first=first))

    @app_commands.command(description="GM: stop taking turns")
    async def end(self, interaction: discord.Interaction) -> None:
        await act(interaction, EndFight())


class Areas(app_commands.Group, name="area", description="Who is where"):
    @app_commands.command(name="map", description="GM: name the areas here")
    @options(areas="Like: Dock > Crane > Ship, Dock > Office. Or: none")
    async def map_(self, interaction: discord.Interaction, areas: str) -> None:
        await act(interaction, MapAreas(areas=areas))

    @app_commands.command(description="Move up to three areas, as your action")
    @options(to=("Where", areas))
    async def move(
        self, interaction: discord.Interaction, to: str, say: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, Go(to=to, say=say, actor=as_))

    @app_commands.command(description="GM: put people in an area")
    @options(names=("Who", several), area=("Where", areas))
    async def place(self, interaction: discord.Interaction, names: str, area: str) -> None:
        await act(interaction, Place(names=names, area=area))


@route(PANEL)
async def take_the_turn(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    state = await look(interaction, FaseripState, campaign)
    wait = next((each for each in state.waits() if each.ticket == ticket), None)
    if wait is None:
        raise Refusal(state.closed_prompt_text())
    if wait.channel != channel_of(interaction):
        raise Refusal("That turn is in another channel or thread. Take it there, with /faserip roll.")
    await act_or_build(interaction, ChooseRoll(actor=wait.character), campaign=campaign)
