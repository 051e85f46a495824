"""What the panel shows: the character, the odds, the menus and a row of buttons."""

from typing import Any

import discord

from longbox_cogs.games.sentinel.characters.sheets import status_line
from longbox_cogs.games.sentinel.panel.forecast import forecast
from longbox_cogs.games.sentinel.panel.selects import select_of
from longbox_cogs.games.sentinel.panel.session import PanelSession
from longbox_cogs.ui.controls import MENU_LENGTH, Control, button, custom_id
from longbox_cogs.ui.text import bold, clip, escape
from longbox_rules.core.english import listed
from longbox_rules.core.play import Sender
from longbox_rules.sentinel.menus.turn_draft import MENUS, Panel
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.scenes.board import mod_lines
from longbox_rules.sentinel.turns.dry_run import preview
from longbox_rules.sentinel.turns.order import acting_within
from longbox_rules.sentinel.turns.queued import giving_up, must_queue, open_reactions, summary_of, turn_in

NO_DICE = (
    "{} has no dice on a sheet yet. Press Write post and fill in Your dice, or add them with /hero edit."
)

# A filled menu hides its question, so these say what the pick is.
_CAPTIONS = {
    "power": "Power",
    "quality": "Quality",
    "target": "Target",
    "choice": "Choice",
    "bonuses": "Bonus",
    "next": "Goes next",
    "gain": "Risky",
}


def layout_of(session: PanelSession) -> discord.ui.LayoutView:
    panel, queues = session.panel, must_queue(session.state, session.actor)
    layout = discord.ui.LayoutView(timeout=None)
    layout.add_item(discord.ui.TextDisplay(clip("\n".join(_lines(session, panel, queues)), 3500)))
    if not queues and len(fellows := acting_within(session.state, session.actor)) > 1:
        layout.add_item(discord.ui.ActionRow(_actor_menu(session, fellows)))
    for name, menu in panel.menus.items():
        menu_id = custom_id("panel.pick", *session.ids, MENUS.index(name))
        layout.add_item(
            discord.ui.ActionRow(select_of(menu_id, menu, panel.picks(name), _CAPTIONS.get(name)))
        )
    layout.add_item(discord.ui.ActionRow(*_buttons(session, panel, queues)))
    layout.stop()  # so that discord.py does not keep it in memory
    return layout


def _lines(session: PanelSession, panel: Panel, queues: bool) -> list[str]:
    state, actor, draft = session.state, session.actor, session.draft
    lines = [bold(status_line(state, actor))]
    lines += [f"-# {escape(clip(each, 400))}" for each in mod_lines(state, session.channel, actor.id)]
    if actor.queued:
        lines.append(f"{bold('Queued:')} {escape(clip(summary_of(turn_in(actor.queued.order)), 300))}")
    elif draft.queued:
        lines.append("-# The turn that you queued was not played. Here it is.")
    if queues and not actor.queued:
        lines.append("-# It isn't your turn yet, so Queue it makes this play when it is.")
    if panel.ability:
        lines.append(escape(clip(panel.ability.reading or panel.ability.text, 600)))
    if panel.is_risky:
        lines.append("Risky: you take a minor twist, and gain one thing more. Pick it below.")
    odds, warnings = _outlook(session, panel)
    if not queues and (reactions := open_reactions(state, actor)):
        warnings.append(giving_up(reactions))
    if session.dropped:
        warnings.append(f"This turn can't have {listed(session.dropped)} now. Check it before you go on.")
    if panel.differs_from_the_queued_turn:
        warnings.append("Your changes count once you press Queue it.")
    lines += odds + [f"⚠️ {escape(clip(each, 400))}" for each in warnings]
    if draft.say:
        lines.append(f"> {escape(clip(' '.join(draft.say.split()), 200))}")
    return lines


def _outlook(session: PanelSession, panel: Panel) -> tuple[list[str], list[str]]:
    """Lines on what the roll would be, and warnings about it."""
    move, draft, user = panel.move(), session.draft, session.interaction.user
    if move is None:
        return [], [
            f"{each} can't be used now. Pick another action." for each in draft.picks.get("action", ())
        ]
    if panel.lacks_dice:
        return [], [NO_DICE.format(session.actor.name)]
    lines = [f"Aimed at {escape(clip(move.target or '', 200))}"] if draft.typed_targets else []
    lines += [f"-# As typed, {name}: {escape(clip(typed, 100))}" for name, typed in draft.typed.items()]
    sender = Sender(user.id, user.display_name, session.channel)
    action, warnings = preview(session.state, session.actor, move, sender)
    return lines + forecast(action), warnings


def _buttons(session: PanelSession, panel: Panel, queues: bool) -> list[Control]:
    actor, draft, ids = session.actor, session.draft, session.ids
    buttons: list[Control] = [button("Edit post" if draft.say else "Write post", "panel.write", *ids)]
    if panel.pick("action"):
        label, route = ("Queue it", "panel.queue") if queues else ("Roll", "panel.roll")
        buttons.append(button(label, route, *ids, main=True))
    if panel.can_be_risky:
        buttons.append(button("Risky ✓" if draft.risky else "Risky?", "panel.risky", *ids))
    if actor.queued:
        buttons.append(button("Take it back", "panel.unqueue", session.campaign, actor.id))
    elif actor.channel and not queues:
        buttons.append(button("Pass", "panel.pass", *ids))
    if draft.earlier:
        buttons.append(button("Earlier post", "panel.earlier", session.campaign, actor.id))
    return buttons


def _actor_menu(session: PanelSession, fellows: list[Character]) -> discord.ui.Select[Any]:
    options = [
        discord.SelectOption(label=each.name, value=str(each.id), default=each is session.actor)
        for each in fellows[:MENU_LENGTH]
    ]
    return discord.ui.Select(custom_id=custom_id("panel.actor", *session.ids), options=options)
