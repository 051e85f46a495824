"""Smallville at the shared table."""

from dataclasses import replace
from typing import Any, Self

from longbox_rules.core.play import Answer
from longbox_rules.core.prompts import Wait
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Board
from longbox_rules.smallville.characters import text
from longbox_rules.smallville.conflicts.flow import advance
from longbox_rules.smallville.dice.endings import call_off
from longbox_rules.smallville.map.setting import Setting
from longbox_rules.smallville.map.text import map_board
from longbox_rules.smallville.pathways.group import advance_pathways, check_pathways
from longbox_rules.smallville.pathways.menu import pathways_waits
from longbox_rules.smallville.sheets.sheet import Sheet
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.pathways import Pathways
from longbox_rules.smallville.stored.state import SmallvillePlay, SmallvilleState
from longbox_rules.smallville.story.episodes import busy_channels, clear_scene


class Smallville(SmallvilleState):
    def view_for(self, viewer: int | None) -> Self:
        view = super().view_for(viewer)
        view.characters = {key: self._as_seen(each, viewer) for key, each in self.characters.items()}
        return view

    def _as_seen(self, character: Character, viewer: int | None) -> Character:
        """A Feature's sheet is the GM's secret. Standing orders are secret from everyone but their giver."""
        scenes = {
            channel: here.model_copy(update={"orders": None})
            if here.orders and here.orders.by != viewer
            else here
            for channel, here in character.scenes.items()
        }
        seen = character.model_copy(update={"scenes": scenes})
        if not character.is_lead and not self.is_gm(viewer):
            seen.sheet = Sheet.model_construct(name=character.name)
            seen.lowered, seen.shut_down, seen.borrowed = {}, [], []
        return seen

    def roster(self) -> list[dict[str, Any]]:
        return [
            {**entry, **each.model_dump(mode="json", include={"plot_points", "growth", "stress", "lowered"})}
            for entry, each in zip(super().roster(), self.cast, strict=True)
        ]

    def check_imported(self, record: object) -> None:
        sizes = record.growth if isinstance(record, Character) else self.trouble if record is self else []
        if any(size < 1 for size in sizes):
            raise Refusal("A die has no sides.")
        if isinstance(record, Pathways):
            check_pathways(record)

    def waits(self) -> list[Wait]:
        """Skipping a turn plays its default."""
        return [
            replace(wait, skip=Answer(prompt=wait.prompt).order())
            if wait.urgency == "turn" and wait.prompt
            else wait
            for wait in super().waits()
        ] + pathways_waits(self)

    def settle(self, play: SmallvillePlay) -> None:
        advance(play)
        advance_pathways(play)

    def map_channel(self) -> int | None:
        return self.map.channel

    def map_board(self) -> Board:
        return map_board(Setting.of(self))

    def board_sections(self, channel: int) -> dict[str, list[str]]:
        return text.board_sections(self, channel)

    def scene_started(self, play: SmallvillePlay) -> None:
        # Play needs no scene, so there may be an unnamed one to clear away, unless it is still going on.
        if play.channel not in busy_channels(self):
            clear_scene(play, play.channel)

    def scene_ending(self, play: SmallvillePlay) -> None:
        if play.channel in busy_channels(self):
            raise Refusal(
                "A Test, Contest or Stress roll is open here. Finish it, or use /smallville cancel."
            )
        clear_scene(play, play.channel)

    def abandon_channel(self, play: SmallvillePlay) -> None:
        call_off(play)
        if self.map.channel == play.channel:
            self.map.channel = None
        super().abandon_channel(play)

    def retiring(self, play: SmallvillePlay, character: Character) -> None:
        struck = any(character.id in (blow.winner, blow.victim) for blow in self.blows.values())
        if struck or any(self.is_engaged(character, channel) for channel in busy_channels(self)):
            raise Refusal(f"{character.name} is in a Test or Contest. Finish it, or use /smallville cancel.")
        play.close_prompts(lambda each: each.topic in ("hurt", "stress out") and each.subject == character.id)
        for here in character.scenes.values():
            here.roll = None
