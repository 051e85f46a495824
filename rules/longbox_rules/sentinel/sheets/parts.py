"""A sheet in parts of at most five fields, each of which is written out as text and read back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.characters.lookup import known
from longbox_rules.sentinel.heroes.roster import hero_to_change
from longbox_rules.sentinel.model.sheet import ZONES, Ability, Kind, Sheet, Zone
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.sheets import pasted, pasted_prose
from longbox_rules.sentinel.sheets.approval import held_for_approval
from longbox_rules.sentinel.sheets.changes import replace_sheet, tell_changes, warn_of_traits
from longbox_rules.sentinel.sheets.pasted_forms import forms_text, read_forms, with_rules_of
from longbox_rules.sentinel.sheets.pasted_sheet import read_parts, read_sheet, sheet_text
from longbox_rules.sentinel.sheets.text import contents, left_to_the_table

WHOLE_SHEET = "whole sheet"

# People paste headings and neighbouring parts into these, so they are read as a stretch of a whole sheet.
_READ_WITH_LABELS = ("powers", "qualities", "abilities", "upgrades", "principles")


@dataclass(frozen=True)
class Field:
    label: str
    hint: str
    attribute: str
    read: Callable[[str], Any] = str.strip
    write: Callable[[Any], str] = str
    long: bool = True
    zone: Zone | None = None  # where the field holds only one zone's share of a list

    @property
    def key(self) -> str:
        return f"{self.attribute} {self.zone or ''}".strip()

    def value(self, sheet: Sheet) -> Any:
        value = getattr(sheet, self.attribute)
        return [each for each in value if each.zone == self.zone] if self.zone else value

    def text(self, sheet: Sheet) -> str:
        return self.write(self.value(sheet))

    def is_untouched(self, sheet: Sheet, text: str) -> bool:
        return text.strip().splitlines() == self.text(sheet).strip().splitlines()


def _by_zone(what: str, hint: str, read: Callable[..., Any], write: Callable[..., str]) -> list[Field]:
    return [
        Field(
            f"{zone.title()} {what}",
            hint,
            what,
            partial(read, zone=zone),
            partial(write, zone=zone),
            zone=zone,
        )
        for zone in ZONES
    ]


def _health(text: str) -> int | None:
    return pasted.read_number(text, "Health") if text.strip() else None


def _abilities(label: str, attribute: str) -> Field:
    return Field(label, _ABILITY, attribute, pasted_prose.read_abilities, pasted_prose.abilities_text)


def _dice(label: str, attribute: str, hint: str) -> Field:
    return Field(label, hint, attribute, partial(pasted.read_traits, what=label.lower()), pasted.traits_text)


_ABILITY = "Like: Undertow (A): Attack using Water. The type is A, R or I"
_NAME = Field("Name", "", "name", long=False)
_HEALTH = Field("Health", "The maximum", "health", _health, lambda health: str(health or ""), long=False)
_PORTRAIT = Field("Portrait", "A link to a picture", "portrait", long=False)
_NOTES = Field("Notes", "For the GM's eyes only", "notes")
_POWERS = _dice("Powers", "powers", "Like: Flight d10, Water d8")
_QUALITIES = _dice("Qualities", "qualities", "Like: Banter d8, Close Combat d10")
_GROUP = [
    _NAME,
    Field("Bonuses", "Like: attack +1, save +2", "bonuses", pasted.read_bonuses, pasted.bonuses_text, False),
    _abilities("Abilities", "abilities"),
    _PORTRAIT,
    _NOTES,
]

# Only for a group that is not in play, whose members have no dice of their own yet.
GROUP_SIZE = [
    Field("Die", "Like: d8", "dice", pasted.read_group, pasted.group_text, long=False),
    Field("Count", "A number, or H, 2H, H/2, H+1. 0 waits in reserve", "count", long=False),
]

# Buttons name a part by its position, so add new ones at the end.
PARTS: dict[Kind, dict[str, list[Field]]] = {
    "hero": {
        "dice": [
            _HEALTH,
            Field(
                "Status dice",
                "Green to Red: d6 d8 d10",
                "status",
                pasted.read_status,
                pasted.status_text,
                False,
            ),
            _POWERS,
            _QUALITIES,
        ],
        "abilities": [
            *_by_zone("abilities", _ABILITY, pasted_prose.read_abilities, pasted_prose.abilities_text),
            Field("Out ability", "Its text", "out", pasted_prose.read_prose),
        ],
        "principles": [
            Field(
                "Principles",
                "The name, then Minor twist: … and Major twist: …",
                "principles",
                pasted_prose.read_principles,
                pasted_prose.principles_text,
            ),
            Field("Collections", "One to a line", "collections", pasted.read_titles, "\n".join),
            Field("Back issues", "One to a line", "back_issues", pasted.read_titles, "\n".join),
        ],
        "identity": [
            _NAME,
            Field("Alias", "", "alias", long=False),
            _PORTRAIT,
            Field("Background", "", "background", long=False),
            Field("Personality", "", "personality", long=False),
        ],
        "forms": [
            Field(
                "Forms",
                "Like: Wolf (yellow), then lines for Powers:, Qualities:, Status:",
                "forms",
                read_forms,
                forms_text,
            )
        ],
    },
    "villain": {
        "dice": [
            _HEALTH,
            _POWERS,
            _QUALITIES,
            Field(
                "Status dice", "Like: 0-2 minions d6", "statuses", pasted.read_statuses, pasted.traits_text
            ),
            Field("Archetype", "Such as Overlord; the status die follows from it", "archetype", long=False),
        ],
        "abilities": [_abilities("Abilities", "abilities"), _abilities("Upgrades", "upgrades")],
        "identity": [_NAME, _PORTRAIT, _NOTES],
    },
    "minion": {"sheet": _GROUP},
    "lieutenant": {"sheet": _GROUP},
    "environment": {
        "dice": [_NAME, _dice("Traits", "powers", "Three, like: Rip Tides d10"), _NOTES],
        "twists": _by_zone(
            "twists", "Like: Rip Tide (minor): its text", pasted_prose.read_twists, pasted_prose.twists_text
        ),
    },
}


def with_a_count(sheet: Sheet) -> Sheet:
    """`4d8` as `GROUP_SIZE` shows it: one die, and a count. `checked` turns it back."""
    if len(sheet.dice) > 1 and len(set(sheet.dice)) == 1:
        return sheet.model_copy(update={"dice": sheet.dice[:1], "count": str(len(sheet.dice))})
    return sheet


def fields_of(kind: Kind) -> dict[str, Field]:
    size = GROUP_SIZE if kind in ("minion", "lieutenant") else []
    return {field.key: field for part in (*PARTS.get(kind, {}).values(), size) for field in part}


def edited(sheet: Sheet, answers: dict[str, str], doubts: list[str] | None = None) -> Sheet:
    """A field that was left as it came changes nothing. What is labelled as another part is added to that."""
    doubts = [] if doubts is None else doubts
    whole = answers.get(WHOLE_SHEET)
    new = _with_fields(sheet, answers, doubts) if whole is None else _rewritten(sheet, whole, doubts)
    # A Health that was typed is meant as it stands.
    health_for = sheet.health_for * (new.health == sheet.health)
    return new.model_copy(update={"forms": with_rules_of(sheet.forms, new.forms), "health_for": health_for})


def _with_fields(sheet: Sheet, answers: dict[str, str], doubts: list[str]) -> Sheet:
    fields = fields_of(sheet.kind)
    answered = {fields[find(key, fields, "field")]: text for key, text in answers.items()}
    values: dict[Field, Any] = {}
    strays: list[tuple[str, Any]] = []
    for field, text in answered.items():
        if field.is_untouched(sheet, text):
            continue
        if field.attribute in _READ_WITH_LABELS:
            parts = read_parts(text, sheet.kind, doubts, field.attribute, field.zone or "green")
            values[field] = parts.pop(field.attribute, field.read(""))
            strays += parts.items()
        else:
            values[field] = field.read(text)
    changes = {field.attribute: value for field, value in values.items() if not field.zone}
    for attribute in {field.attribute for field in values if field.zone}:
        shares = (field for field in fields.values() if field.attribute == attribute)
        changes[attribute] = [each for field in shares for each in values.get(field, field.value(sheet))]
    for attribute, value in strays:
        changes[attribute] = _joined(changes.get(attribute, getattr(sheet, attribute)), value, attribute)
    return sheet.model_copy(update=changes, deep=True)


def _joined(old: Any, new: Any, attribute: str) -> Any:
    if isinstance(old, dict):
        return {name: size for name, size in old.items() if fold(name) not in map(fold, new)} | new
    if isinstance(old, list) and attribute != "dice":
        names = [fold(getattr(each, "name", each)) for each in new]
        return [each for each in old if fold(getattr(each, "name", each)) not in names] + new
    return f"{old}\n{new}".strip() if attribute == "notes" else new


def _rewritten(sheet: Sheet, text: str, doubts: list[str]) -> Sheet:
    """Only the parts that now read differently change, so that nothing is lost by passing through text."""
    prefilled = sheet_text(sheet)
    if text.split() == prefilled.split():
        return sheet
    new = read_sheet(text, doubts, sheet.kind, sheet.name)
    if new.kind != sheet.kind:
        raise Refusal(f"{sheet.name} is of the kind {sheet.kind}, and can't become {new.kind}.")
    try:
        old = read_sheet(prefilled, [], sheet.kind)
    except Refusal:
        return new
    return sheet.model_copy(
        update={part: value for part, value in new if value != getattr(old, part)}, deep=True
    )


class EditSheet(Move):
    character: int
    answers: dict[str, str]
    doubts: list[str] = []  # from the form itself

    def run(self, play: SentinelPlay) -> None:
        character = next((each for each in known(play) if each.id == self.character), None)
        if character is None:
            raise Refusal("That character is no longer here.")
        play.require_control(character.owner, character.name)
        doubts = [*self.doubts]
        sheet = edited(character.sheet, self.answers, doubts)
        if held_for_approval(play, character, sheet, doubts):
            return
        changes = replace_sheet(play, character, sheet, doubts=doubts)
        play.audience = "all" if character.kind == "hero" else play.user
        play.title(f"{character.name}'s sheet is updated", character.id)
        play.fact(f"{contents(character.sheet)}.")
        tell_changes(play, changes)
        if names := left_to_the_table(character.sheet):
            play.aside(f"Partly left to the table: {', '.join(names)}.")
        warn_of_traits(play, character.sheet)


class CorrectReading(Move):
    """Play a plainer wording in place of an ability's text, which stays on the sheet."""

    ability: str
    wording: str | None = None
    hero: str | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = hero_to_change(play, self.hero)
        sheet = hero.sheet.model_copy(deep=True)
        ability: Ability = find(self.ability, sheet.abilities, "ability", lambda each: each.name)
        ability.reading = pasted_prose.read_prose(self.wording or "")
        if held_for_approval(play, hero, sheet):
            return
        replace_sheet(play, hero, sheet, ask=False)
        play.title(f"How {hero.name}'s {ability.name} plays", hero.id)
        play.fact(reading_of(sheet, ability).describe())
