"""One step of a build as a message: the sheet so far, then the question, next to its controls."""

import zlib
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import discord

from longbox_cogs.ui.controls import MENU_LENGTH, ROWS, Control, button, custom_id, view_of
from longbox_cogs.ui.pages import COLOURS, MESSAGE_LENGTH, PAGE_LENGTH, Page, section_lines
from longbox_cogs.ui.text import aside, bold, clip, escape, paginate
from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.progress import Progress
from longbox_rules.core.building.questions import Choice, Question

MOST_BUTTONS = 4  # more choices than this, or longer labels, go in a menu
LONGEST_BUTTON = 30
CUT_SHORT = "\n…"

# Choices that share a menu, each with its place in the question.
Group = list[tuple[int, Choice[Any]]]


def stamp_of(progress: Progress[Builder]) -> int:
    """Controls carry it, so that one from another step, or from before an upgrade, picks nothing."""
    labels = [choice.label for choice in progress.question.choices] if progress.question else []
    draft = progress.draft
    return zlib.crc32(ascii([draft.seed, [each.words for each in draft.answers], labels]).encode())


def page_of(key: int, progress: Progress[Builder], notice: str = "", group: int | None = None) -> Page:
    question, ids = progress.question, (key, stamp_of(progress))
    lines = [aside(escape(notice))] if notice else []
    rows: list[list[Control]]
    if question is None:
        finish = progress.builder.FINISH
        lines += [bold("Ready"), f"Nothing changes until you press {finish}. Back changes your last answer."]
        rows = [[button(finish, "build.finish", *ids, main=True)]]
    else:
        lines += [bold(question.topic), escape(question.text), *map(escape, question.notes)]
        if question.blanks:
            rows = [_form_buttons(question, ids)]
        elif _fits_on_buttons(question):
            unsaid = (each for each in question.choices if each.gives not in "\n".join(question.notes))
            lines += [f"{bold(each.label)}: {escape(each.gives)}" for each in unsaid]
            places = enumerate(question.choices)
            rows = [[button(each.label, "build.press", *ids, place, main=True) for place, each in places]]
        else:
            rows = [[menu] for menu in _menus(question, ids, group)]
    return Page(_embeds(progress.builder, lines), view_of([*rows, _navigation(progress, ids)]))


def start_over_page(key: int, progress: Progress[Builder]) -> Page:
    lines = [bold("Start over?"), "All of your answers would be thrown away."]
    buttons = [
        button("Keep going", "build.show", key, main=True),
        button("Throw it away", "build.clear", key, stamp_of(progress)),
    ]
    return Page(_embeds(progress.builder, lines), view_of([buttons]))


def finished_page(builder: Builder) -> Page:
    lines = [bold("Finished"), "After an /undo, open this again to get these answers back."]
    return Page(_embeds(builder, lines))


def _embeds(builder: Builder, lines: list[str]) -> list[discord.Embed]:
    step = _first_page(lines, PAGE_LENGTH)
    sheet = _first_page(
        section_lines(builder.TITLE, builder.so_far()), min(PAGE_LENGTH, MESSAGE_LENGTH - len(step))
    )
    return [discord.Embed(description=sheet), discord.Embed(description=step, colour=COLOURS["plain"])]


def _first_page(lines: list[str], length: int) -> str:
    first, *rest = paginate(lines, length - len(CUT_SHORT))
    return first + CUT_SHORT * bool(rest)


def _navigation(progress: Progress[Builder], ids: tuple[int, int]) -> list[Control]:
    row: list[Control] = []
    if progress.draft.answers:
        row.append(button("Back", "build.back", *ids))
    if progress.question and not progress.question.must_be_written:
        row.append(button("Choose the rest for me", "build.rest", *ids))
    if progress.draft.answers:
        row.append(button("Start over", "build.restart", *ids))
    return row


def _form_buttons(question: Question, ids: tuple[int, int]) -> list[Control]:
    row: list[Control] = [button("Write…", "build.write", *ids, main=True)]
    if not question.personal:
        suggested = any(each.suggestion for each in question.blanks)
        row.append(button("Keep as is" if suggested else "Skip", "build.keep", *ids))
    return row


def _fits_on_buttons(question: Question) -> bool:
    short = all(len(each.label) <= LONGEST_BUTTON for each in question.choices)
    return short and question.most == 1 and len(question.choices) <= MOST_BUTTONS


def _menus(question: Question, ids: tuple[int, int], shown: int | None) -> list[Control]:
    """Every choice at once if the rows hold them; or else a menu of categories, and the one chosen."""
    categories = _categories(question.choices)
    packed = _packed(categories)
    if len(packed) < ROWS:
        names = _names(packed) if len(packed) > 1 else [question.topic]
        return [_menu(question, ids, *each) for each in zip(range(ROWS), names, packed, strict=False)]
    groups = categories if len(categories) <= MENU_LENGTH else packed
    names = _names(groups)
    options = [
        discord.SelectOption(label=clip(name, 100), value=str(number), default=number == shown)
        for number, name in enumerate(names)
    ]
    menus: list[Control] = [
        discord.ui.Select(
            custom_id=custom_id("build.category", *ids), placeholder="Category…", options=options
        )
    ]
    if shown is not None and shown < len(groups):
        menus.append(_menu(question, ids, shown, names[shown], groups[shown]))
    return menus


def _categories(choices: Sequence[Choice[Any]]) -> list[Group]:
    """In the order of their first choices. One that is too long for a menu becomes several."""
    order = list(dict.fromkeys(each.category for each in choices))
    placed = sorted(enumerate(choices), key=lambda pair: order.index(pair[1].category))
    whole = [list(group) for _, group in groupby(placed, lambda pair: pair[1].category)]
    return [
        group[first : first + MENU_LENGTH] for group in whole for first in range(0, len(group), MENU_LENGTH)
    ]


def _packed(categories: list[Group]) -> list[Group]:
    groups: list[Group] = []
    for category in categories:
        if groups and len(groups[-1]) + len(category) <= MENU_LENGTH:
            groups[-1] = groups[-1] + category
        else:
            groups.append(category)
    return groups


def _names(groups: list[Group]) -> list[str]:
    """By their categories; and by their first and last choices, where that doesn't tell them apart."""
    names = [
        ", ".join(dict.fromkeys(each.category for _, each in group if each.category)) for group in groups
    ]
    spans = (f"{group[0][1].label} to {group[-1][1].label}" for group in groups)
    return [
        span if not name else name if names.count(name) == 1 else f"{name}: {span}"
        for name, span in zip(names, spans, strict=True)
    ]


def _menu(question: Question, ids: tuple[int, int], number: int, name: str, group: Group) -> Control:
    options = [
        discord.SelectOption(
            label=clip(each.label, 100),
            value=str(place),
            description=clip(each.gives or each.category, 100) or None,
        )
        for place, each in group
    ]
    count = question.most if question.least == question.most else f"{question.least} to {question.most}"
    return discord.ui.Select(
        custom_id=custom_id("build.pick", *ids, number),
        placeholder=clip(f"{name}…" if question.most == 1 else f"{name}: pick {count}", 150),
        options=options,
        min_values=question.least,
        max_values=question.most,
    )
