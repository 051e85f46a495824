"""/scene"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.characters import sheets
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.games.sentinel.preparing import editor
from longbox_cogs.games.sentinel.reserves import reserve_views
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import patiently, reply
from longbox_cogs.interactions.services import channel_of
from longbox_cogs.ui.board import board_pages
from longbox_cogs.ui.drawing import draw_board
from longbox_cogs.ui.pages import with_views
from longbox_data import starter as adventure
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.scene import SceneKind
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene, EndScene, StartScene
from longbox_rules.sentinel.sheets.importing import LoadAdventure, PrepareScene


class Scenes(commands.GroupCog, name="scene", description="This channel's scene"):
    @app_commands.command(description="Begin a scene. The first to do so becomes the GM")
    @options(
        name=("What to call it, or a prepared scene", suggestions.prepared_scenes),
        tracker=("standard, prolonged, epic, none, or boxes like 2/4/2", suggestions.trackers),
        first=("Who takes the first turn", suggestions.next_up),
        kind="Action, unless you choose another",
        heroes=("Who is in it, if not everyone who is free", suggestions.several_heroes),
    )
    async def start(
        self,
        interaction: discord.Interaction,
        name: str,
        tracker: str | None = None,
        first: str | None = None,
        kind: SceneKind = "action",
        heroes: str | None = None,
        say: str | None = None,
    ) -> None:
        await act(
            interaction,
            StartScene(name=name, tracker=tracker, first=first, kind=kind, heroes=heroes, say=say),
        )

    @app_commands.command(description="Make or change a scene for later, in private. You can paste into it")
    @options(name=("A new name, or a prepared scene", suggestions.prepared_scenes))
    async def prepare(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await editor.open_by_name(interaction, name)

    @app_commands.command(
        description="Prepare a scene from a file, in private; or load the starter adventure"
    )
    @options(
        file="A scene as text, Markdown or Longbox TOML", starter="Four heroes and two scenes, ready to play"
    )
    async def load(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None, starter: bool = False
    ) -> None:
        if starter == (file is not None):
            raise Refusal("Either attach a scene's file, or set starter to True for the starter adventure.")
        if file is None:
            await act(
                interaction,
                LoadAdventure(title=adventure.TITLE, heroes=adventure.heroes(), scenes=adventure.scenes()),
            )
            return
        imported = await sheets.read_sheets(interaction, file, private=True, of_a_hero=False)
        if imported.scene is None:
            raise Refusal('That is one sheet, for /hero import or /foe import. A scene has kind = "scene".')
        await act(
            interaction,
            PrepareScene(plan=imported.scene, unread=imported.unread, doubts=imported.doubts),
            secret=True,
        )

    @app_commands.command(description="The board: tracker, turns, Health, foes, mods and challenges")
    async def show(self, interaction: discord.Interaction) -> None:
        state, channel = await look(interaction, SentinelState), channel_of(interaction)
        board = state.board(channel)
        if board is None:
            raise Refusal("No scene is running here. Begin one with /scene start.")
        drawing = draw_board(interaction.client, state.view_for(None), channel)
        picture = await patiently(interaction, drawing, private=True)
        pages = with_views(board_pages(board, picture), await reserve_views(interaction, state))
        await reply(interaction, pages, private=True)

    @app_commands.command(description="Mark the scene tracker by hand")
    @options(boxes="How many; a negative number goes back")
    async def advance(self, interaction: discord.Interaction, boxes: int = 1) -> None:
        await act(interaction, AdvanceScene(boxes=boxes))

    @app_commands.command(description="End the scene, and clear its foes and mods")
    @options(anyway="Even if choices are still open")
    async def end(self, interaction: discord.Interaction, anyway: bool = False) -> None:
        await act(interaction, EndScene(anyway=anyway))
