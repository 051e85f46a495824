"""/saga magic"""

import discord
from discord import app_commands

from longbox_cogs.games.saga.options import names, options, own_cards, traits_of
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.autocomplete import suggesting_from
from longbox_rules.saga.magic import SCHOOLS, Cast, GivePoints, SetPoints, SetStyle
from longbox_rules.saga.state import Art, MagicStyle


class Magic(app_commands.Group, name="magic", description="The Fifth Age's spells"):
    @app_commands.command(description="Pay for a spell, then play a card on it")
    @options(
        school=("Its school or sphere", suggesting_from(*SCHOOLS)),
        cost="In spell points",
        target=("Who resists, or their score", names.anyone),
        against=("What they resist with", traits_of("target")),
        damage="Dealt to the target on a success",
        extra="Points for the resistance. Just enough, unless you say",
        free="Points from a site, a component or the like",
    )
    async def cast(
        self,
        interaction: discord.Interaction,
        school: str,
        cost: int,
        target: str | None = None,
        against: str | None = None,
        damage: int | None = None,
        extra: int | None = None,
        free: int = 0,
        cards: str | None = None,
        bonus: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            Cast(
                school=school,
                cost=cost,
                target=target,
                against=against,
                damage=damage,
                extra=extra,
                free=free,
                cards=cards,
                bonus=bonus,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Give a magician your spell points, or your life")
    @options(
        to=("Whom", names.anyone),
        amount="Of your spell points",
        cards=("Life magic: from your hand", own_cards),
    )
    async def give(
        self,
        interaction: discord.Interaction,
        to: str,
        amount: int | None = None,
        cards: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, GivePoints(to=to, amount=amount, cards=cards, actor=as_))

    @app_commands.command(description="Regain every spell point, or set them")
    @options(points="How many are left", catastrophe="What the catastrophe pool holds")
    async def points(
        self,
        interaction: discord.Interaction,
        points: int | None = None,
        catastrophe: int | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, SetPoints(points=points, catastrophe=catastrophe, actor=as_))

    @app_commands.command(description="Narrator: choose how spells are paid for")
    @options(style="Which", art="For one art alone")
    async def style(
        self, interaction: discord.Interaction, style: MagicStyle, art: Art | None = None
    ) -> None:
        await act(interaction, SetStyle(style=style, art=art))
