"""The map as plain lines, and the conflicts that Watchtower can find in it."""

from itertools import combinations

from longbox_rules.core.english import listed
from longbox_rules.core.state import MAP_BOARD, Board
from longbox_rules.smallville.map.setting import KIND_NAMES, Setting, arrow_key, arrow_text
from longbox_rules.smallville.sheets.sheet import VALUES, Drive, Sheet
from longbox_rules.smallville.stored.pathways import Arrow, Element

STRONG_VALUE = 8  # from this size up, a Value can carry an episode


def map_board(setting: Setting) -> Board:
    elements, arrows = setting.elements().values(), list(setting.arrows().values())
    sections = {
        f"{name}s": [_line(each, arrows) for each in elements if each.kind == kind]
        for kind, name in KIND_NAMES.items()
    }
    return Board(MAP_BOARD, "The map", sections if elements else {"": ["Nobody is on it yet."]})


def _line(element: Element, arrows: list[Arrow]) -> str:
    ends = [
        f"{each.target} ({each.label})" if each.label else each.target
        for each in arrows
        if each.source == element.name
    ]
    return f"{element.name} → {', '.join(ends)}" if ends else element.name


def arrows_of(setting: Setting, element: Element) -> Board:
    arrows = setting.arrows().values()
    sections = {
        "Arrows out": [arrow_text(each) for each in arrows if each.source == element.name],
        "Arrows in": [arrow_text(each) for each in arrows if each.target == element.name],
    }
    return Board(MAP_BOARD, f"{element.name}, {KIND_NAMES[element.kind]}", sections)


def wedge_sections(setting: Setting, episode: int) -> dict[str, list[str]]:
    """Another Lead comes first in each episode, so that none gets more than their share."""
    first = (episode - 1) % max(len(setting.leads), 1)
    leads = setting.leads[first:] + setting.leads[:first]
    return {
        "": ["Find a conflict between two Leads, then someone or something to drive it."],
        "Between the Leads": [_pair(one, other) for one, other in combinations(leads, 2)],
        "Tied to several Leads": _shared(setting, leads),
        "Values held strongly by several": _clashes(leads),
    }


def _view(sheet: Sheet, drive: Drive) -> str:
    return f"{sheet.name} d{drive.die}" + (f" “{drive.statement}”" if drive.statement else "")


def _pair(one: Sheet, other: Sheet) -> str:
    sides = [(sheet, sheet.relationship_with(to.name)) for sheet, to in ((one, other), (other, one))]
    return " ↔ ".join(_view(sheet, bond) if bond else sheet.name for sheet, bond in sides)


def _shared(setting: Setting, leads: list[Sheet]) -> list[str]:
    arrows, found = setting.arrows(), []
    for element in (each for each in setting.elements().values() if each.kind != "lead"):
        ties = []
        for lead in leads:
            keys = arrow_key(lead.name, element.name), arrow_key(element.name, lead.name)
            if both := [arrows[key] for key in keys if key in arrows]:
                labels = " / ".join(each.label for each in both if each.label)
                ties.append(f"{lead.name} ({labels})" if labels else lead.name)
        if len(ties) > 1:
            found.append((-len(ties), f"{element.name}: {listed(ties)}"))
    return [line for _, line in sorted(found)]


def _clashes(leads: list[Sheet]) -> list[str]:
    lines = []
    for place, name in enumerate(VALUES):
        held = [_view(each, each.values[place]) for each in leads if each.values[place].die >= STRONG_VALUE]
        lines += [f"{name}: {' · '.join(held)}"] * (len(held) > 1)
    return lines
