"""A roster of players' heroes and the GM's NPCs, whose sheets are typed into a command or imported."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar, Literal, Self, TypeVar

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.events import Aside, Audience
from longbox_rules.core.losses import confirm_losses
from longbox_rules.core.names import clean_name, find, fold, matches, nearest
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor, enrol, free_name, named, sheet_to_change
from longbox_rules.core.roster.state import Character, RosterState, Sheet

LONGEST_NOTES = 4000
LONGEST_SCORES = 300
MOST_TRAITS = 40

_NUMBER = re.compile(r"[+-]? ?[0-9]+")
_NAMED_NUMBER = re.compile(rf"([a-z]+) ?[:=]? ?{_NUMBER.pattern}")

N = TypeVar("N", bound=str)

# A name as typed, an id from a button, or None for the sender's own hero.
Who = str | int | None


class HeroicSheet(Sheet):
    kind: Literal["hero", "npc"] = "hero"
    notes: str = ""

    def checked(self) -> Self:
        """This sheet, tidied, or a refusal. A game adds its own checks."""
        if len(self.notes) > LONGEST_NOTES:
            raise Refusal(f"The notes can have at most {LONGEST_NOTES} characters.")
        return self.model_copy(update={"name": clean_name(self.name)}, deep=True)


def trait_names(typed: list[str], what: str) -> list[str]:
    """The names of a sheet's powers, skills or the like: few enough, and none twice."""
    if len(typed) > MOST_TRAITS:
        raise Refusal(f"A sheet can hold {MOST_TRAITS} {what}s.")
    names = [clean_name(each, f"A {what}'s name") for each in typed]
    for position, name in enumerate(names):
        if fold(name) in map(fold, names[:position]):
            raise Refusal(f"The {what} {quoted(name)} is given twice. Remove one.")
    return names


def entries(typed: str) -> list[str]:
    """The parts of a typed list. `none` is the empty list."""
    parts = typed.replace(";", ",").replace("\n", ",").split(",")
    return [] if fold(typed) == "none" else [" ".join(part.split()) for part in parts if part.strip()]


def read_scores(typed: str, order: Sequence[N], what: str) -> dict[N, int]:
    """`Danger +2, Freak -1`, or a number for each name in `order`."""
    text = " ".join(re.sub(r"[,;/]", " ", fold(typed[:LONGEST_SCORES])).split())
    numbers = [int(each.replace(" ", "")) for each in _NUMBER.findall(text)]
    if len(numbers) == len(order) and not _NUMBER.sub("", text).strip():
        return dict(zip(order, numbers, strict=True))
    if not numbers or len(typed) > LONGEST_SCORES or _NAMED_NUMBER.sub("", text).strip():
        raise Refusal(
            f"I can't read {quoted(typed)}. Write {order[0]} 2, {order[1]} 1, "
            f"or {len(order)} numbers for {listed(order)}."
        )
    if len(re.findall(r"[^\W\d] - [0-9]", text)) == len(numbers):
        raise Refusal(
            f"I can't tell whether the dashes in {quoted(typed)} are minus signs. "
            f"Write {order[0]} 2, or {order[0]} -2."
        )
    names = [find(name, order, what) for name in _NAMED_NUMBER.findall(text)]
    if twice := [name for name in order if names.count(name) > 1]:
        raise Refusal(f"{twice[0]} is given twice. Remove one.")
    return dict(zip(names, numbers, strict=True))


class HeroicCharacter(Character):
    sheet: HeroicSheet
    hidden: bool = False  # only GMs may read this NPC's sheet

    @property
    def is_hero(self) -> bool:
        return self.sheet.kind == "hero"

    @property
    def audience(self) -> Audience:
        """Who may be told what is on the sheet."""
        return "gms" if self.hidden else "all"

    @property
    def public(self) -> Self:
        """As the table knows them. Word public text from this."""
        return self.model_copy(update={"sheet": self.known_sheet()}) if self.hidden else self

    def known_sheet(self) -> HeroicSheet:
        """What is left of a hidden sheet. A game adds what play has made public."""
        return type(self.sheet)(name=self.name, kind="npc")


def sheet_aside(play: Play[Any], text: str, *characters: HeroicCharacter | None) -> None:
    """Small print that quotes these characters' sheets, so for GMs alone if one is hidden."""
    hidden = any(each.hidden for each in characters if each)
    play.tell(Aside(text=text, audience="gms" if hidden else "all"))


H = TypeVar("H", bound=HeroicCharacter)


