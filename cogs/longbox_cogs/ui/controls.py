"""Prompts as buttons and menus. They carry ids only, so they outlive restarts and upgrades."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

import discord

from longbox_cogs.ui.text import clip
from longbox_rules.core.play import OpenPage
from longbox_rules.core.prompts import Prompt

ROWS = 5
BUTTONS_IN_A_ROW = 5
MENU_LENGTH = 25
ONWARD = "➡️"  # sets the bare names of a hand-off apart from a card's other buttons

FORMAT = "lb1"  # A posted button must keep working, so add routes and formats; never change one.

Control = discord.ui.Button[discord.ui.View] | discord.ui.Select[discord.ui.View]


def custom_id(route: str, *numbers: int) -> str:
    return ":".join([FORMAT, route, *map(str, numbers)])


def button(label: str, route: str, *numbers: int, main: bool = False) -> discord.ui.Button[Any]:
    style = discord.ButtonStyle.primary if main else discord.ButtonStyle.secondary
    return discord.ui.Button(label=clip(label, 80), style=style, custom_id=custom_id(route, *numbers))


def menu(
    placeholder: str,
    labels: Mapping[str, str],
    route: str,
    *numbers: int,
    several: bool = False,
    ticked: Collection[str] | None = None,
) -> discord.ui.Select[Any]:
    """`labels` are by value. A menu that shows what is `ticked` may also be emptied."""
    options = [
        discord.SelectOption(label=clip(label, 100), value=value, default=value in (ticked or ()))
        for value, label in labels.items()
    ]
    return discord.ui.Select(
        custom_id=custom_id(route, *numbers),
        placeholder=clip(placeholder, 150),
        options=options,
        min_values=int(ticked is None),
        max_values=len(options) if several else 1,
        required=ticked is None,
    )


def in_rows(buttons: Sequence[Control]) -> list[Sequence[Control]]:
    return [buttons[first : first + BUTTONS_IN_A_ROW] for first in range(0, len(buttons), BUTTONS_IN_A_ROW)]


def view_of(rows: Iterable[Iterable[Control]]) -> discord.ui.View:
    """A view that discord.py does not keep in memory: presses find their route by their custom id."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in row:
            control.row = number
            view.add_item(control)
    view.stop()
    return view


def prompt_views(
    campaign: int, prompts: Sequence[Prompt], above: Sequence[Control] = ()
) -> list[discord.ui.View]:
    """As few messages' worth as will hold the buttons `above`, and then the prompts."""
    rows = in_rows(above)
    groups = _groups(prompts)
    topics = Counter(group[0].topic for group in groups)
    # Rows of like buttons would not say whose each is; a menu shows its question.
    rows += [row for group in groups for row in _rows(campaign, group, as_menu=topics[group[0].topic] > 1)]
    return [view_of(rows[first : first + ROWS]) for first in range(0, len(rows), ROWS)]


def _groups(prompts: Sequence[Prompt]) -> list[list[Prompt]]:
    """A row for each choice, but one for all offers of a topic, whose labels say whose they are."""
    groups: dict[int | str, list[Prompt]] = {}
    for prompt in prompts:
        groups.setdefault(prompt.topic if prompt.urgency == "offer" else prompt.id, []).append(prompt)
    return list(groups.values())


def _opening(prompt: Prompt) -> OpenPage | None:
    orders = (option.order for option in prompt.options if option.order.verb == OpenPage.verb())
    return next((OpenPage(**order.arguments) for order in orders), None)


def _rows(campaign: int, group: list[Prompt], *, as_menu: bool) -> Iterator[list[Control]]:
    answers = [
        ((each.id, index), option.label) for each in group for index, option in enumerate(each.options)
    ]
    first = group[0]
    if opening := _opening(first):
        yield [button(first.options[0].label, opening.page, campaign)]
        return
    if not as_menu and len({label for _, label in answers}) == len(answers) <= BUTTONS_IN_A_ROW:
        row = [
            button(label, "answer", campaign, *ids, main=first.urgency != "offer") for ids, label in answers
        ]
        for each in row if first.hurried else ():
            each.emoji = ONWARD
        yield list(row)
        return
    placeholder = first.text if len(group) == 1 else f"{first.topic.capitalize()}…"
    for start in range(0, len(answers), MENU_LENGTH):
        shown = answers[start : start + MENU_LENGTH]
        options = [
            discord.SelectOption(label=clip(label, 100), value=f"{prompt}.{choice}")
            for (prompt, choice), label in shown
        ]
        menu_id = custom_id("menu", campaign, *shown[0][0])
        yield [discord.ui.Select(custom_id=menu_id, placeholder=clip(placeholder, 150), options=options)]
