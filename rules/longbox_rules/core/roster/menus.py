"""Making a hero, and choosing a roll, from menus: what the games built on HeroicState share."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.english import quoted
from longbox_rules.core.model import Model
from longbox_rules.core.names import clean_name, fold
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.characters import named_or_own
from longbox_rules.core.roster.heroes import HeroicPlay, HeroicSheet, Who
from longbox_rules.core.state import Document

S = TypeVar("S", bound=HeroicSheet)

# A choice in a menu that is shown again and again: the steps that it leads to, or None to go on.
Detour = Choice[Steps[None] | None]
# Something that a character can do: its label, its command, whether it is possible now, and its steps.
Deed = tuple[str, type[Command], object, Steps[None]]
# Something that most rolls do without: whether it is possible now, its label, and its steps.
Extra = tuple[object, str, Steps[None]]


def _number_in(typed: str, what: str, lowest: int, highest: int) -> int | None:
    """A form's blank as a whole number, or None if it was left empty."""
    text = fold(typed)
    if not text:
        return None
    if not re.fullmatch(r"[+-]? ?[0-9]{1,9}", text):
        raise Refusal(f"{what} must be a whole number, not {quoted(typed)}.")
    return require_range(what, int(text.replace(" ", "")), lowest, highest)


def ask_for_a_name(topic: str, text: str, hint: str = "", taken: Iterable[str] = ()) -> Steps[str]:
    [typed] = yield from write(topic, text, [Blank("Name", hint=hint)], personal=True)
    name = clean_name(typed)
    if fold(name) in map(fold, taken):
        raise Refusal(f"{quoted(name)} is taken. Choose another name.")
    return name


def ask_for_numbers(topic: str, text: str, ranges: Mapping[str, tuple[int, int]]) -> Steps[list[int | None]]:
    """One form, with a blank that may be left empty for each label in `ranges`."""
    typed = yield from write(topic, text, [Blank(label, hint="A number, if any") for label in ranges])
    return [_number_in(each, label, *ranges[label]) for label, each in zip(ranges, typed, strict=True)]


class SheetBuilder(Builder, Generic[S]):
    """The name is asked last, so that one which has been taken meanwhile is a single step back."""

    TITLE, FINISH = "A new hero", "Join the team"

    sheet: S

    def _name(self) -> Steps[None]:
        self.sheet.name = yield from ask_for_a_name("Name", "What is your hero called?")


class RollGiven(Model):
    actors: list[str]  # who might roll
    sheets: list[Document]  # everyone's, as the user may read them
    fields: Document = {}  # the options that were typed, which are not asked for again
    table: Document = {}  # whatever else the game's menus need