class HeroicState(RosterState[H]):
    NOUN: ClassVar[str] = "hero"
    CHARACTER: ClassVar[type[HeroicCharacter]]
    SHEET: ClassVar[type[HeroicSheet]]
    SHEET_TOPICS: ClassVar[tuple[str, ...]] = ()  # of prompts whose options give a sheet away

    @property
    def heroes(self) -> list[H]:
        return [each for each in self.cast if each.is_hero]

    @property
    def npcs(self) -> list[H]:
        return [each for each in self.cast if not each.is_hero]

    def check_imported(self, record: object) -> None:
        if isinstance(record, HeroicSheet):
            record.checked()

    def someone(self, who: str | int) -> H:
        if isinstance(who, str):
            return named(self, who)
        if who not in self.characters:
            raise Refusal("That character is no longer here.")
        return self.characters[who]

    def aim(self, who: Who) -> tuple[H | None, str]:
        """A roll's target, and how its title ends. A name like nobody's here is someone with no sheet."""
        if who is None:
            return None, ""
        names = [each.name for each in self.cast]
        if isinstance(who, str) and not (matches(who, names) or nearest(who, names)):
            return None, f" → {clean_name(who, 'A target')}{' (no sheet)' if names else ''}"
        target = self.someone(who)
        return target, f" → {target.name}"

    def controlled(self, play: Play[Any], who: Who, option: str = "as") -> H:
        """One whom the sender may act for. A button has already asked who may press it."""
        return self.someone(who) if isinstance(who, int) else actor(self, play, who, option)

    def own_hero(self, play: Play[Any], who: Who, option: str = "as") -> H:
        character = self.controlled(play, who, option)
        if not character.is_hero:
            raise Refusal(f"That is for heroes, and {character.name} is an NPC.")
        return character

    def view_for(self, viewer: int | None) -> Self:
        view = super().view_for(viewer)
        if not self.is_gm(viewer):
            view.characters = {key: each.public for key, each in self.characters.items()}
        return view

    def roster(self) -> list[dict[str, Any]]:
        entries = super().roster()
        for entry, character in zip(entries, self.cast, strict=True):
            entry.pop("health", None)  # the sheet's is full Health, and an export's is current
            if (health := self.health_left(character)) is not None:
                entry["health"] = health
            entry["now"] = self.status(character)
        return entries

    def board_sections(self, channel: int) -> dict[str, list[str]]:
        sides = {"Heroes": self.heroes, "NPCs": self.npcs}
        return {side: [f"{each.name}: {self.status(each)}" for each in them] for side, them in sides.items()}

    # What a game adds.

    def status(self, character: H) -> str:
        """How they stand now, in a line."""
        raise NotImplementedError

    def health_left(self, character: H) -> int | None:
        """None for someone whose harm is counted in another way."""
        return None

    def sheet_sections(self, character: H) -> dict[str, list[str]]:
        raise NotImplementedError

    def sheet_written(self, play: Play[Any], character: H, old: Any) -> None:
        """Runs when a character is new (`old` is None) or has a new sheet. It may refuse."""


HeroicPlay = Play[HeroicState[HeroicCharacter]]


def _write(
    play: HeroicPlay, sheet: HeroicSheet, character: HeroicCharacter | None, hidden: bool | None
) -> None:
    state, old, sheet = play.state, character and character.sheet, sheet.checked()
    if character is None:
        if sheet.kind == "npc":
            play.require_gm("add an NPC")
        owner = play.user if sheet.kind == "hero" else None
        character = enrol(state, state.CHARACTER(id=state.new_id(), owner=owner, sheet=sheet))
        state.last_made[play.user] = character.id
        play.title(f"{character.name} {'joins the team' if owner else 'enters the story'}", character.id)
    else:
        if sheet.kind != character.sheet.kind:
            raise Refusal(
                f"{character.name}'s kind is {character.sheet.kind}, and can't become {sheet.kind}."
            )
        sheet.name = free_name(state, sheet.name, but=character)
        if hidden is not False and sheet.name == character.name:
            play.audience = character.audience
        character.sheet = sheet
        play.title(f"{character.name}'s sheet is changed", character.id)
    if hidden is not None and hidden != character.hidden:
        _set_hidden(play, character, hidden)
    play.audience = character.audience
    state.sheet_written(play, character, old)
    for line in state.sheet_sections(character)[""]:
        play.fact(line)


def _set_hidden(play: HeroicPlay, character: HeroicCharacter, hidden: bool) -> None:
    if character.is_hero:
        raise Refusal("Only an NPC's sheet can be hidden. Make this an NPC, or leave hidden out.")
    if hidden:
        play.require_appointed_gm("hide a sheet")
    character.hidden = hidden
    for prompt in play.state.prompts.values():
        if prompt.character == character.id and prompt.topic in play.state.SHEET_TOPICS:
            prompt.audience = character.audience
    play.aside("Only the GM can read this sheet." if hidden else "Anyone can now read this sheet.")


class WriteSheet(Command):
    """Make a character, or change one. A game adds its own options, and puts them on the sheet in `fill`."""

    new: bool = False
    name: str | None = None
    npc: bool = False
    hidden: bool | None = None
    rename: str | None = None

    def fill(self, state: Any, sheet: Any) -> None:
        raise NotImplementedError

    def may_drop_unnamed(self) -> bool:
        """True if an option replaces a whole list, so that what it leaves out would go."""
        return False

    def run(self, play: HeroicPlay) -> None:
        state = play.state
        if self.new and self.name is None:
            raise Refusal("Give a name as well, or leave every option out to be asked step by step.")
        character = None if self.new else sheet_to_change(state, play, self.name)
        blank = state.SHEET(name=self.name or "", kind="npc" if self.npc or self.hidden else "hero")
        sheet = character.sheet.model_copy(deep=True) if character else blank
        sheet.name = self.rename or sheet.name
        self.fill(state, sheet)
        if character and sheet == character.sheet and self.hidden in (None, character.hidden):
            raise Refusal("That changes nothing. Fill in the options that should change.")
        old = character and character.sheet
        _write(play, sheet, character, self.hidden)
        if old and self.may_drop_unnamed():
            confirm_losses(play, old, sheet)


class AddSheet(Command):
    """A new character, who replaces nobody. A game narrows `sheet` to its own."""

    sheet: HeroicSheet

    def run(self, play: HeroicPlay) -> None:
        _write(play, self.sheet, None, None)


class ImportSheet(Command):
    """A sheet with the name of someone in play replaces theirs. A game narrows `sheet` to its own."""

    sheet: HeroicSheet
    hidden: bool | None = None

    def run(self, play: HeroicPlay) -> None:
        same = next((each for each in play.state.cast if fold(each.name) == fold(self.sheet.name)), None)
        if same is None:
            _write(play, self.sheet, None, self.hidden)
            return
        play.require_control(same.owner, same.name)
        old = same.sheet
        _write(play, self.sheet, same, self.hidden)
        confirm_losses(play, old, same.sheet)
