"""/faserip character"""

import discord
from discord import app_commands

from longbox_cogs.games.faserip.options import names
from longbox_cogs.games.heroes import HIDDEN, add_sheet_commands, keeps_secret, write_or_build
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.options import Options
from longbox_rules.faserip import sheet_entry
from longbox_rules.faserip.creation import BuildHero
from longbox_rules.faserip.state import FaseripState

options = Options(
    abilities="Seven ranks in order, or: Agility Great, Strength 30",
    powers="Flight Great, Ice 30. A rank of none removes one",
    health="d100: full Health, if not the first four abilities summed",
    karma="d100: their Karma",
    stamina="Fudge dice: full Stamina",
    determination="Fudge dice: their Determination",
    armour="Taken off damage",
    shield="Fudge dice: its value",
)


class Characters(app_commands.Group, name="character", description="Heroes and NPCs"):
    def __init__(self) -> None:
        super().__init__()
        add_sheet_commands(self, FaseripState, sheet_entry.ImportSheet)

    @app_commands.command(description="Make a hero or an NPC. With no options, it asks")
    @options(name="Their name", hidden=HIDDEN, npc="The GM's, not a player's")
    async def create(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        abilities: str | None = None,
        powers: str | None = None,
        npc: bool = False,
        health: int | None = None,
        karma: int | None = None,
        stamina: int | None = None,
        determination: int | None = None,
        armour: int | None = None,
        shield: int | None = None,
        hidden: bool | None = None,
    ) -> None:
        await write_or_build(
            interaction,
            BuildHero(),
            sheet_entry.WriteSheet(
                new=True,
                name=name,
                abilities=abilities,
                powers=powers,
                npc=npc,
                health=health,
                karma=karma,
                stamina=stamina,
                determination=determination,
                armour=armour,
                shield=shield,
                hidden=hidden,
            ),
            secret=bool(hidden),
        )

    @app_commands.command(description="Change a sheet. What you leave out stays")
    @options(name=names.own, rename="A new name", hidden=HIDDEN)
    async def edit(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        abilities: str | None = None,
        powers: str | None = None,
        health: int | None = None,
        stamina: int | None = None,
        armour: int | None = None,
        shield: int | None = None,
        rename: str | None = None,
        hidden: bool | None = None,
    ) -> None:
        await act(
            interaction,
            sheet_entry.WriteSheet(
                name=name,
                abilities=abilities,
                powers=powers,
                health=health,
                stamina=stamina,
                armour=armour,
                shield=shield,
                rename=rename,
                hidden=hidden,
            ),
            secret=await keeps_secret(interaction, name, hidden),
        )
