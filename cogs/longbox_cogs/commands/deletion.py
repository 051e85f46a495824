"""/campaign delete: the question, and the button that answers it."""

from contextlib import suppress

import discord

from longbox_cogs.interactions.replies import FAILED_CALL, defer, reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import campaign_of, services_of
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import Page, listing, with_views
from longbox_data.privacy.erasure import delete_campaigns, scrub
from longbox_data.store.campaigns import UNSAVED, Campaign
from longbox_data.store.deleted_channels import stranded
from longbox_rules.core.english import counted
from longbox_rules.core.refusal import Refusal

WHAT_REMAINS = "Messages in Discord stay, and so do the host's backups until they are rotated out."


def warning(title: str, lines: list[str], label: str, route_name: str, *numbers: int) -> list[Page]:
    """A question whose one button can't be taken back."""
    confirm = button(label, route_name, *numbers)
    confirm.style = discord.ButtonStyle.danger
    sections = {"": [*lines, WHAT_REMAINS, "This can't be undone. To keep everything, dismiss this message."]}
    return with_views(listing(title, sections), [view_of([[confirm]])])


async def _deletable(interaction: discord.Interaction, named_by_a_button: int | None = None) -> Campaign:
    ledger, here = services_of(interaction.client).ledger, await campaign_of(interaction)
    elsewhere = await stranded(ledger, interaction.guild_id)
    campaign = next((each for each in elsewhere if each.id == named_by_a_button), here)
    campaign.require_id(named_by_a_button)
    if campaign.id == UNSAVED:
        raise Refusal("Nothing has been played here, so there is nothing to delete.")
    if interaction.user.id not in campaign.state.gms and not interaction.permissions.manage_guild:
        raise Refusal(
            "Only the GM, or someone with Manage Server, can delete a campaign. "
            "/privacy erases your own data."
        )
    if campaign.id in services_of(interaction.client).admission.being_exported:
        raise Refusal("A copy of this campaign is still being made. Delete it once the files have come.")
    return campaign


async def ask_to_delete(interaction: discord.Interaction, campaign_id: int | None = None) -> None:
    campaign = await _deletable(interaction, campaign_id)
    lines = [
        f"Its characters, scenes and {counted(campaign.entries, 'action')} of history will be erased, "
        "in every channel and thread that plays it.",
        "/campaign export saves a copy first.",
    ]
    title = f"Delete {campaign.state.name or 'this campaign'}?"
    await reply(
        interaction, warning(title, lines, "Delete it for good", "campaign.delete", campaign.id), private=True
    )


@route("campaign.delete")
async def delete(interaction: discord.Interaction, campaign_id: int) -> None:
    services = services_of(interaction.client)
    ledger = services.ledger
    with services.admission.admit(interaction.id):
        await _deletable(interaction, campaign_id)
        await defer(interaction)
        async with ledger.database.turn():
            campaign = await _deletable(interaction, campaign_id)
            boards = await ledger.database.fetch(
                "SELECT channel, message FROM boards WHERE campaign = ?", campaign_id
            )
            await delete_campaigns(ledger, [campaign_id])
        await scrub(ledger.database)
        lines = [f"{interaction.user.display_name} erased it. /campaign start begins another."]
        await reply(interaction, listing(f"{campaign.state.name or 'The campaign'} is deleted", {"": lines}))
    for channel, message in boards:
        with suppress(*FAILED_CALL):
            await (await services.outbox_worker.reach(channel)).get_partial_message(message).delete()
