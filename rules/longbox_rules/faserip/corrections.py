"""Setting by hand what only play would otherwise change."""

from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.faserip.ranks import MOST_SHIFT
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import Character, FaseripPlay, Hold, Move


class Correct(Move):
    name: str
    damage: int | None = None
    unconscious: bool | None = None
    dying: bool | None = None
    dead: bool | None = None
    ranks_lost: int | None = None
    prone: bool | None = None
    loses_action: bool | None = None
    held_by: str | None = None
    full_hold: bool | None = None

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("set that by hand")
        character = play.state.someone(self.name)
        changes = self.model_dump(exclude={"name", "held_by", "full_hold"}, exclude_none=True)
        if not (changes or self.held_by or self.full_hold is not None):
            raise Refusal("That changes nothing. Fill in the options that should change.")
        require_range("Damage", self.damage or 0, 0, character.sheet.most or MOST_POINTS)
        require_range("The ranks lost", self.ranks_lost or 0, 0, MOST_SHIFT)
        for field, value in changes.items():
            setattr(character, field, value)
        self._set_hold(play, character)
        character.dying &= not character.dead
        if not character.dying:
            play.close_prompts(lambda prompt: (prompt.topic, prompt.character) == ("dying", character.id))
        play.title(f"{character.name} is set by hand", character.id)
        play.fact(play.state.status(character.public))

    def _set_hold(self, play: FaseripPlay, character: Character) -> None:
        if self.held_by:
            holder = None if fold(self.held_by) in ("none", "nobody") else play.state.someone(self.held_by)
            if holder is character:
                raise Refusal(f"{character.name} can't hold themselves. Name someone else, or nobody.")
            character.held = Hold(by=holder.id) if holder else None
        if character.held and self.full_hold is not None:
            character.held.full = self.full_hold
        elif self.full_hold:
            raise Refusal(f"Nobody has a hold on {character.name}. Name them in held_by.")
