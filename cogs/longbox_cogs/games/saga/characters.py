"""/saga character"""

import discord
from discord import app_commands

from longbox_cogs.games.heroes import HIDDEN, add_sheet_commands, keeps_secret, write_or_build
from longbox_cogs.games.saga.options import names
from longbox_cogs.interactions.options import Options
from longbox_rules.saga import sheet_entry
from longbox_rules.saga.creation import BuildHero, RebuildHero
from longbox_rules.saga.state import SagaState

options = Options(
    abilities="Strength 9, Agility 4…, or every score in order",
    powers="All, with their trumps: Flight 8 Agility, …",
    skills="All: Boxing, Piloting (world-class), …",
    edge="Marvel: 1, unless you say",
    hand="Fifth Age: how many cards",
    health="An NPC's",
    weapon="Its damage bonus",
    armour="Taken off damage",
    shield="Fifth Age: its bonus",
    spell_points="Fifth Age: when full",
)


class Characters(app_commands.Group, name="character", description="Heroes and NPCs"):
    def __init__(self) -> None:
        super().__init__()
        add_sheet_commands(self, SagaState, sheet_entry.ImportSheet)

    @app_commands.command(description="Make a hero or an NPC. With no options, it asks")
    @options(name="Their name", hidden=HIDDEN, npc="The Narrator's, not a player's")
    async def create(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        abilities: str | None = None,
        edge: int | None = None,
        hand: int | None = None,
        powers: str | None = None,
        skills: str | None = None,
        npc: bool = False,
        health: int | None = None,
        weapon: int | None = None,
        armour: int | None = None,
        shield: int | None = None,
        hidden: bool | None = None,
        spell_points: int | None = None,
    ) -> None:
        await write_or_build(
            interaction,
            BuildHero(),
            sheet_entry.WriteSheet(
                new=True,
                name=name,
                abilities=abilities,
                edge=edge,
                hand=hand,
                powers=powers,
                skills=skills,
                npc=npc,
                health=health,
                weapon=weapon,
                armour=armour,
                shield=shield,
                hidden=hidden,
                spell_points=spell_points,
            ),
            secret=bool(hidden),
        )

    @app_commands.command(description="Change a sheet. With no options, by point buy")
    @options(name=names.own, rename="A new name", hidden=HIDDEN)
    async def edit(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        abilities: str | None = None,
        powers: str | None = None,
        skills: str | None = None,
        edge: int | None = None,
        hand: int | None = None,
        weapon: int | None = None,
        armour: int | None = None,
        shield: int | None = None,
        health: int | None = None,
        rename: str | None = None,
        hidden: bool | None = None,
        spell_points: int | None = None,
    ) -> None:
        await write_or_build(
            interaction,
            RebuildHero(name=name),
            sheet_entry.WriteSheet(
                name=name,
                abilities=abilities,
                powers=powers,
                skills=skills,
                edge=edge,
                hand=hand,
                weapon=weapon,
                armour=armour,
                shield=shield,
                health=health,
                rename=rename,
                hidden=hidden,
                spell_points=spell_points,
            ),
            secret=await keeps_secret(interaction, name, hidden),
        )
