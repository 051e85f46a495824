"""A panel's menu as Discord shows it."""

from typing import Any

import discord

from longbox_cogs.ui.controls import MENU_LENGTH
from longbox_cogs.ui.text import clip
from longbox_rules.core.names import DETAIL, without_detail
from longbox_rules.sentinel.menus.turn_draft import VALUE_LENGTH, Menu


def select_of(menu_id: str, menu: Menu, picks: list[str], caption: str | None) -> discord.ui.Select[Any]:
    options = {}
    for label in menu.labels:
        value, detail = without_detail(label), label.partition(DETAIL)[2]
        short = len(label) <= 40
        lead = f"{caption}: " if caption and value in picks else ""
        options[value[:VALUE_LENGTH]] = discord.SelectOption(
            label=clip(lead + (label if short else value), 100),
            description=None if short else clip(detail, 100) or None,
            value=value[:VALUE_LENGTH],
            default=value in picks,
        )
    most = min(len(options), menu.most or MENU_LENGTH) if menu.several else 1
    return discord.ui.Select(
        custom_id=menu_id,
        placeholder=menu.question,
        options=list(options.values()),
        required=False,  # Discord refuses a required menu that can be left empty
        min_values=0,
        max_values=most,
    )
