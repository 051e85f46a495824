"""A sheet as it was read, in plain lines under headings."""

from collections.abc import Iterable, Iterator, Mapping, Sized

from longbox_rules.core.english import counted, listed
from longbox_rules.sentinel.abilities.available import as_played, reading_of
from longbox_rules.sentinel.abilities.on_sheet import twist_as_ability
from longbox_rules.sentinel.catalogue.heroes.wordings import is_catalogue_wording
from longbox_rules.sentinel.model.sheet import ZONES, Ability, Form, Principle, Sheet
from longbox_rules.sentinel.model.zones import zone_tops
from longbox_rules.sentinel.sheets.checks import DETAILS
from longbox_rules.sentinel.sheets.pasted import bonuses_text, group_text, status_text

GLOSS = "↳ "  # starts a line that is about the one above it


def contents(sheet: Sheet) -> str:
    """`Health 30, 3 powers, 10 abilities`"""
    counts: list[tuple[Sized, str, str | None]] = [
        (sheet.powers, "trait" if sheet.kind == "environment" else "power", None),
        (sheet.qualities, "quality", "qualities"),
        (sheet.status or sheet.statuses, "status die", "status dice"),
        (sheet.principles, "principle", None),
        (as_played(sheet), "ability", "abilities"),
        (sheet.forms, "form", None),
        (sheet.twists, "twist", None),
        (sheet.collections, "collection", None),
    ]
    parts = [f"Health {health_text(sheet)}"] * bool(sheet.health)
    parts += [group_text(sheet.dice, sheet.count)] * bool(sheet.dice)
    parts += [counted(len(items), one, many) for items, one, many in counts if len(items)]
    return ", ".join(parts) or "a name"


def health_text(sheet: Sheet) -> str:
    party = f" for {counted(sheet.health_for, 'hero', 'heroes')}" * bool(sheet.health_for)
    return f"{sheet.health}{party}" if sheet.health else ""


def left_to_the_table(sheet: Sheet) -> list[str]:
    """The abilities and twists that have a clause which the bot can't play."""
    texts = [*as_played(sheet), *map(twist_as_ability, sheet.twists)]
    return [each.name for each in texts if reading_of(sheet, each).by_hand]


def sections(sheet: Sheet) -> dict[str, list[str]]:
    details = [
        f"{key.replace('_', ' ').capitalize()}: {getattr(sheet, key)}"
        for key in DETAILS
        if getattr(sheet, key)
    ]
    abilities = as_played(sheet.model_copy(update={"out": ""}))
    out = [each for each in as_played(sheet) if each not in abilities]
    by_zone = {
        f"{zone.title()} abilities" if sheet.kind == "hero" else "Abilities": list(_read(sheet, found))
        for zone in ZONES
        if (found := [each for each in abilities if each.zone == zone or sheet.kind != "hero"])
    }
    return {
        "": [*_dice(sheet), *details],
        "Principles": [line for each in sheet.principles for line in _principle(each)],
        "Forms": [_form(form) for form in sheet.forms],
        "Minion forms": [
            f"{each.name} (+{each.bonus}): {each.text}".rstrip(": ") for each in sheet.minion_forms
        ],
        **by_zone,
        "Out": list(_read(sheet, out)),
        **{
            f"{zone.title()} {severity} twists": list(_read(sheet, map(twist_as_ability, found_twists)))
            for zone in ZONES
            for severity in ("minor", "major")
            if (
                found_twists := [
                    each for each in sheet.twists if (each.zone, each.severity) == (zone, severity)
                ]
            )
        },
        "Collections": sheet.collections,
        "Back issues": sheet.back_issues,
        "Notes": sheet.notes.splitlines(),
    }


def traits_line(dice: Mapping[str, int]) -> str:
    return ", ".join(f"{name} d{size}" for name, size in dice.items())


def _dice(sheet: Sheet) -> Iterator[str]:
    if sheet.health:
        yellow, red = zone_tops(sheet.health, villain=sheet.kind == "villain")
        yield f"Health: {sheet.health}, Yellow at {yellow}, Red at {red}"
    lines = {
        "Traits" if sheet.kind == "environment" else "Powers": traits_line(sheet.powers),
        "Qualities": traits_line(sheet.qualities),
        "Status": status_text(sheet.status) or traits_line(sheet.statuses),
        "Dice": group_text(sheet.dice, sheet.count),
        "Bonuses": bonuses_text(sheet.bonuses),
    }
    yield from (f"{label}: {text}" for label, text in lines.items() if text)


def _principle(principle: Principle) -> list[str]:
    twists = {"Minor": principle.minor_twist, "Major": principle.major_twist}
    questions = [f"{GLOSS}{severity} twist: {question}" for severity, question in twists.items() if question]
    return [f"{principle.name}: {principle.roleplaying}".rstrip(": "), *questions]


def _form(form: Form) -> str:
    dice = (traits_line(form.powers), traits_line(form.qualities), status_text(form.status))
    parts = ["; ".join(filter(None, dice)) or "the usual dice", form_limits(form)]
    return f"{form.name} ({form.zone}): {'; '.join(filter(None, parts))}"


def form_limits(form: Form) -> str:
    """`can't Attack or Boost`"""
    bans = [*map(str.title, form.bans), *["move"] * form.immobile]
    bans += ["use abilities other than principles"] * form.principles_only
    return f"can't {listed(bans, 'or')}" if bans else ""


def _read(sheet: Sheet, abilities: Iterable[Ability]) -> Iterator[str]:
    """Each text with how it was read, except for the catalogue's, which would only be said twice."""
    traits = [*sheet.powers, *sheet.qualities, *(name for form in sheet.forms for name in form.powers)]
    for ability in abilities:
        tags = ", ".join(filter(None, (ability.type, ability.form)))
        yield f"{ability.name} ({tags}): {ability.text}"
        reading = reading_of(sheet, ability)
        if ability.reading or reading.by_hand or not is_catalogue_wording(ability.text, traits):
            yield f"{GLOSS}{'As corrected: ' * bool(ability.reading)}{reading.describe()}"
