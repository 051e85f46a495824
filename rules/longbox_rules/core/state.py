"""The part of a campaign's state that every game shares, and the methods that a game overrides."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from longbox_rules.core.durations import DAY
from longbox_rules.core.events import Audience
from longbox_rules.core.model import Model
from longbox_rules.core.notes import Note, Tags
from longbox_rules.core.prompts import Prompt, Wait

Document = dict[str, Any]

MAP_BOARD = 0  # stands for the scene of a campaign's map, which is pinned beside any scene's board

CHARACTER_POSTS = "character posts"
RECORD_MESSAGES = "record messages"
SHARED_SWITCHES = {
    CHARACTER_POSTS: "Posts go out under their speaker's own name and portrait",
    RECORD_MESSAGES: "All that anyone types in a scene is kept in the story, unless it is marked (( )) or //",
}


@dataclass(frozen=True)
class Persona:
    """A character, as far as the shared table needs to know one."""

    id: int
    name: str
    owner: int | None
    portrait: str = ""
    channel: int | None = None  # of someone who exists only there, such as a scene's foe


@dataclass(frozen=True)
class Board:
    """A running scene at a glance, as plain lines under headings."""

    scene: int
    title: str
    sections: dict[str, list[str]] = field(default_factory=dict)


class Pace(Model):
    minutes: int | None = DAY  # for a turn
    auto_pass: bool = False
    paused: bool = False


class CampaignState(Model):
    """One campaign, whole. A game subclasses this, and overrides what it needs of the methods below.

    Keep collections as dicts keyed by `new_id()`: undo treats a list as one value, but can take back one
    entry of a dict without touching what another thread did to the rest.
    """

    TITLE: ClassVar[str] = ""
    COMMAND: ClassVar[str] = ""  # what to type to play this game
    CREATE: ClassVar[str] = ""  # what to type to make a character
    SCENE: ClassVar[str] = ""  # and to begin a scene
    ISSUE_WORD: ClassVar[str] = "issue"  # what the game calls one
    SWITCHES: ClassVar[dict[str, str]] = {}  # its on/off settings, each with what it does
    # UPGRADES[n] turns a document of version n + 1 into the next.
    UPGRADES: ClassVar[tuple[Callable[[Document], Document], ...]] = ()
    # Undo leaves these alone, so that no id is ever used twice.
    NEVER_UNDONE: ClassVar[frozenset[str]] = frozenset({"last_id", "names"})
    # Dicts that may be large, and whose entries play replaces but never changes. Few actions write them.
    STORED_APART: ClassVar[tuple[str, ...]] = ("notes",)

    game: str
    name: str = ""
    issue: int = 1  # or episode, or session
    switches: list[str] = []  # those that are on
    gms: list[int] = []
    names: dict[int, str] = {}  # what each user was called when last seen
    pace: Pace = Pace()
    x_carded: list[int] = []  # the channels in which play is paused
    away: dict[int, float] = {}  # until when
    stand_ins: dict[int, int] = {}  # who plays for a user who is away
    prompts: dict[int, Prompt] = {}
    notes: dict[int, Note] = {}
    tags: dict[int, Tags] = {}
    last_id: int = 0

    @classmethod
    def all_switches(cls) -> dict[str, str]:
        return cls.SWITCHES | SHARED_SWITCHES

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def duplicate(self, document: Document | None = None) -> Self:
        """A copy to play on. It is built from this state's document, which a caller may already have."""
        # Several times quicker than a deep copy.
        document = document or self.model_dump(mode="json", exclude=set(self.STORED_APART))
        return self.model_validate(self._with_shared_parts(document))

    def _with_shared_parts(self, document: Document) -> Document:
        """The document, with the objects that need no copying put back in place of their parts."""
        return document | {name: getattr(self, name) for name in self.STORED_APART}

    def user_name(self, user: int | None) -> str:
        return "the GM" if user is None else self.names.get(user, "a player")

    def is_gm(self, user: int | None) -> bool:
        """A GM, or whoever stands in for one who is away."""
        return user in self.gms or any(self.stand_ins.get(gm, gm) == user for gm in self.gms)

    def controls(self, user: int, owner: int | None) -> bool:
        """Whether a user may act for what is `owner`'s. Until there is a GM, the GM's things are anyone's."""
        if owner is None:
            return self.is_gm(user) or not self.gms
        return self.is_gm(user) or user in (owner, self.stand_ins.get(owner))

    def who_answers(self, owner: int | None) -> tuple[int, ...]:
        """The users to tell of what is `owner`'s: nobody, if they are away with no stand-in."""
        users = (self.stand_ins.get(user, user) for user in (self.gms if owner is None else [owner]))
        return tuple(user for user in dict.fromkeys(users) if user not in self.away)

    def falls_to(self, user: int, wait: Wait) -> bool:
        """The turn of someone who is away with no stand-in falls to the GM."""
        users = self.who_answers(wait.owner)
        return user in (users if users or wait.urgency != "turn" else self.who_answers(None))

    def can_see(self, viewer: int | None, audience: Audience) -> bool:
        return audience == "all" or (self.is_gm(viewer) if audience == "gms" else viewer == audience)

    def tags_of(self, character: int, name: str) -> Tags | None:
        return next((each for each in self.tags.values() if each.are_for(character, name)), None)

    def tag_lines(self, character: int, name: str) -> list[str]:
        tags = self.tags_of(character, name)
        return tags.lines() if tags else []

    # What the shared commands ask of every game.

    def view_for(self, viewer: int | None) -> Self:
        """All that this user may know; None is the public. Read it, never change it: it may be shared."""
        prompts = {key: each for key, each in self.prompts.items() if self.can_see(viewer, each.audience)}
        notes = {key: each for key, each in self.notes.items() if self.can_see(viewer, each.audience)}
        tags = self.tags
        if not self.is_gm(viewer):
            tags = {key: each.model_copy(update={"secret": []}) for key, each in tags.items() if each.public}
        return self.model_copy(update={"prompts": prompts, "notes": notes, "tags": tags})

    def personas(self) -> list[Persona]:
        return []

    def persona_of(self, user: int, channel: int) -> Persona | None:
        """Who a user speaks as when they name nobody."""
        return next((each for each in self.personas() if each.owner == user), None)

    def roster(self) -> list[dict[str, Any]]:
        """Every character in brief, for the campaign export."""
        return [{"name": persona.name} for persona in self.personas()]

    def scenes_ready(self) -> list[str]:
        """The names of scenes that are prepared and have yet to be played."""
        return []

    def scenes_running(self) -> dict[int, int]:
        """The id of the running scene in each channel that has one."""
        return {}

    def board(self, channel: int) -> Board | None:
        return None

    def map_channel(self) -> int | None:
        """Where the campaign's map is pinned, in a game that keeps one."""
        return None

    def map_board(self) -> Board:
        raise NotImplementedError

    def waits(self) -> list[Wait]:
        return [prompt.wait() for prompt in self.prompts.values()]

    def check_imported(self, record: object) -> None:
        """Refuse a part of an imported campaign that play could not have made. It is given each in turn."""

    def closed_prompt_text(self) -> str:
        """What to tell someone who presses a button that is no longer open."""
        return "That choice has already been made, or its turn has passed. Nothing changed."

    # These three are given the game's own `Play`, which is built on this class and so can't be named here.
    def settle(self, play: Any) -> None:
        """Runs after every command, for whatever follows by itself."""

    def unsettled_channels(self) -> list[int]:
        """Where play would move on by itself, after an action in another channel."""
        return []

    def abandon_channel(self, play: Any) -> None:
        """`play.channel` is gone. End its scene, if any, and all that is under way there. Never refuse."""

    def after_undo(self, play: Any) -> None:
        """Runs on the state that an undo has just restored."""
