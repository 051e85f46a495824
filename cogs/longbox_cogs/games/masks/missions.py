"""/masks mission"""

import discord
from discord import app_commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.masks.options import clocks, options
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.options import Options
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import campaign_of
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import listing, with_views
from longbox_rules.masks.mission_menus import ChooseMissionStep
from longbox_rules.masks.missions import (
    EditRequirement,
    EndMission,
    LaunchMission,
    MeetRequirement,
    ProposeMission,
    Require,
)
from longbox_rules.masks.state import MasksState

SECRET = "Only GMs see it"


class Missions(app_commands.Group, name="mission", description="A goal, and what it takes"):
    @app_commands.command(description="Put a mission to the vote. The GM's starts at once")
    @options(goal="What it would achieve")
    async def propose(self, interaction: discord.Interaction, goal: str, say: str | None = None) -> None:
        await act(interaction, ProposeMission(goal=goal, say=say))

    @app_commands.command(description="GM: add a requirement")
    @Options()(requirement="What the team must have or do first", secret=SECRET)
    async def require(self, interaction: discord.Interaction, requirement: str, secret: bool = False) -> None:
        await act(interaction, Require(requirement=requirement, secret=secret), secret=secret)

    @app_commands.command(description="GM: mark off a requirement")
    @options(ally=("If an ally saw to it: the clock to tick", clocks))
    async def meet(self, interaction: discord.Interaction, requirement: str, ally: str | None = None) -> None:
        await act(interaction, MeetRequirement(requirement=requirement, ally=ally), secret=bool(ally))

    @app_commands.command(description="GM: reveal, reword or remove a requirement")
    @options(secret=f"{SECRET}. False reveals it", met="It is met", reword="New words", remove="Take it off")
    async def edit(
        self,
        interaction: discord.Interaction,
        requirement: str,
        secret: bool | None = None,
        met: bool | None = None,
        reword: str | None = None,
        remove: bool = False,
    ) -> None:
        command = EditRequirement(
            requirement=requirement, secret=secret, met=met, reword=reword, remove=remove
        )
        await act(interaction, command, secret=bool(reword))

    @app_commands.command(description="Set out. Each unmet requirement costs 1 Team")
    @options()
    async def launch(self, interaction: discord.Interaction, say: str | None = None) -> None:
        await act(interaction, LaunchMission(say=say))

    @app_commands.command(description="GM: close the mission")
    @options(succeeded="The goal was reached")
    async def end(self, interaction: discord.Interaction, succeeded: bool, say: str | None = None) -> None:
        await act(interaction, EndMission(succeeded=succeeded, say=say))

    @app_commands.command(description="See the mission, and take its next step from menus")
    async def show(self, interaction: discord.Interaction) -> None:
        mission = (await look(interaction, MasksState)).mission
        lines = mission.lines() if mission else ["None yet."]
        label, campaign = "Next step…" if mission else "Propose one…", await campaign_of(interaction)
        view = view_of([[button(label, "masks.mission", campaign.id)]])
        await reply(interaction, with_views(listing("Mission", {"": lines}), [view]), private=True)


@route("masks.mission")
async def choose_step(interaction: discord.Interaction, campaign: int) -> None:
    await act_or_build(interaction, ChooseMissionStep(), campaign=campaign)
