"""/masks character and /masks condition"""

from typing import Literal

import discord
from discord import app_commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.heroes import HIDDEN, add_sheet_commands, keeps_secret, write_or_build
from longbox_cogs.games.masks.options import marked, names, options, unmarked
from longbox_cogs.interactions.acting import act
from longbox_rules.masks import sheet_entry
from longbox_rules.masks.conditions import ClearCondition, MarkCondition
from longbox_rules.masks.creation import BuildHero, EditMoves
from longbox_rules.masks.sheet import GangKind
from longbox_rules.masks.state import MasksState


class Characters(app_commands.Group, name="character", description="Heroes, villains and other NPCs"):
    def __init__(self) -> None:
        super().__init__()
        add_sheet_commands(self, MasksState, sheet_entry.ImportSheet)

    @app_commands.command(description="Make a hero or an NPC. With no options, it asks")
    @options(name="Their name", hidden=HIDDEN, npc="The GM's: a villain, an adult or anyone else")
    async def create(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        labels: str | None = None,
        playbook: str | None = None,
        npc: bool = False,
        conditions: str | None = None,
        adult: bool | None = None,
        hidden: bool | None = None,
        gang: GangKind | None = None,
        boss: str | None = None,
    ) -> None:
        npc = npc or bool(conditions or adult or gang)
        await write_or_build(
            interaction,
            BuildHero(),
            sheet_entry.WriteSheet(
                new=True,
                name=name,
                labels=labels,
                playbook=playbook,
                npc=npc,
                conditions=conditions,
                adult=adult,
                hidden=hidden,
                gang=gang,
                boss=boss,
            ),
            secret=bool(hidden),
        )

    @app_commands.command(description="Change a sheet. What you leave out stays")
    @options(
        name=names.own, rename="A new name", hidden=HIDDEN, locked="The Labels that are locked, or: none"
    )
    async def edit(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        labels: str | None = None,
        locked: str | None = None,
        playbook: str | None = None,
        conditions: str | None = None,
        adult: bool | None = None,
        rename: str | None = None,
        hidden: bool | None = None,
        gang: Literal["minions", "lackeys", "brutes", "none"] | None = None,
        boss: str | None = None,
    ) -> None:
        await act(
            interaction,
            sheet_entry.WriteSheet(
                name=name,
                labels=labels,
                locked=locked,
                playbook=playbook,
                conditions=conditions,
                adult=adult,
                rename=rename,
                hidden=hidden,
                gang=gang,
                boss=boss,
            ),
            secret=await keeps_secret(interaction, name, hidden),
        )

    @app_commands.command(description="Type in a move from your playbook, or change one")
    @options(name=names.own)
    async def moves(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await act_or_build(interaction, EditMoves(name=name))


class Conditions(app_commands.Group, name="condition", description="Conditions, of heroes and villains"):
    @app_commands.command(description="Mark a condition")
    @options(condition=("Which. Leave it out, and their player picks", unmarked))
    async def mark(
        self, interaction: discord.Interaction, condition: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, MarkCondition(condition=condition, actor=as_))

    @app_commands.command(description="Clear a condition")
    @options(condition=("Which", marked))
    async def clear(self, interaction: discord.Interaction, condition: str, as_: str | None = None) -> None:
        await act(interaction, ClearCondition(condition=condition, actor=as_))
