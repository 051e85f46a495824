"""/say"""

from collections.abc import Iterator
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.autocomplete import suggesting
from longbox_cogs.interactions.replies import FAILED_CALL, reply
from longbox_cogs.interactions.routes import answers, route
from longbox_cogs.ui.controls import button, custom_id, view_of
from longbox_cogs.ui.forms import Blank, open_form
from longbox_cogs.ui.pages import Page
from longbox_data.store.campaigns import Campaign
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CHARACTER_POSTS, CampaignState
from longbox_rules.pace import ChangeSettings
from longbox_rules.speech import NARRATOR, Say


def _speakers(state: CampaignState, interaction: discord.Interaction) -> Iterator[str]:
    user = interaction.user.id
    for each in state.personas():
        if state.controls(user, each.owner) and each.channel in (None, interaction.channel_id):
            yield each.name
    if state.is_gm(user):
        yield NARRATOR


speakers = suggesting(CampaignState, _speakers)


@route("say")
async def post(interaction: discord.Interaction) -> None:
    typed = answers(interaction)
    text = "\n\n".join(filter(None, (typed.get("text"), typed.get("more"))))
    await act(interaction, Say(text=text, speaker=typed.get("as")))


async def offer_character_posts(interaction: discord.Interaction, campaign: Campaign) -> None:
    if CHARACTER_POSTS in campaign.state.switches:
        return
    offer = Page(
        content="Posts can go out under each character's own name and portrait, with the dice beneath.",
        view=view_of([[button("Use character posts", "say.characters", campaign.id, main=True)]]),
    )
    with suppress(*FAILED_CALL):  # /campaign settings has it too
        await reply(interaction, [offer], private=True)


@route("say.characters")
async def use_character_posts(interaction: discord.Interaction, campaign: int) -> None:
    if CHARACTER_POSTS in (await look(interaction, CampaignState, campaign)).switches:
        raise Refusal("Character posts are already on. /portrait gives a character their picture.")
    await act(interaction, ChangeSettings(turn_on=CHARACTER_POSTS), campaign=campaign)


class Speech(commands.Cog):
    @app_commands.command(
        description="Post as your hero, or as anyone else. With no text, opens a form for a long post"
    )
    @app_commands.describe(text="What they say or do", as_="Who, if not your own character")
    @app_commands.rename(as_="as")
    @app_commands.autocomplete(as_=speakers)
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
