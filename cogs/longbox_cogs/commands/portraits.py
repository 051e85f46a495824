"""/portrait"""

import io
import zlib

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands.say import speakers
from longbox_cogs.interactions.acting import saving
from longbox_cogs.interactions.replies import reply, whisper
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import campaign_of, request_of, services_of
from longbox_cogs.interactions.sheet_files import read_upload
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import Page
from longbox_cogs.ui.text import bold
from longbox_data.story.portraits import LARGEST_UPLOAD, Portrait, Portraits, as_portrait
from longbox_rules.core.names import fold
from longbox_rules.core.play import Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CHARACTER_POSTS, CampaignState
from longbox_rules.speech import NARRATOR, speaker_named


def _portraits(interaction: discord.Interaction) -> Portraits:
    return Portraits(services_of(interaction.client).ledger.database)


def _name_meant(interaction: discord.Interaction, state: CampaignState, typed: str | None) -> str:
    """Anyone whom the user could speak as, or a foe that is still hidden."""
    user = interaction.user.id
    for persona in state.view_for(user).personas() if typed and state.is_gm(user) else ():
        if fold(persona.name) == fold(typed or ""):
            return persona.name
    play = Play(state, request_of(interaction).sender, services_of(interaction.client).ledger.dice)
    name = speaker_named(play, typed).name or (NARRATOR if state.is_gm(user) else state.user_name(user))
    if fold(name) == fold(NARRATOR):
        play.require_gm("change the narrator's portrait")
    return name


def _require_right(user: int, state: CampaignState, portrait: Portrait) -> None:
    owners = [each.owner for each in state.personas() if fold(each.name) == fold(portrait.name)]
    if not (state.is_gm(user) or any(state.controls(user, each) for each in owners or [portrait.user])):
        raise Refusal("Someone else looks after that name's portrait. Ask them, or the GM.")


def _ticket(portrait: Portrait) -> int:
    return zlib.crc32(portrait.name.encode() + portrait.image)


@route("portrait.remove")
async def remove(interaction: discord.Interaction, campaign_id: int, ticket: int) -> None:
    campaign, portraits = await campaign_of(interaction), _portraits(interaction)
    campaign.require_id(campaign_id)
    portrait = next((each for each in await portraits.of(campaign.id) if _ticket(each) == ticket), None)
    if portrait is None:
        raise Refusal("That portrait has already been removed or replaced.")
    _require_right(interaction.user.id, campaign.state, portrait)
    await saving(interaction, portraits.remove(campaign.id, portrait.name))
    await whisper(interaction, f"{portrait.name} has no uploaded portrait now.")


class PortraitUploads(commands.Cog):
    @app_commands.command(description="Upload the picture for a character's posts and transcripts, or see it")
    @app_commands.describe(file="A PNG, JPEG, WebP or GIF", as_="Whose, if not your own character's")
    @app_commands.rename(as_="as")
    @app_commands.autocomplete(as_=speakers)
    async def portrait(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None, as_: str | None = None
    ) -> None:
        campaign, portraits, user = (
            await campaign_of(interaction),
            _portraits(interaction),
            interaction.user.id,
        )
        if user not in campaign.state.names:
            raise Refusal(
                "You have not played in this campaign yet. Make a character or /say something first."
            )
        name = _name_meant(interaction, campaign.state, as_)
        if portrait := await portraits.get(campaign.id, name):
            _require_right(user, campaign.state, portrait)
        if file:
            image = await read_upload(interaction, file, LARGEST_UPLOAD, as_portrait, private=True)
            portrait = Portrait(name, user, image)
            await saving(interaction, portraits.put(campaign.id, portrait))
        if portrait is None:
            is_linked = any(each.portrait for each in campaign.state.personas() if each.name == name)
            link = " Transcripts can't show the link on their sheet." * is_linked
            raise Refusal(f"{name} has no uploaded portrait.{link} Use /portrait again, with a file.")
        once_on = "" if CHARACTER_POSTS in campaign.state.switches else ", once the GM turns them on"
        page = Page(
            content=f"The portrait of {bold(name)}, for transcripts and for character posts{once_on}.",
            files=[discord.File(io.BytesIO(portrait.image), "portrait.webp")],
            view=view_of([[button("Remove it", "portrait.remove", campaign.id, _ticket(portrait))]]),
        )
        await reply(interaction, [page], private=True)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(PortraitUploads())
