"""/odds"""

from fractions import Fraction

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.replies import reply
from longbox_cogs.sentinel.options import options
from longbox_cogs.ui.cards import embeds_of, pages_of
from longbox_cogs.ui.text import bold, escape
from longbox_rules.core.dice import checked_modifier
from longbox_rules.sentinel.odds import odds, percent, totals
from longbox_rules.sentinel.outcomes import Band
from longbox_rules.sentinel.pool import effect_name, parse_effect, parse_game_dice, parse_pool
from longbox_rules.sentinel.record import Action

BAR_LENGTH = 10
_NAMES = ("disaster, no mod", "major twist, ±1", "minor twist, ±2", "success, ±3", "triumph, ±4")


def chart(chances: dict[Band, Fraction]) -> list[str]:
    """Narrow enough for a phone."""
    return [
        f"`{band.span.replace('0 or less', '≤0'):>4} {'█' * round(chance * BAR_LENGTH):░<{BAR_LENGTH}} "
        f"{percent(chance):>5}` {_NAMES[band]}"
        for band, chance in chances.items()
    ]


def forecast(action: Action | None) -> list[str]:
    """The chances of a rehearsed roll's first effect."""
    step = next((each for each in action.steps if each.effect or each.faces), None) if action else None
    if action is None or step is None:
        return []
    dice = action.dice if step.effect else [action.dice[step.faces[0]]]
    sizes, modifier = [die.size for die in dice], sum(addend.value for addend in step.addends)
    pool = ", ".join(f"{escape(die.name)} d{die.size}".strip() for die in dice)
    counts = " ".join(
        filter(None, (step.kind.title(), effect_name(step.effect), f"{modifier:+}" * bool(modifier)))
    )
    heading = f"-# {pool}\n{bold(counts)}"
    if step.kind in ("overcome", "boost", "hinder"):
        return [
            heading,
            *chart({band: each for band, each in odds(sizes, step.effect, modifier).items() if each}),
        ]
    ways = totals(sizes, step.effect)
    average = sum(total * count for total, count in ways.items()) / ways.total() + modifier
    return [f"{heading}: {max(min(ways) + modifier, 0)} to {max(ways) + modifier}, {average:.1f} on average"]


class Odds(commands.Cog):
    @app_commands.command(description="The exact chance of each Overcome result and mod size")
    @options(dice="Like d10 d8 d6")
    async def odds(
        self, interaction: discord.Interaction, dice: str, effect: str | None = None, modifier: int = 0
    ) -> None:
        typed, ranks = parse_game_dice(dice), parse_effect(effect)
        pool = typed if len(typed.sizes) == 1 else parse_pool(dice)
        modifier = checked_modifier(modifier + pool.modifier)
        title = " ".join(f"d{size}" for size in pool.sizes) + f", {effect_name(ranks)}" * (
            len(pool.sizes) > 1
        )
        lines = [
            bold(f"Odds of {title}{f' {modifier:+}' if modifier else ''}"),
            *chart(odds(pool.sizes, ranks, modifier)),
        ]
        await reply(interaction, pages_of(embeds_of(lines)), private=True)
