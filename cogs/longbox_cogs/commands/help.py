"""/help: one screen for the reader's game and role, led by what they could do next at this table."""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import channel_of, services_of
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import text_pages, with_views
from longbox_cogs.ui.text import clip, escape
from longbox_rules.core.english import listed
from longbox_rules.core.state import CampaignState
from longbox_rules.games import GAMES

FOR_EVERY_GM = """**Keeping it moving**
`/campaign settings` sets the pace and house rules. `/waiting` shows who holds things up, \
with a Skip button. \
`/notes` is your notebook, `/undo` takes back anything, and `/campaign export` saves it all."""


class Help(commands.Cog):
    @app_commands.command(description="What to do next here, and how to play or run this game")
    async def help(self, interaction: discord.Interaction) -> None:
        state = await look(interaction, CampaignState)
        await show_help(interaction, int(state.is_gm(interaction.user.id)))


@route("help")
async def show_help(interaction: discord.Interaction, for_a_gm: int) -> None:
    state, services = await look(interaction, CampaignState), services_of(interaction.client)
    if state.game not in services.offered_games:
        games = listed((GAMES[each].TITLE for each in services.offered_games), "or")
        advice = (
            f"This bot's host has not switched on {state.TITLE}. `/campaign start` begins a game of {games}."
        )
        await reply(interaction, text_pages([advice]), private=True)
        return
    extras, user = services.games[state.game], interaction.user.id
    lesson = [extras.gm_help, "", FOR_EVERY_GM] if for_a_gm else [extras.help]
    lines = [f"**Next:** {_next_step(state, user, channel_of(interaction))}", "", *lesson]
    buttons = [
        button("Help for players" if for_a_gm else "Help for the GM", "help", int(not for_a_gm)),
        button("What is open", "waiting"),
    ]
    await reply(interaction, with_views(text_pages(lines), [view_of([buttons])]), private=True)


def _next_step(view: CampaignState, user: int, channel: int) -> str:
    everywhere = [each for each in view.waits() if each.urgency != "offer"]
    waits = [each for each in everywhere if each.channel == channel]
    if mine := [each for each in waits if view.falls_to(user, each)]:
        return f"the table waits for you: {escape(clip(mine[0].text, 200))}"
    if any(view.falls_to(user, each) for each in everywhere):
        return "the table waits for you in another channel or thread. Press **What is open**."
    has_players = any(each.owner is not None for each in view.personas())
    if not view.gms:
        return f"whoever will run the game uses `/campaign start`. Players begin with `{view.CREATE}`."
    if view.is_gm(user) and channel not in view.scenes_running():
        step = f"begin a scene with `{view.SCENE}`."
        if ready := view.scenes_ready():
            step = f"open {escape(listed(ready, 'or', most=3))} with `{view.SCENE}`, and press **Start**."
        return step + f" Your players join with `{view.CREATE}`." * (not has_players)
    if not view.is_gm(user) and view.persona_of(user, channel) is None:
        return f"make your character with `{view.CREATE}`."
    if waits:
        return f"nothing waits for you. The table waits for {escape(view.user_name(waits[0].owner))}."
    return "nothing waits for you. `/say` posts in character, and `/recap` catches you up."


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Help())
