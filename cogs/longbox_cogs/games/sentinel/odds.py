"""/odds"""

from fractions import Fraction

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.replies import reply
from longbox_cogs.ui.pages import text_pages
from longbox_cogs.ui.text import bold
from longbox_rules.core.dice import checked_modifier
from longbox_rules.sentinel.dice.odds import odds, percent
from longbox_rules.sentinel.dice.pool import dice_text, effect_name, parse_effect, parse_game_dice, parse_pool
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band

BAR_LENGTH = 10
_RESULTS = ("disaster", "major twist", "minor twist", "success", "triumph")


def _meaning(band: Band, kind: str | None) -> str:
    sign = {"boost": "+", "hinder": "-"}.get(kind or "", "±")
    mod = f"{sign}{band.value}" if band else "no mod"
    return _RESULTS[band] if kind == "overcome" else mod if kind else f"{_RESULTS[band]}, {mod}"


def chart(chances: dict[Band, Fraction], kind: str | None = None) -> list[str]:
    """Narrow enough for a phone."""
    return [
        f"`{band.span.replace('0 or less', '≤0'):>4} {'█' * round(chance * BAR_LENGTH):░<{BAR_LENGTH}} "
        f"{percent(chance):>5}` {_meaning(band, kind)}"
        for band, chance in chances.items()
    ]


class Odds(commands.Cog):
    @app_commands.command(description="The exact chance of each Overcome result and mod size")
    @options(dice="Like d10 d8 d6")
    async def odds(
        self, interaction: discord.Interaction, dice: str, effect: str | None = None, modifier: int = 0
    ) -> None:
        typed, ranks = parse_game_dice(dice), parse_effect(effect)
        pool = typed if len(typed.sizes) == 1 else parse_pool(dice)
        modifier = checked_modifier(modifier + pool.modifier)
        title = f"Odds of {dice_text(pool.sizes)}"
        if len(pool.sizes) > 1:
            title += f", {effect_name(ranks)}"
        if modifier:
            title += f" {modifier:+}"
        lines = [bold(title), *chart(odds(pool.sizes, ranks, modifier))]
        await reply(interaction, text_pages(lines), private=True)
