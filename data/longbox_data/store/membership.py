"""Changing which campaign a channel plays in."""

from dataclasses import replace

from longbox_data.store.campaigns import UNSAVED, Campaign, Place
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_data.transfer.discord_ids import ids_in
from longbox_rules.campaign import LinkChannel, RejoinParent
from longbox_rules.core.english import listed
from longbox_rules.core.play import Command, Sender, apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import new_campaign


async def start(ledger: Ledger, request: Request, command: Command) -> Receipt:
    """Like `Ledger.run`, except that a thread gets a campaign of its own."""
    async with ledger.database.turn():
        place = request.place
        shared = await ledger.campaigns.at(place)
        if place.parent is None or await ledger.campaigns.own_id(place.channel):
            return await ledger.run_in(shared, request, command)
        if place.channel in shared.state.scenes_running():
            raise Refusal("A scene of the parent channel's campaign is running in this thread. End it first.")
        await require_free_thread(ledger, shared, request.sender)
        own = replace(request, place=replace(place, parent=None))
        return await ledger.run_in(Campaign(UNSAVED, place.guild, new_campaign()), own, command)


async def require_free_thread(ledger: Ledger, shared: Campaign, sender: Sender) -> None:
    """Only its GM may take from a campaign a thread that holds its play or prep."""
    state = shared.state
    if state.gms and not state.is_gm(sender.user) and await _has_used(ledger, shared, sender.channel):
        raise Refusal(
            f"This thread is part of {state.name or 'the campaign of its channel'}, so only the GM can "
            f"give it to another campaign. Ask {listed(map(state.user_name, state.gms), 'or')}, "
            "or use a new thread."
        )


async def _has_used(ledger: Ledger, campaign: Campaign, channel: int) -> bool:
    return channel in ids_in(campaign.state) or bool(await ledger.journal.latest(campaign.id, channel, 1))


async def link(ledger: Ledger, request: Request, other: Place) -> Receipt:
    """Join the request's channel to the campaign that is played in `other`."""
    async with ledger.database.turn():
        there = await ledger.campaigns.at(other)
        if there.id == UNSAVED:
            raise Refusal("No campaign is played in that channel. Run this in the channel that should join.")
        return await join(ledger, request, there)


async def join(ledger: Ledger, request: Request, there: Campaign) -> Receipt:
    """`there` was loaded during this same `database.turn()`."""
    place = request.place
    here = await ledger.campaigns.at(place)
    if here.id == there.id:
        raise Refusal("This channel is already part of that campaign.")
    if place.parent and await ledger.campaigns.own_id(place.parent) == there.id:
        return await _rejoin_parent(ledger, request, here, there)
    if here.state.gms or here.state.personas():
        raise Refusal("This channel has a campaign of its own, which would be lost. Use a new channel.")
    outcome = apply(there.state, LinkChannel(), request.sender, ledger.dice)
    return await ledger.impose(there, request, outcome, links=True)


async def _rejoin_parent(ledger: Ledger, request: Request, own: Campaign, parent: Campaign) -> Receipt:
    """The thread's own campaign is stranded, not deleted, so its GM can continue it elsewhere."""
    sender = request.sender
    may_give = own.state.controls(sender.user, None) or sender.manages_server
    may_take = parent.state.is_gm(sender.user) and (
        not own.state.last_id or await _has_used(ledger, parent, sender.channel)
    )
    if not (may_give or may_take):
        raise Refusal(
            "This thread has a campaign of its own. Only its GM, or someone with Manage Server, "
            "can hand the thread back."
        )
    if sender.channel in own.state.scenes_running():
        raise Refusal("A scene of this thread's own campaign is running here. Its GM must end it first.")
    outcome = apply(parent.state, RejoinParent(), sender, ledger.dice)
    receipt = await ledger.impose(parent, request, outcome, links=True)
    await ledger.campaigns.unlink(sender.channel)
    return receipt
