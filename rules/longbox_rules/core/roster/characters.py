"""Making, finding and handing over the characters of a RosterState."""

from typing import Any, TypeVar

from longbox_rules.core.english import listed
from longbox_rules.core.names import clean_name, find, fold, matches
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.ownership import Ownership
from longbox_rules.core.roster.state import C, Character, RosterState

MOST_CHARACTERS = 100

T = TypeVar("T", bound=RosterState[Any])


def named(state: RosterState[C], typed: str) -> C:
    return find(typed, state.cast, "character", lambda each: each.name)


def named_or_own(state: RosterState[C], user: int, typed: str | None, option: str = "name") -> C:
    """`option` is where the user could have named someone."""
    if typed:
        return named(state, typed)
    if own := state.character_of(user):
        return own
    if names := [each.name for each in state.playable_by(user)]:
        raise Refusal(f"Say who in the {option} option: {listed(names, 'or')}.")
    raise Refusal(f"You have no {state.NOUN} here. Make one with {state.CREATE}.")


def actor(state: RosterState[C], play: Play[T], typed: str | None, option: str = "as") -> C:
    """Who acts: the one named in `as`, or the sender's own. `state` is `play.state`, given for its type."""
    character = named_or_own(state, play.user, typed, option)
    play.require_control(character.owner, character.name)
    return character


def sheet_to_change(state: RosterState[C], play: Play[T], typed: str | None, option: str = "name") -> C:
    """Like `actor`. A GM who has just made an NPC could mean it or their own, so must say which."""
    own, made = state.character_of(play.user), state.characters.get(state.last_made.get(play.user, 0))
    if not typed and own and made and made.owner is None and not made.retired and play.controls(None):
        raise Refusal(f"Say who in the {option} option: {made.name} or {own.name}.")
    return actor(state, play, typed, option)


def sheet_to_read(state: RosterState[C], user: int, typed: str | None) -> C:
    """Like `named_or_own`, but the retired count too."""
    everyone = list(state.characters.values())
    if typed:
        exact = [each for each in everyone if fold(each.name) == fold(typed)]
        likeliest = exact or matches(typed, state.cast, lambda each: each.name) or everyone
        return find(typed, likeliest, "character", lambda each: each.name)
    retired = [each for each in everyone if each.retired and each.owner == user]
    return retired[-1] if retired and not state.playable_by(user) else named_or_own(state, user, None)


def free_name(state: RosterState[C], typed: str, *, but: C | None = None) -> str:
    """The name as it will be stored, unless it is taken. A retired character keeps theirs."""
    name = clean_name(typed)
    if "," in name:
        raise Refusal("A name can't hold a comma, since commas separate names in a list.")
    for other in state.characters.values():
        if other is not but and fold(other.name) == fold(name):
            retired = " (retired)" if other.retired else ""
            raise Refusal(f"There is already someone called {other.name}{retired}. Choose another name.")
    return name


def enrol(state: RosterState[C], character: C) -> C:
    """Put a new character in play, as their owner's favourite."""
    _require_room(state)
    character.sheet.name = free_name(state, character.name)
    state.characters[character.id] = character
    if character.owner is not None:
        state.favourites[character.owner] = character.id
    return character


def _require_room(state: RosterState[C]) -> None:
    if len(state.cast) >= MOST_CHARACTERS:
        raise Refusal(f"A campaign can have {MOST_CHARACTERS} characters in play. Retire one first.")


class _Ownership(Ownership[Character]):
    def returning(self) -> None:
        _require_room(self.play.state)

    def assigned(self, user: int) -> None:
        self.play.state.favourites[user] = self.character.id

    def retiring(self) -> None:
        self.play.state.retiring(self.play, self.character)


class UseCharacter(Command):
    """Choose which of one's characters to play by default, or bring one back from retirement."""

    STATE = RosterState

    name: str

    def run(self, play: Play[RosterState[Character]]) -> None:
        state = play.state
        character = find(self.name, state.characters.values(), "character", lambda each: each.name)
        play.require_control(character.owner, character.name)
        if not character.retired and character.owner != play.user:
            raise Refusal(f"{character.name} is not your own {state.NOUN}. Name them in the as option.")
        _Ownership(play, character).use(character.owner)
        state.last_made[play.user] = character.id


class GiveCharacter(Command):
    STATE = RosterState

    name: str | None = None
    user: int
    user_name: str

    def run(self, play: Play[RosterState[Character]]) -> None:
        character = sheet_to_change(play.state, play, self.name)
        if character.owner is None:
            raise Refusal(f"{character.name} is the GM's, and not a {play.state.NOUN}.")
        _Ownership(play, character).give(self.user, self.user_name)


class RetireCharacter(Command):
    STATE = RosterState

    name: str | None = None

    def run(self, play: Play[RosterState[Character]]) -> None:
        character = sheet_to_change(play.state, play, self.name)
        _Ownership(play, character).retire(f"{play.state.COMMAND} character use")
