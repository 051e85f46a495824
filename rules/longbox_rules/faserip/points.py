"""Karma and Determination. The table decides what earns them, and what they buy."""

from typing import Literal

from longbox_rules.core.names import clean_name
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who, sheet_aside
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import Character, FaseripPlay, Move

Pool = Literal["karma", "determination"]


def add_points(play: FaseripPlay, character: Character, pool: Pool, amount: int) -> None:
    had, name = getattr(character.sheet, pool) or 0, pool.capitalize()
    if had + amount < 0:
        raise Refusal(f"{character.name} has only {had} {name}.")
    setattr(character.sheet, pool, require_range(name, had + amount, 0, MOST_POINTS))
    deed = "gains" if amount > 0 else "spends"
    total = "" if character.hidden else f", and has {had + amount}"
    play.fact(f"{character.name} {deed} {abs(amount)} {name}{total}.", character.id)
    if character.hidden:
        sheet_aside(play, f"{name} is now {had + amount}.", character)


class ChangePoints(Move):
    pool: Pool
    amount: int
    reason: str | None = None
    actor: Who = None

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor)
        if self.pool == "karma" and play.state.uses_stamina(character):
            raise Refusal(f"{character.name} plays the Fudge-dice game: use /faserip determination.")
        if self.pool == "determination" and character.sheet.d100_parts:
            raise Refusal(f"{character.name} plays a d100 game: use /faserip karma.")
        if not self.amount:
            raise Refusal("Give an amount to gain, or a negative one to spend.")
        add_points(play, character, self.pool, self.amount)
        if self.reason:
            play.aside(clean_name(self.reason, "The reason"))
