"""Prompts as buttons and menus. They carry ids only, so they outlive restarts and upgrades."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import discord

from longbox_cogs.ui.text import clip
from longbox_rules.core.prompts import Prompt

ROWS = 5
BUTTONS_IN_A_ROW = 5
MENU_LENGTH = 25

# `lb1` is the version of these formats. A posted button must keep working, so add formats; never change one.
BUTTON_ID = r"lb1:answer:(?P<campaign>[0-9]{1,18}):(?P<answer>[0-9]{1,18}\.[0-9]{1,4})"
MENU_ID = r"lb1:menu:(?P<campaign>[0-9]{1,18}):[0-9]{1,18}\.[0-9]{1,4}"

Control = discord.ui.Button[discord.ui.View] | discord.ui.Select[discord.ui.View]


def view_of(rows: Iterable[Iterable[Control]]) -> discord.ui.View:
    """A view that discord.py does not keep in memory: presses reach a DynamicItem by their custom id."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in row:
            control.row = number
            view.add_item(control)
    view.stop()
    return view


def prompt_views(campaign: int, prompts: Sequence[Prompt]) -> list[discord.ui.View]:
    rows = [row for group in _groups(prompts) for row in _rows(campaign, group)]
    return [view_of(rows[first : first + ROWS]) for first in range(0, len(rows), ROWS)]


def _groups(prompts: Sequence[Prompt]) -> list[list[Prompt]]:
    """A row for each choice, but one for all offers of a topic, whose labels say whose they are."""
    groups: dict[int | str, list[Prompt]] = {}
    for prompt in prompts:
        groups.setdefault(prompt.topic if prompt.urgency == "offer" else prompt.id, []).append(prompt)
    return list(groups.values())


def _rows(campaign: int, group: list[Prompt]) -> Iterator[list[Control]]:
    answers = [
        (f"{each.id}.{index}", option.label) for each in group for index, option in enumerate(each.options)
    ]
    first = group[0]
    if len(answers) <= BUTTONS_IN_A_ROW and max(Counter(label for _, label in answers).values()) == 1:
        style = discord.ButtonStyle.secondary if first.urgency == "offer" else discord.ButtonStyle.primary
        yield [
            discord.ui.Button(label=clip(label, 80), style=style, custom_id=f"lb1:answer:{campaign}:{answer}")
            for answer, label in answers
        ]
        return
    placeholder = first.text if len(group) == 1 else f"{first.topic.capitalize()}…"
    for start in range(0, len(answers), MENU_LENGTH):
        shown = answers[start : start + MENU_LENGTH]
        options = [discord.SelectOption(label=clip(label, 100), value=answer) for answer, label in shown]
        custom_id = f"lb1:menu:{campaign}:{shown[0][0]}"
        yield [discord.ui.Select(custom_id=custom_id, placeholder=clip(placeholder, 150), options=options)]
