"""FASERIP at the shared table: what shows, and what follows by itself."""

from typing import Self

from longbox_rules.core.prompts import Wait
from longbox_rules.core.refusal import Refusal
from longbox_rules.faserip.areas import area_lines
from longbox_rules.faserip.fights import can_move_on, leave, move_on, order_lines, turn_waits
from longbox_rules.faserip.harm import let_go
from longbox_rules.faserip.interruptions import drop_stale_attacks
from longbox_rules.faserip.state import Character, FaseripPlay, FaseripState, Fight, Ground


class Faserip(FaseripState):
    def view_for(self, viewer: int | None) -> Self:
        view = super().view_for(viewer)
        if not self.is_gm(viewer):  # an attack's damage is a rank from the attacker's sheet
            hidden = [key for key, each in self.characters.items() if each.hidden]
            view.attacks = {
                key: each.model_copy(update={"damage": 0}) if each.attacker in hidden else each
                for key, each in self.attacks.items()
            }
        return view

    def status(self, character: Character) -> str:
        sheet, held = character.sheet, character.held
        points = {"Karma": sheet.karma, "Determination": sheet.determination}
        states = {
            "dead": character.dead,
            "dying": character.dying,
            "unconscious": character.unconscious and not character.dead,
            "prone": character.prone,
            "loses the next action": character.loses_action,
        }
        parts = [
            self.gauge(character),
            *(f"{name} {each}" for name, each in points.items() if each is not None),
        ]
        parts += [name for name, holds in states.items() if holds]
        if character.ranks_lost and "Health" in sheet.abilities:
            parts.append(f"Health down to {character.rank('Health')}")
        if held:
            parts.append(f"in {self.someone(held.by).name}'s {'full' if held.full else 'partial'} hold")
        return " · ".join(parts)

    def health_left(self, character: Character) -> int | None:
        return None if self.uses_stamina(character) else character.left

    def sheet_sections(self, character: Character) -> dict[str, list[str]]:
        return {"": [*character.sheet.lines(self.chart), self.status(character)]}

    def board_sections(self, channel: int) -> dict[str, list[str]]:
        fight = self.fights.get(channel)
        order = {f"Round {fight.round}": order_lines(self, fight)} if fight else {}
        return {**order, **super().board_sections(channel), "Areas": area_lines(self, channel)}

    def waits(self) -> list[Wait]:
        return turn_waits(self) + super().waits()

    def unsettled_channels(self) -> list[int]:
        return [channel for channel in self.fights if can_move_on(self, channel)]

    def check_imported(self, record: object) -> None:
        super().check_imported(record)
        if isinstance(record, Fight) and len(set(record.order) & self.characters.keys()) != len(record.order):
            raise Refusal("A fight's order names someone twice, or someone who is not there.")
        if isinstance(record, Ground):
            named = {
                record.first,
                *record.places.values(),
                *(each for row in record.neighbours.values() for each in row),
            }
            if not named <= record.neighbours.keys():
                raise Refusal("A map names an area that is not on it.")

    def sheet_written(self, play: FaseripPlay, character: Character, old: object) -> None:
        if character.sheet.shield:
            character.rank("Strength")  # which limits the shield, so the sheet must have it
        if character.sheet.most is not None:
            character.damage = min(character.damage, character.sheet.most)
        elif old is None and self.uses_stamina(character):
            play.aside("With no Stamina on the sheet, I only add up damage. /faserip character edit sets it.")

    def scene_ending(self, play: FaseripPlay) -> None:
        self.hits = {}
        self.fights.pop(play.channel, None)
        self.grounds.pop(play.channel, None)
        play.close_prompts(lambda prompt: prompt.channel == play.channel and prompt.topic != "dying")

    def retiring(self, play: FaseripPlay, character: Character) -> None:
        let_go(play, character)
        character.held = None
        leave(self, character)

    def settle(self, play: FaseripPlay) -> None:
        play.close_prompts(
            lambda prompt: prompt.topic == "crush" and not self.someone(prompt.subject or 0).held
        )
        drop_stale_attacks(play)
        move_on(play)