class RollBuilder(Builder, Generic[S]):
    """Who rolls, then the game's own questions, then a menu of what most rolls do without."""

    TITLE, FINISH = "A roll", "Roll"
    SHEET: ClassVar[type[HeroicSheet]]

    sheet: S
    others: list[S]
    deed: type[Command]

    def steps(self) -> Steps[None]:
        given = RollGiven.model_validate(self.given)
        self.fields, self.table, self.lines = dict(given.fields), given.table, list[str]()
        sheets: list[Any] = [self.SHEET.model_validate(each) for each in given.sheets]
        actors = [Choice(each.name, each) for each in sheets if each.name in given.actors]
        self.sheet = yield from pick("Who", "Who acts?", actors)
        self.others = [each for each in sheets if each is not self.sheet]
        self.lines.append(self.sheet.name)
        yield from self.questions()
        while detour := (yield from pick("More", "Anything else?", self._more())):
            yield from detour

    def questions(self) -> Steps[None]:
        raise NotImplementedError

    def extras(self) -> dict[str, Extra]:
        """By the field that each sets. One is offered only if the deed has that field."""
        raise NotImplementedError

    def _more(self) -> list[Detour]:
        extras = self.extras() | {"say": (True, "Narration", self._narration())}
        unset = [
            (label, steps)
            for field, (possible, label, steps) in extras.items()
            if possible and field in self.deed.model_fields and field not in self.fields
        ]
        return [Choice("That is all", None), *(Choice(label, steps, weight=0) for label, steps in unset)]

    def _narration(self) -> Steps[None]:
        [say] = yield from write("Narration", "What do you say or do?", [Blank("Your narration", long=True)])
        if say:
            self.fields["say"] = say

    def ask_which_deed(self, deeds: Sequence[Deed]) -> Steps[None]:
        """Of those that are possible and take every typed option. With none, it is the first."""
        offered = [
            Choice(label, (label, deed, steps))
            for label, deed, possible, steps in deeds
            if possible and self.fields.keys() <= deed.model_fields.keys()
        ]
        label, self.deed, _, steps = deeds[0]
        if offered:
            label, self.deed, steps = yield from pick("Action", f"What does {self.sheet.name} do?", offered)
        self.lines.append(label)
        yield from steps

    def ask(self, field: str, topic: str, text: str, choices: Iterable[Choice[Any]]) -> Steps[None]:
        """Set a field from a menu, unless it was typed."""
        if field in self.fields:
            self.lines.append(f"{topic}: {self.fields[field]}")
            return
        labelled = [Choice(each.label, each, each.gives, each.category, each.weight) for each in choices]
        chosen = yield from pick(topic, text, labelled)
        self.fields[field] = chosen.value
        if chosen.value is not None:
            self.lines.append(f"{topic}: {chosen.label}")

    def ask_whom(
        self, field: str, text: str, among: Iterable[S] | None = None, nobody: str = ""
    ) -> Steps[S | None]:
        """`nobody` is the label for leaving it out, if that is allowed. NPCs come first."""
        sheets = sorted(self.others if among is None else among, key=lambda each: each.kind == "hero")
        choices = [Choice[str | None](each.name, each.name) for each in sheets]
        if nobody:
            choices.append(Choice(f"({nobody})", None))
        yield from self.ask(field, field.capitalize(), text, choices)
        return next((each for each in sheets if each.name == self.fields[field]), None)

    def ask_for_a_step(self, field: str, topic: str, text: str, most: int) -> Steps[None]:
        steps = [*range(1, most + 1), *range(-1, -most - 1, -1)]
        return self.ask(field, topic, text, [Choice(f"{each:+}", each) for each in steps])

    def ask_for_a_number(self, field: str, topic: str, text: str, highest: int) -> Steps[None]:
        [typed] = yield from write(topic, text, [Blank(topic)], personal=True)
        if (number := _number_in(typed, topic, 0, highest)) is None:
            raise Refusal(f"{topic} needs a number.")
        self.fields[field] = number
        self.lines.append(f"{topic}: {number}")

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return {"": self.lines, "Narration": self.fields.get("say", "").splitlines()}

    def deed_fields(self) -> Document:
        fields, known = self.fields | {"actor": self.sheet.name}, self.deed.model_fields
        return {name: each for name, each in fields.items() if name in known and each is not None}

    def command(self) -> Command:
        return self.deed.model_validate(self.deed_fields())


class ChooseRoll(Opener):
    """Opens a game's RollBuilder. `fields` are the options that were typed."""

    BUILDER: ClassVar[type[Builder]]
    NPCS_ROLL: ClassVar[bool] = False

    actor: Who = None
    fields: Document = {}

    def table(self, play: Play[Any]) -> Document:
        return {}

    def opening(self, play: HeroicPlay) -> Opening:
        state = play.state
        actors = [each for each in state.playable_by(play.user) if each.is_hero or self.NPCS_ROLL]
        if self.actor is not None:
            actors = [(state.controlled if self.NPCS_ROLL else state.own_hero)(play, self.actor)]
            play.require_control(actors[0].owner, actors[0].name)
        elif not (play.is_gm and actors):
            actors = [named_or_own(state, play.user, None, "as")]
        given = RollGiven(
            actors=[each.name for each in actors],
            sheets=[
                each.sheet.model_dump(mode="json", exclude={"notes"}, exclude_defaults=True)
                for each in state.view_for(play.user).cast
            ],
            fields=self.fields,
            table=self.table(play),
        )
        # Other options get a draft of their own, so that no narration is ever written over.
        typed = zlib.crc32(ascii(self.fields).encode())
        return Opening(self.BUILDER, given, f"{play.channel} {actors[0].id} {typed}")
