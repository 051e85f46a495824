"""One message of each kind that the bot sends, from a turn of the starter adventure played in memory."""

import io
from types import SimpleNamespace
from typing import Any, cast

import discord

from longbox.app import SystemDice
from longbox_cogs.games.sentinel.panel.layout import layout_of
from longbox_cogs.games.sentinel.panel.session import PanelSession
from longbox_cogs.games.sentinel.picture import board_picture
from longbox_cogs.ui.board import pinned_page
from longbox_cogs.ui.cards import public_card
from longbox_cogs.ui.pages import Page
from longbox_data import starter
from longbox_data.sheets.native import write_sheet
from longbox_data.store.journal import Entry
from longbox_rules.core.play import Sender, apply
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.game import Sentinel
from longbox_rules.sentinel.heroes.roster import UseHero
from longbox_rules.sentinel.menus.turn_draft import Draft
from longbox_rules.sentinel.scenes.start_and_end import StartScene
from longbox_rules.sentinel.sheets.importing import LoadAdventure

NO_CAMPAIGN = 10**12  # so that a sample's buttons can change no real game
POST = "This is a test by the bot's host. It will be gone in a moment."

Message = dict[str, Any]  # the arguments of `send`


class Samples:
    def __init__(self, player: discord.abc.User, channel: int) -> None:
        self._player = player
        self._sender = Sender(player.id, player.display_name, channel)
        heroes, scenes = starter.heroes(), starter.scenes()
        name = heroes[0].name
        state = Sentinel()
        for command in (
            LoadAdventure(title=starter.TITLE, heroes=heroes, scenes=scenes),
            UseHero(name=name),
            StartScene(name=scenes[0].name, first=name),
        ):
            state = cast(Sentinel, apply(state, command, self._sender, SystemDice()).state)
        self._state = state
        self._hero = next(each for each in state.characters.values() if each.name == name)

    def card(self) -> Message:
        sender, now = self._sender, discord.utils.utcnow().timestamp()
        roll = BasicRoll(kind="defend", actor=self._hero.name, dice="d10 d8 d6", say=POST)
        turn = apply(self._state, roll, sender, SystemDice())
        entry = Entry(
            campaign=NO_CAMPAIGN,
            number=1,
            channel=sender.channel,
            scene=None,
            issue=1,
            user=sender.user,
            author=sender.name,
            at=now,
            events=turn.events,
        )
        return public_card(entry, turn.prompts, turn.state)[0].arguments()

    def panel(self) -> Message:
        # Nobody has pressed anything, and a panel's layout reads only who is looking.
        interaction = cast(discord.Interaction, SimpleNamespace(user=self._player))
        draft = Draft(picks={"action": ["Basic Attack"]}, say=POST)
        return {"view": layout_of(PanelSession(interaction, NO_CAMPAIGN, self._state, self._hero, draft))}

    def board(self) -> Message:
        view, channel = self._state.view_for(None), self._sender.channel
        board = view.board(channel)
        assert board, "the scene has started"
        return pinned_page(board, board_picture(view, channel)).arguments()

    def file(self) -> Message:
        sheet = write_sheet(self._hero.sheet).encode()
        return Page(files=[discord.File(io.BytesIO(sheet), "sample.toml")]).arguments()
