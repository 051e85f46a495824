"""Asking someone to confirm a command that raised a warning."""

import discord

from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import campaign_of, services_of
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import text_pages, with_views
from longbox_cogs.ui.text import escape
from longbox_data.store.confirmations import Confirmations, Pending
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal, Unconfirmed

ALREADY_ANSWERED = "You have already answered that. Nothing changed."

_OTHER_BUTTONS: dict[str, tuple[str, str]] = {}


def offer_beside_confirming(command: type[Command], label: str, route: str) -> None:
    """Add a button, such as "Fix it", to this command's warnings. Its route gets a key for `pending_of`."""
    _OTHER_BUTTONS[command.verb()] = label, route


def confirmations_of(interaction: discord.Interaction) -> Confirmations:
    return Confirmations(services_of(interaction.client).ledger.database)


async def pending_of(interaction: discord.Interaction, key: int) -> Pending:
    pending = await confirmations_of(interaction).get(key, interaction.user.id)
    if pending is None:
        raise Refusal(ALREADY_ANSWERED)
    return pending


async def ask_to_confirm(interaction: discord.Interaction, pending: Pending, warning: Unconfirmed) -> None:
    """Keep the command, and show the warning in private with its buttons."""
    campaign = await campaign_of(interaction)
    pending = pending.model_copy(
        update={
            "campaign": campaign.id or None,
            "warnings": [*pending.warnings, str(warning)],
            "label": warning.label,
            "issue": campaign.state.issue,
            "scene": campaign.state.scenes_running().get(pending.channel),
        }
    )
    now = services_of(interaction.client).ledger.clock()
    key = await confirmations_of(interaction).add(interaction.user.id, pending, now)
    buttons = [button(warning.label, "confirm", key, main=True), button("Cancel", "cancel", key)]
    if other := _OTHER_BUTTONS.get(pending.order.verb):
        buttons.insert(1, button(*other, key))
    pages = text_pages(map(escape, str(warning).splitlines()))
    await reply(interaction, with_views(pages, [view_of([buttons])]), private=True)
