"""/twist"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import campaign_of
from longbox_cogs.ui.controls import prompt_views
from longbox_cogs.ui.pages import listing, with_views
from longbox_rules.sentinel.abilities.ability_rolls import SpringEnvironmentTwist
from longbox_rules.sentinel.actions.overcome_choices import OVERCOME
from longbox_rules.sentinel.model.sheet import Severity
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.board import twist_lines
from longbox_rules.sentinel.twists.owed import TWIST, AddTwist, SettleOldestTwist


class Twists(commands.GroupCog, name="twist", description="Twists that are owed"):
    @app_commands.command(
        name="list", description="The twists that are owed or on offer, with your own to settle"
    )
    async def list_(self, interaction: discord.Interaction) -> None:
        state, user = await look(interaction, SentinelState), interaction.user.id
        prompts = [each for each in state.prompts.values() if each.topic in (TWIST, OVERCOME)]
        offered = [
            f"{state.user_name(each.owner)}: {each.text}" for each in prompts if each.topic == OVERCOME
        ]
        pages = listing("Twists owed", {"": twist_lines(state) or ["None."], "Not yet answered": offered})
        own = [each for each in prompts if each.owner == user or state.is_gm(user)]
        views = prompt_views((await campaign_of(interaction)).id, own[:5])
        await reply(interaction, with_views(pages, views), private=True)

    @app_commands.command(description="Settle a twist that is owed")
    @options(
        target=("Whose, if not yours", suggestions.twist_owers),
        effect=("Leave it out for one that is all story", suggestions.ways_to_settle),
        say="What happens",
    )
    async def settle(
        self,
        interaction: discord.Interaction,
        target: str | None = None,
        effect: str | None = None,
        say: str | None = None,
    ) -> None:
        await act(interaction, SettleOldestTwist(target=target, effect=effect, say=say))

    @app_commands.command(description="Make someone owe a twist, from their latest roll")
    @options(target=("Who", suggestions.characters), severity="Minor, unless you say")
    async def add(self, interaction: discord.Interaction, target: str, severity: Severity = "minor") -> None:
        await act(interaction, AddTwist(target=target, severity=severity))

    @app_commands.command(description="GM: use one of the environment's twists")
    @options(
        name=("Which", suggestions.environment_twist_names), target=("Whom it falls on", suggestions.aims)
    )
    async def environment(
        self,
        interaction: discord.Interaction,
        name: str,
        target: str | None = None,
        say: str | None = None,
        next_: str | None = None,
    ) -> None:
        await act(interaction, SpringEnvironmentTwist(ability=name, target=target, say=say, next=next_))
