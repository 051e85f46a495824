"""A deleted channel's scene ends. A campaign that has no channel left is stranded, until a GM links it."""

from dataclasses import replace

from longbox_data.store.campaigns import Campaign, Place
from longbox_data.store.known_channels import KnownChannel
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_data.transfer.discord_ids import ids_in
from longbox_rules.channels import CloseChannel, TellOfDeletion
from longbox_rules.core.play import NOBODY, Command, Sender


async def close_channel(ledger: Ledger, channel: int, thread: KnownChannel | None = None) -> list[Receipt]:
    """Its known threads go with it. `thread` is what Discord said of it. A second call does nothing."""
    database, receipts = ledger.database, []
    async with database.turn():
        for (child,) in await database.fetch(
            "SELECT DISTINCT channel FROM known_channels WHERE parent = ? AND NOT deleted", channel
        ):
            receipts += await close_channel(ledger, child)
        for (key,) in await database.fetch(
            "SELECT id FROM campaigns WHERE entries > 0 AND ("
            " EXISTS (SELECT 1 FROM journal WHERE campaign = campaigns.id AND channel = ?1)"
            " OR id IN (SELECT campaign FROM channels WHERE id = ?1))",
            channel,
        ):
            if campaign := await ledger.campaigns.get(key):
                known = thread or (await ledger.known_channels.of(key)).get(channel, KnownChannel(channel))
                receipts += await _close_in(ledger, campaign, known)
        async with database.transaction():
            await database.execute("DELETE FROM outbox WHERE channel = ?", channel)
            await ledger.boards.remove(channel)
            await ledger.campaigns.unlink(channel)
    return receipts


async def _close_in(ledger: Ledger, campaign: Campaign, known: KnownChannel) -> list[Receipt]:
    channel, receipts = known.channel, []
    homes = [each for each in await ledger.campaigns.channels_of(campaign.id) if each != channel]
    heir = known.open_to if known.open_to in homes else None
    if channel in ids_in(campaign.state):
        board = campaign.state.view_for(None).board(channel)
        receipts.append(await _run(ledger, campaign, channel, CloseChannel(heir=heir)))
        if board and homes:
            news = TellOfDeletion(scene=board.title if heir else "")
            receipts.append(await _run(ledger, receipts[0].campaign, heir or homes[0], news))
    await ledger.known_channels.put(campaign.id, replace(known, deleted=True))
    return receipts


async def _run(ledger: Ledger, campaign: Campaign, channel: int, command: Command) -> Receipt:
    request = Request(Place(campaign.guild, channel), Sender(NOBODY, "", channel))
    return await ledger.run_in(campaign, request, command)


async def stranded(ledger: Ledger, guild: int | None) -> list[Campaign]:
    """A server's campaigns that no channel leads to, but for those in which nothing was ever made."""
    rows = await ledger.database.fetch(
        "SELECT id FROM campaigns WHERE guild = ? AND entries > 0"
        " AND NOT EXISTS (SELECT 1 FROM channels WHERE campaign = campaigns.id) ORDER BY played DESC",
        guild,
    )
    campaigns = [await ledger.campaigns.get(key) for (key,) in rows]
    return [each for each in campaigns if each and (each.state.gms or each.state.last_id)]


async def channels_with_boards(ledger: Ledger, guild: int) -> list[int]:
    rows = await ledger.database.fetch(
        "SELECT channel FROM boards JOIN campaigns ON id = campaign WHERE guild = ?", guild
    )
    return [row["channel"] for row in rows]


async def channels_of_member(ledger: Ledger, guild: int | None, user: int) -> list[int]:
    """Those that lead to the user's campaigns in a server."""
    rows = await ledger.database.fetch(
        "SELECT channels.id FROM members JOIN channels USING (campaign)"
        " JOIN campaigns ON campaigns.id = campaign WHERE user = ? AND guild = ?",
        user,
        guild,
    )
    return [row["id"] for row in rows]
