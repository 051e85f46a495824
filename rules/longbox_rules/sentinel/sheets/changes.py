"""Replacing a character's sheet: what differs, the question before anything goes, and the card after."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from longbox_rules.core.english import counted, listed, possessive, quoted
from longbox_rules.core.names import fold
from longbox_rules.sentinel.abilities.missing_traits import unmatched_traits
from longbox_rules.sentinel.heroes.roster import claim_name
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import ZONES, Sheet
from longbox_rules.sentinel.model.state import SentinelPlay
from longbox_rules.sentinel.reactions.openings import close_spent
from longbox_rules.sentinel.sheets.checks import DETAILS, checked
from longbox_rules.sentinel.sheets.pasted import bonuses_text, group_text, status_text
from longbox_rules.sentinel.sheets.text import contents

MOST_DOUBTS = 8
MOST_REMOVALS = 40
_LONGEST_VALUE = 40  # of one that is shown before and after


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    altered: list[str] = field(default_factory=list)  # such as `Water d8 → d10`
    removed: list[str] = field(default_factory=list)


def _entries(sheet: Sheet) -> Iterator[tuple[str, str, object]]:
    """Each thing on a sheet: what sort it is, its name if there can be several, and its value."""
    values = {
        "name": sheet.name,
        "Health": str(sheet.health or ""),
        "status dice": status_text(sheet.status),
        "dice": group_text(sheet.dice, sheet.count),
        "bonuses": bonuses_text(sheet.bonuses),
        **{detail.replace("_", " "): getattr(sheet, detail) for detail in DETAILS},
        "Out ability": [sheet.out] * bool(sheet.out),
        "portrait": [sheet.portrait] * bool(sheet.portrait),
        "notes": sheet.notes.split(),
    }
    yield from ((sort, "", value) for sort, value in values.items() if value)
    dice: dict[str, Mapping[str, int]] = {
        "power": sheet.powers,
        "quality": sheet.qualities,
        "status": sheet.statuses,
    }
    yield from ((sort, name, f"d{size}") for sort, sizes in dice.items() for name, size in sizes.items())
    for ability in sheet.abilities + sheet.upgrades:
        yield f"{ability.form} ability".strip(), ability.name, ability.model_dump(exclude={"reading"})
        if ability.reading:
            yield "corrected reading", ability.name, [ability.reading]
    yield from (("principle", each.name, each) for each in sheet.principles)
    yield from (("form", each.name, each) for each in sheet.forms)
    yield from (("minion form", each.name, each) for each in sheet.minion_forms)
    yield from ((f"{each.zone} twist", each.name, each) for each in sheet.twists)
    yield from (("collection", title, None) for title in sheet.collections)
    yield from (("back issue", title, None) for title in sheet.back_issues)


def changes_between(old: Sheet, new: Sheet) -> Changes:
    before, after = (
        {
            (sort, fold(name)): (f"{name} ({sort})" if name else sort, name or sort, value)
            for sort, name, value in _entries(each)
        }
        for each in (old, new)
    )
    changes = Changes(
        added=[after[key][0] for key in after if key not in before],
        removed=[before[key][0] for key in before if key not in after],
    )
    for key in (key for key in after if key in before and before[key][2] != after[key][2]):
        was, (label, name, now) = before[key][2], after[key]
        short = all(isinstance(value, str) and len(value) <= _LONGEST_VALUE for value in (was, now))
        changes.altered.append(f"{name} {was} → {now}" if short else label)
    return changes


def replace_sheet(
    play: SentinelPlay,
    character: Character,
    sheet: Sheet,
    *,
    doubts: Iterable[str] = (),
    notes: Iterable[str] = (),
    ask: bool = True,
) -> Changes:
    """Give anyone a changed sheet. Health, mods and points stay; one at full Health stays at full.

    The sender is asked first if there are `doubts` or something would go, unless `ask` is off because they
    chose the change itself. The `notes` may say why it would go. Show the result with `tell_changes`.
    """
    sheet = checked(sheet)
    if fold(sheet.name) != fold(character.name):
        claim_name(play, sheet.name, but=character)
    changes = changes_between(character.sheet, sheet)
    if ask:
        confirm_saving(play, sheet, doubts, notes, changes)
    if sheet.health != character.sheet.health:
        unhurt = character.health == character.sheet.health
        character.health = (
            sheet.health if unhurt or not sheet.health else min(character.health or 0, sheet.health)
        )
        character.recent_health = []
    if character.form not in (form.name for form in sheet.forms):
        character.form = ""
    character.sheet = sheet
    close_spent(play, character)
    return changes


def confirm_saving(
    play: SentinelPlay,
    sheet: Sheet,
    doubts: Iterable[str],
    notes: Iterable[str] = (),
    changes: Changes | None = None,
) -> None:
    """Show what was understood and ask, if any of it is in doubt or something would be removed."""
    doubts, changes = list(doubts), changes or Changes()
    if not doubts and not changes.removed:
        return
    lines = [f"{possessive(sheet.name)} sheet is not saved yet. I read: {contents(sheet)}."]
    lines += [*(_abilities_by_zone(sheet) if doubts else ()), *doubt_lines(doubts), *notes]
    if changes.removed:
        lines.append(f"Saving it would remove: {listed(changes.removed, most=MOST_REMOVALS)}.")
    lines += [
        f"It would {verb}: {listed(what)}."
        for verb, what in (("add", changes.added), ("change", changes.altered))
        if what
    ]
    play.confirm("\n".join([*lines, *trait_warnings(sheet)]), "Save it")


def doubt_lines(doubts: list[str]) -> list[str]:
    more = len(doubts) - MOST_DOUBTS
    return [f"• {each}" for each in doubts[:MOST_DOUBTS]] + [f"• And {counted(more, 'more line')}."] * (
        more > 0
    )


def _abilities_by_zone(sheet: Sheet) -> Iterator[str]:
    for zone in ZONES:
        if names := [f"{each.name} ({each.type})" for each in sheet.abilities if each.zone == zone]:
            yield f"{zone.title() if sheet.kind == 'hero' else 'Abilities'}: {', '.join(names)}"


def tell_changes(play: SentinelPlay, changes: Changes) -> None:
    for lead, what in (
        ("Changed:", changes.altered),
        ("Added:", changes.added),
        ("Removed:", changes.removed),
    ):
        if what:
            play.fact(f"{listed(what, most=8)}.", lead=lead)
    if changes == Changes():
        play.fact("Nothing on it changed.")


def trait_warnings(sheet: Sheet) -> list[str]:
    return [
        f"{ability} uses {quoted(trait)}, which is not among the powers and qualities."
        for ability, trait in unmatched_traits(sheet)
    ][:MOST_DOUBTS]


def warn_of_traits(play: SentinelPlay, sheet: Sheet) -> None:
    for warning in trait_warnings(sheet):
        play.fact(warning, lead="Check:")
