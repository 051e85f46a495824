"""What Sentinel Comics gives the shared commands: its waits, views and board."""

from typing import Any, Self

from longbox_rules.core.events import Rolled
from longbox_rules.core.play import Play
from longbox_rules.core.prompts import Wait
from longbox_rules.core.state import Board, Persona
from longbox_rules.sentinel.abilities.expiry import note_endings
from longbox_rules.sentinel.characters.lookup import hero_of
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Challenge, Scene
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.model.state_migrations import UPGRADES
from longbox_rules.sentinel.scenes.board import board_of
from longbox_rules.sentinel.scenes.challenges import UNSEEN_CHALLENGE, comes_after, is_due, waits_for
from longbox_rules.sentinel.scenes.start_and_end import clear_channel
from longbox_rules.sentinel.sheets.checks import checked
from longbox_rules.sentinel.turns.next_step import advance_scenes, scenes_held_up, tidy, turn_waits


def _without(scene: Scene, hidden: set[int]) -> Scene:
    order = {
        "acted": [key for key in scene.acted if key not in hidden],
        "threats_acted": [key for key in scene.threats_acted if key not in hidden],
        "last_turns": {key: turn for key, turn in scene.last_turns.items() if key not in hidden},
    }
    return scene.model_copy(update=order)


class Sentinel(SentinelState):
    UPGRADES = UPGRADES

    def view_for(self, viewer: int | None) -> Self:
        view = super().view_for(viewer)
        hidden = {key for key in (*self.characters, *self.challenges) if self.is_hidden(key)}
        if self.is_gm(viewer):
            hidden = set()
        else:
            view.prepared, view.archive = {}, {}
            view.scenes = {
                key: scene.model_copy(update={"notes": "", "queued_side": None})
                for key, scene in self.scenes.items()
            }
            view.challenges = {key: self._without_secrets(each) for key, each in self.challenges.items()}
            view.openings = {
                key: each
                for key, each in self.openings.items()
                if (reactor := self.characters.get(each.reactor.character))
                and (reactor.kind == "hero" or reactor.owner is not None or not self.gms)
            }
        view.characters = {
            key: self._as_seen(each, viewer) for key, each in self.characters.items() if key not in hidden
        }
        if hidden:
            view._leave_out(hidden)
        return view

    def _as_seen(self, character: Character, viewer: int | None) -> Character:
        if character.queued and character.queued.user != viewer:
            character = character.model_copy(update={"queued": None})
        if character.sheet.notes and not self.is_gm(viewer) and (viewer is None or viewer != character.owner):
            character = character.model_copy(
                update={"sheet": character.sheet.model_copy(update={"notes": ""})}
            )
        if (character.reserve or character.sheet.count) and not self.is_gm(viewer):
            sheet = character.sheet.model_copy(update={"dice": character.sheet.dice[:1], "count": ""})
            character = character.model_copy(update={"reserve": [], "sheet": sheet})
        return character

    def _without_secrets(self, challenge: Challenge) -> Challenge:
        """Its consequence until that falls due, and whatever hidden comes before or after it."""
        plan, earlier = challenge.plan, comes_after(self, challenge.channel, challenge.plan.after)
        seen = {"consequence": plan.consequence if is_due(self, challenge) else ""}
        if earlier and earlier[0].plan.hidden:
            seen["after"] = UNSEEN_CHALLENGE if waits_for(self, challenge) else ""
        return challenge.model_copy(update={"plan": plan.model_copy(update=seen), "foes_after": {}})

    def _leave_out(self, hidden: set[int]) -> None:
        self.scenes = {key: _without(scene, hidden) for key, scene in self.scenes.items()}
        self.challenges = {key: each for key, each in self.challenges.items() if key not in hidden}
        self.mods = {key: each for key, each in self.mods.items() if each.holder.character not in hidden}
        self.defends = {
            key: each for key, each in self.defends.items() if each.holder.character not in hidden
        }
        self.alterations = {
            key: each for key, each in self.alterations.items() if each.character not in hidden
        }
        self.twists = {key: each for key, each in self.twists.items() if each.character not in hidden}
        self.actions = {
            key: each for key, each in self.actions.items() if not any(map(each.involves, hidden))
        }
        self.openings = {
            key: each for key, each in self.openings.items() if each.reactor.character not in hidden
        }

    def check_imported(self, record: object) -> None:
        if isinstance(record, Sheet):
            checked(record)

    def personas(self) -> list[Persona]:
        present = (each for each in self.characters.values() if not each.retired and each.kind != "extra")
        return [
            Persona(
                each.id,
                each.name,
                each.owner,
                each.sheet.portrait,
                None if each.kind == "hero" else each.channel,
            )
            for each in present
        ]

    def persona_of(self, user: int, channel: int) -> Persona | None:
        hero = hero_of(self, user, channel)
        return next((each for each in self.personas() if hero and each.id == hero.id), None)

    def roster(self) -> list[dict[str, Any]]:
        return [self._summary(each) for each in self.characters.values() if not each.retired]

    def _summary(self, character: Character) -> dict[str, Any]:
        mods = [mod for mod in self.mods.values() if mod.holder in character.bodies]
        summary = {
            "name": character.name,
            "kind": character.kind,
            "health": character.health,
            "hero_points": character.hero_points if character.kind == "hero" else None,
            "dice": [die for die in character.dice.values() if die] if character.rolls_one_die else None,
            "mods": [{"name": mod.name, "value": mod.value} for mod in mods],
        }
        return {key: value for key, value in summary.items() if value is not None}

    def scenes_ready(self) -> list[str]:
        return [each.name for each in self.prepared.values() if not each.played]

    def scenes_running(self) -> dict[int, int]:
        return {channel: scene.id for channel, scene in self.scenes.items()}

    def board(self, channel: int) -> Board | None:
        return board_of(self, self.scenes[channel]) if channel in self.scenes else None

    def waits(self) -> list[Wait]:
        return [wait for scene in self.scenes.values() for wait in turn_waits(self, scene)] + super().waits()

    def unsettled_channels(self) -> list[int]:
        return scenes_held_up(self)

    def abandon_channel(self, play: Play[Any]) -> None:
        clear_channel(play, play.channel)

    def settle(self, play: Play[Any]) -> None:
        advance_scenes(play)
        note_endings(play)
        tidy(play)
        if play.state.scenes or any(isinstance(event, Rolled) for event in play.events):
            play.state.issue_is_empty = False
        # One guard for every rule: whatever is told about someone hidden is told to the GMs alone.
        for event in play.events:
            if event.audience == "all" and any(map(play.state.is_hidden, event.about)):
                event.audience = "gms"
