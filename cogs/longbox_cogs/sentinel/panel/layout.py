"""What the panel shows: the character, the odds, the menus and a row of buttons."""

from typing import Any

import discord

from longbox_cogs.sentinel.panel.forecast import forecast
from longbox_cogs.sentinel.panel.sitting import Sitting
from longbox_cogs.sentinel.sheets import status_line
from longbox_cogs.ui.controls import MENU_LENGTH, Control, button, custom_id
from longbox_cogs.ui.text import bold, clip, escape
from longbox_rules.core.names import DETAIL, without_detail
from longbox_rules.core.play import Sender
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.board import mod_lines
from longbox_rules.sentinel.character import Character
from longbox_rules.sentinel.drafts import MENUS, VALUE_LENGTH, Menu, Panel
from longbox_rules.sentinel.queued import must_queue, rehearse
from longbox_rules.sentinel.turns import acting_within


def layout_of(sitting: Sitting) -> discord.ui.LayoutView:
    panel, queues = sitting.panel, must_queue(sitting.state, sitting.actor)
    layout = discord.ui.LayoutView(timeout=None)
    layout.add_item(discord.ui.TextDisplay(clip("\n".join(_lines(sitting, panel, queues)), 3500)))
    if not queues and len(fellows := acting_within(sitting.state, sitting.actor)) > 1:
        layout.add_item(discord.ui.ActionRow(_actor_menu(sitting, fellows)))
    for name, menu in panel.menus.items():
        menu_id = custom_id("panel.pick", *sitting.ids, MENUS.index(name))
        layout.add_item(discord.ui.ActionRow(_select(menu_id, menu, panel.picks(name))))
    layout.add_item(discord.ui.ActionRow(*_buttons(sitting, panel, queues)))
    layout.stop()  # so that discord.py does not keep it in memory
    return layout


def _lines(sitting: Sitting, panel: Panel, queues: bool) -> list[str]:
    state, actor, draft, user = sitting.state, sitting.actor, sitting.draft, sitting.interaction.user
    lines = [bold(status_line(state, actor))]
    lines += [f"-# {escape(clip(each, 400))}" for each in mod_lines(state, sitting.channel, actor.id)]
    if queues:
        lines.append("-# It isn't your turn yet, so this will play when it is.")
    if panel.ability:
        lines.append(escape(clip(panel.ability.text, 600)))
    if move := panel.move():
        if draft.typed_targets:
            lines.append(f"Aimed at {escape(clip(move.target or '', 200))}")
        try:
            lines += forecast(rehearse(state, move, Sender(user.id, user.display_name, sitting.channel)))
        except Refusal as refusal:
            lines.append(f"⚠️ {escape(str(refusal))}")
    if draft.say:
        lines.append(f"> {escape(clip(' '.join(draft.say.split()), 200))}")
    return lines


def _buttons(sitting: Sitting, panel: Panel, queues: bool) -> list[Control]:
    actor, draft, ids = sitting.actor, sitting.draft, sitting.ids
    buttons: list[Control] = [button("Edit post" if draft.say else "Write post", "panel.write", *ids)]
    if panel.pick("action"):
        buttons.append(button("Queue it" if queues else "Roll", "panel.roll", *ids, main=True))
        if actor.kind == "hero" and not panel.ability:
            buttons.append(button("Risky ✓" if draft.risky else "Risky?", "panel.risky", *ids))
    if actor.channel and not queues:
        buttons.append(button("Pass", "panel.pass", *ids))
    return buttons


def _actor_menu(sitting: Sitting, fellows: list[Character]) -> discord.ui.Select[Any]:
    options = [
        discord.SelectOption(label=each.name, value=str(each.id), default=each is sitting.actor)
        for each in fellows[:MENU_LENGTH]
    ]
    return discord.ui.Select(custom_id=custom_id("panel.actor", *sitting.ids), options=options)


def _select(menu_id: str, menu: Menu, picks: list[str]) -> discord.ui.Select[Any]:
    options = {}
    for label in menu.labels:
        value, detail = without_detail(label), label.partition(DETAIL)[2]
        short = len(label) <= 40
        options[value[:VALUE_LENGTH]] = discord.SelectOption(
            label=label if short else clip(value, 100),
            description=None if short else clip(detail, 100) or None,
            value=value[:VALUE_LENGTH],
            default=value in picks,
        )
    most = len(options) if menu.several else 1
    return discord.ui.Select(
        custom_id=menu_id,
        placeholder=menu.question,
        options=list(options.values()),
        required=False,  # Discord refuses a required menu that can be left empty
        min_values=0,
        max_values=most,
    )
