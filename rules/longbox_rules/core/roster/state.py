"""A ready-made state for a game with owned characters and one plain scene in each channel."""

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from longbox_rules.core.model import Model
from longbox_rules.core.state import Board, CampaignState, Persona

if TYPE_CHECKING:
    from longbox_rules.core.play import Play


class Sheet(Model):
    """What goes in and out as a file. A game adds its traits."""

    name: str


class Character(Model):
    """A game narrows `sheet` to its own, and adds what changes in play."""

    id: int
    owner: int | None  # None for the GM's
    sheet: Sheet
    retired: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name


class Scene(Model):
    id: int
    name: str


C = TypeVar("C", bound=Character)


class RosterState(CampaignState, Generic[C]):
    TITLE: ClassVar[str] = "another game"
    NOUN: ClassVar[str] = "character"  # the game's word for a player's character

    characters: dict[int, C] = {}
    favourites: dict[int, int] = {}  # whom each user plays when they name nobody
    last_made: dict[int, int] = {}  # whom each user last made or chose, NPCs included
    scenes: dict[int, Scene] = {}  # by channel
    just_ended: bool = False  # an issue has ended, and play has not begun again

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.SCENE = f"{cls.COMMAND} scene start"

    @property
    def cast(self) -> list[C]:
        return [each for each in self.characters.values() if not each.retired]

    def character_of(self, user: int) -> C | None:
        """The user's favourite, or else their first, or else that of the player they stand in for."""
        for player in (user, *(away for away, stand_in in self.stand_ins.items() if stand_in == user)):
            if own := [each for each in self.cast if each.owner == player]:
                return next((each for each in own if each.id == self.favourites.get(player)), own[0])
        return None

    def playable_by(self, user: int) -> list[C]:
        """Everyone whom this user may name in `as`."""
        return [each for each in self.cast if self.controls(user, each.owner)]

    def end_issue(self, play: "Play[Any]") -> None:
        """Count on to the next issue, but ask before ending an empty one."""
        if self.just_ended:
            word = self.ISSUE_WORD
            play.confirm(
                f"{word.capitalize()} {self.issue - 1} has already ended, and {word} {self.issue} has not "
                "begun. End that one too?",
                "End it too",
            )
        self.issue += 1
        self.just_ended = True

    # What the shared commands ask of every game.

    def personas(self) -> list[Persona]:
        return [Persona(each.id, each.name, each.owner) for each in self.cast]

    def persona_of(self, user: int, channel: int) -> Persona | None:
        own = self.character_of(user)
        return Persona(own.id, own.name, own.owner) if own else None

    def roster(self) -> list[dict[str, Any]]:
        return [
            {**each.sheet.model_dump(mode="json", by_alias=True), "player": self.user_name(each.owner)}
            for each in self.cast
        ]

    def scenes_running(self) -> dict[int, int]:
        return {channel: scene.id for channel, scene in self.scenes.items()}

    def board(self, channel: int) -> Board | None:
        scene = self.scenes.get(channel)
        return Board(scene.id, scene.name, self.board_sections(channel)) if scene else None

    def abandon_channel(self, play: "Play[Any]") -> None:
        self.scene_ending(play)
        self.scenes.pop(play.channel, None)

    # What a game may add. The last three may refuse.

    def board_sections(self, channel: int) -> dict[str, list[str]]:
        return {"Cast": [each.name for each in self.cast]}

    def scene_started(self, play: "Play[Any]") -> None:
        """Runs once `play.channel` has its scene."""

    def scene_ending(self, play: "Play[Any]") -> None:
        """Runs while `play.channel` still has its scene. Close here the prompts that end with it."""

    def retiring(self, play: "Play[Any]", character: C) -> None:
        """Runs before a character leaves play."""
