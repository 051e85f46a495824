"""/say"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.autocomplete import suggesting
from longbox_cogs.interactions.routes import answers, route
from longbox_cogs.ui.controls import custom_id
from longbox_cogs.ui.forms import Blank, open_form
from longbox_rules.core.state import CampaignState
from longbox_rules.speech import Say

_speakers = suggesting(
    CampaignState,
    lambda state, interaction: (
        each.name
        for each in state.personas()
        if state.controls(interaction.user.id, each.owner) and each.channel in (None, interaction.channel_id)
    ),
)


@route("say")
async def post(interaction: discord.Interaction) -> None:
    typed = answers(interaction)
    text = "\n\n".join(filter(None, (typed.get("text"), typed.get("more"))))
    await act(interaction, Say(text=text, speaker=typed.get("as")))


class Speech(commands.Cog):
    @app_commands.command(
        description="Post as your hero, or as anyone else. With no text, opens a form for a long post"
    )
    @app_commands.describe(text="What they say or do", as_="Who, if not your own character")
    @app_commands.rename(as_="as")
    @app_commands.autocomplete(as_=_speakers)
    async def say(
        self, interaction: discord.Interaction, text: str | None = None, as_: str | None = None
    ) -> None:
        if text:
            await act(interaction, Say(text=text, speaker=as_))
            return
        blanks = [
            Blank("as", "As", "Leave it empty for your own character", (as_ or "")[:100], long=False),
            Blank("text", "Your post"),
            Blank("more", "More, if it runs on"),
        ]
        await open_form(interaction, custom_id("say"), "Write a post", blanks)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Speech())
