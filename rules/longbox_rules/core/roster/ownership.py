"""Taking up, handing over and retiring a player's character, in every game."""

from typing import Any, Generic, Protocol, TypeVar

from longbox_rules.core.play import Play
from longbox_rules.core.refusal import Refusal


class Owned(Protocol):
    id: int
    owner: int | None
    retired: bool

    @property
    def name(self) -> str: ...


Who = TypeVar("Who", bound=Owned)


class Ownership(Generic[Who]):
    """A game finds the character and checks who may name them, then fills in the last three methods."""

    def __init__(self, play: Play[Any], character: Who) -> None:
        self.play, self.character = play, character

    def use(self, user: int | None) -> None:
        """Make the character this user's default, bringing them back if they are retired."""
        play, character = self.play, self.character
        if character.retired:
            self.returning()
            character.retired = False
            play.title(f"{character.name} returns", character.id)
        else:
            play.title(f"{play.sender.name} plays {character.name}", character.id)
        self._assign(user)

    def give(self, user: int, user_name: str) -> None:
        play, character = self.play, self.character
        self._refuse_stand_in()
        play.needs_gm_to_undo = True
        play.state.names[user] = user_name
        for prompt in play.state.prompts.values():
            if (prompt.character, prompt.owner) == (character.id, character.owner):
                prompt.owner = user
                if prompt.audience == character.owner:
                    prompt.audience = user
        play.title(f"{user_name} now plays {character.name}", character.id)
        self._assign(user)

    def retire(self, way_back: str) -> None:
        """`way_back` is the command that undoes this."""
        play, character = self.play, self.character
        self._refuse_stand_in()
        play.title(f"{character.name} retires", character.id)
        self.retiring()
        play.close_prompts(lambda prompt: prompt.character == character.id)
        character.retired = True
        play.aside(f"The sheet is kept: {way_back} brings them back.")

    def _assign(self, user: int | None) -> None:
        self.character.owner = user
        if user is not None:
            self.assigned(user)

    def _refuse_stand_in(self) -> None:
        if self.character.owner not in (None, self.play.user) and not self.play.is_gm:
            raise Refusal(f"A stand-in only takes {self.character.name}'s turns. Ask the GM.")

    def returning(self) -> None:
        """Runs before a retired character comes back. It may refuse."""

    def assigned(self, user: int) -> None:
        """Runs once the character is this user's."""

    def retiring(self) -> None:
        """Runs before the character leaves play. It may refuse."""
