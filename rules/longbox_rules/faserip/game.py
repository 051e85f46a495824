"""FASERIP at the shared table: what shows, and what follows by itself."""

from longbox_rules.faserip.harm import let_go
from longbox_rules.faserip.state import Character, FaseripPlay, FaseripState


class Faserip(FaseripState):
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
        sheet = character.sheet
        abilities, powers = (
            " · ".join(f"{name} {sheet.ranks[name].on(self.chart)}" for name in traits)
            for traits in (sheet.abilities, sheet.powers)
        )
        guards = {"Armour": sheet.armour, "Shield": sheet.shield}
        worn = " · ".join(f"{name} {value}" for name, value in guards.items() if value)
        return {
            "": list(filter(None, (abilities, powers and f"Powers: {powers}", worn, self.status(character))))
        }

    def sheet_written(self, play: FaseripPlay, character: Character, old: object) -> None:
        if character.sheet.shield:
            character.rank("Strength")  # which limits the shield, so the sheet must have it
        if character.sheet.most is not None:
            character.damage = min(character.damage, character.sheet.most)
        elif old is None and self.uses_stamina(character):
            play.aside("With no Stamina on the sheet, I only add up damage. /faserip character edit sets it.")

    def scene_ending(self, play: FaseripPlay) -> None:
        self.hits = {}
        play.close_prompts(lambda prompt: prompt.channel == play.channel and prompt.topic != "dying")

    def retiring(self, play: FaseripPlay, character: Character) -> None:
        let_go(play, character)
        character.held = None

    def settle(self, play: FaseripPlay) -> None:
        play.close_prompts(
            lambda prompt: prompt.topic == "crush" and not self.someone(prompt.subject or 0).held
        )
