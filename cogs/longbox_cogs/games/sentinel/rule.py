"""/rule"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.autocomplete import MOST_SUGGESTIONS, Suggestions
from longbox_cogs.interactions.replies import reply
from longbox_cogs.ui.pages import text_pages
from longbox_cogs.ui.text import aside, bold, escape
from longbox_rules.core.english import listed
from longbox_rules.core.names import without_detail
from longbox_rules.sentinel.reference.topics import labels, topics_for

MOST_SHOWN = 3


async def _suggest(_interaction: discord.Interaction, typed: str) -> Suggestions:
    return [
        app_commands.Choice(name=each, value=without_detail(each))
        for each in labels(typed)[:MOST_SUGGESTIONS]
    ]


class Rules(commands.Cog):
    @app_commands.command(description="A rule in a few lines, or an entry from the hero and villain tables")
    @app_commands.describe(topic="What to look up", share="Show it to the whole channel")
    @app_commands.autocomplete(topic=_suggest)
    async def rule(self, interaction: discord.Interaction, topic: str, share: bool = False) -> None:
        found, lines = topics_for(topic), []
        for each in found[:MOST_SHOWN]:
            lines += [
                bold(each.name),
                escape(each.text),
                f"{aside(f'{each.sort}, p. {each.page}')} `{each.command}`",
                "",
            ]
        if others := [each.name for each in found[MOST_SHOWN:]]:
            lines.append(aside(escape(f"Also: {listed(others, most=12)}.")))
        await reply(interaction, text_pages(lines), private=not share)
