"""The one path by which a campaign changes: load, apply, and write everything in one transaction."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from longbox_data.reminders.schedule import ReminderSchedule
from longbox_data.store.boards import Boards
from longbox_data.store.campaigns import UNSAVED, Campaign, Campaigns, Place
from longbox_data.store.changes import changes_between
from longbox_data.store.database import Database
from longbox_data.store.drafts import Drafts
from longbox_data.store.journal import AlreadyShown, Entry, Journal, once_for_each_interaction
from longbox_data.store.known_channels import KnownChannels
from longbox_data.store.outbox import Handover, Outbox, Outgoing
from longbox_data.store.undo import Image, UndoBy, UndoImages, undo
from longbox_data.story.portraits import Portraits
from longbox_data.transfer.discord_ids import ids_in, is_placeholder
from longbox_rules.campaign import LinkChannel, MoveOn, RejoinParent
from longbox_rules.core.dice import Dice, LowDice
from longbox_rules.core.english import listed
from longbox_rules.core.play import NOBODY, Command, Outcome, Play, Sender, apply, apply_to_copy
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import new_campaign
from longbox_rules.responses import is_response

BOARD_DELAY = 1.0  # seconds in which further actions share one edit
# From either size, in bytes, an action is rehearsed first. So long a command brings sheets to be read.
LARGE, LONG_COMMAND = 150_000, 6000

Clock = Callable[[], float]


@dataclass(frozen=True)
class Request:
    place: Place
    sender: Sender
    interaction: int | None = None
    handover: Handover | None = None  # with both of these, the caller answers with the card


@dataclass(frozen=True)
class Receipt:
    """A committed action."""

    before: Campaign  # also keeps the work of freeing it until after the answer
    campaign: Campaign
    entry: Entry
    prompts: list[Prompt]
    channels: set[int]  # where the outbox now has work
    next_due: float | None  # the soonest of the timers that it set


def _rehearse(campaign: Campaign, command: Command, sender: Sender) -> None:
    """Reading thousands of abilities takes seconds, but only once. This way no other table waits for it."""
    with suppress(Refusal):
        state = apply(campaign.state, command, sender, LowDice()).state
        state.waits()


class Ledger:
    def __init__(self, database: Database, dice: Dice, clock: Clock) -> None:
        self.database = database
        self.dice = dice
        self.clock = clock
        self.campaigns = Campaigns(database)
        self.journal = Journal(database)
        self.known_channels = KnownChannels(database)
        self.images = UndoImages(database)
        self.outbox = Outbox(database)
        self.boards = Boards(database)
        self.drafts = Drafts(database)
        self.reminders = ReminderSchedule(database)

    @classmethod
    async def open(cls, path: Path, dice: Dice, clock: Clock) -> "Ledger":
        return cls(await Database.open(path), dice, clock)

    async def close(self) -> None:
        await self.database.close()

    async def run(self, request: Request, command: Command, campaign_id: int | None = None) -> Receipt:
        """Play a command in the place's campaign. A button names its campaign, which must be that one."""
        async with self.database.turn():
            campaign = await self.campaigns.at(request.place)
            campaign.require_id(campaign_id)
            if campaign.size_in_play < LARGE and len(command.model_dump_json()) < LONG_COMMAND:
                return await self.run_in(campaign, request, command)
        await asyncio.to_thread(_rehearse, campaign, command, request.sender)
        async with self.database.turn():
            campaign = await self.campaigns.at(request.place)
            campaign.require_id(campaign_id)
            return await self.run_in(campaign, request, command)

    async def run_in(self, campaign: Campaign, request: Request, command: Command) -> Receipt:
        """Play a command in a campaign that was loaded during this same `database.turn()`."""
        working_copy = campaign.state.duplicate(campaign.document)
        outcome = apply_to_copy(working_copy, command, request.sender, self.dice)
        receipt = await self._commit(
            campaign, request, outcome, responds=is_response(command, campaign.state)
        )
        return await self._move_on_elsewhere(receipt)

    async def _move_on_elsewhere(self, receipt: Receipt) -> Receipt:
        """What an action sets off in another channel is told there, as an entry of its own."""
        latest = receipt.campaign
        for channel in latest.state.unsettled_channels():
            request = Request(Place(latest.guild, channel), Sender(NOBODY, "", channel))
            outcome = apply(latest.state, MoveOn(), request.sender, self.dice)
            moved = await self._commit(latest, request, outcome)
            latest, due = moved.campaign, min(filter(None, (receipt.next_due, moved.next_due)), default=None)
            receipt = replace(receipt, channels=receipt.channels | moved.channels, next_due=due)
        return receipt

    async def undo(
        self, request: Request, number: int | None = None, viewed: Collection[int] = ()
    ) -> Receipt:
        """`viewed` are the other channels whose actions a refusal may quote to the sender."""
        async with self.database.turn():
            campaign = await self.campaigns.at(request.place)
            play = Play(campaign.state, request.sender, self.dice)
            images = await self.images.standing(campaign)
            undone = undo(play, campaign, images, number, viewed)
            if takes_back_thread := await self._only_started_thread(request.place, undone, images):
                play.fact("This thread plays in its channel's campaign again.")
            reopened = [each for key, each in play.state.prompts.items() if key not in campaign.state.prompts]
            outcome = Outcome(play.state, play.events, reopened, play.channel, needs_gm_to_undo=True)
            receipt = await self._commit(campaign, request, outcome, undoes=undone)
            if takes_back_thread:
                await self.campaigns.unlink(request.place.channel)
            return receipt

    async def _only_started_thread(self, place: Place, entry: Entry, standing: list[Image]) -> bool:
        """Whether this entry set a thread apart from its channel's campaign, and nothing else stands."""
        if place.parent is None or entry.number != 1 or len(standing) != 1:
            return False
        return await self.campaigns.own_id(place.parent) not in (None, entry.campaign)

    async def start(self, request: Request, command: Command) -> Receipt:
        """Like `run`, except that a thread gets a campaign of its own."""
        async with self.database.turn():
            place = request.place
            shared = await self.campaigns.at(place)
            if place.parent is None or await self.campaigns.own_id(place.channel):
                return await self.run_in(shared, request, command)
            if place.channel in shared.state.scenes_running():
                raise Refusal(
                    "A scene of the parent channel's campaign is running in this thread. End it first."
                )
            await self.require_free_thread(shared, request.sender)
            own = replace(request, place=replace(place, parent=None))
            return await self.run_in(Campaign(UNSAVED, place.guild, new_campaign()), own, command)

    async def require_free_thread(self, shared: Campaign, sender: Sender) -> None:
        """Only its GM may take from a campaign a thread that holds its play or prep."""
        state = shared.state
        if state.gms and not state.is_gm(sender.user) and await self._has_used(shared, sender.channel):
            raise Refusal(
                f"This thread is part of {state.name or 'the campaign of its channel'}, so only the GM can "
                f"give it to another campaign. Ask {listed(map(state.user_name, state.gms), 'or')}, "
                "or use a new thread."
            )

    async def _has_used(self, campaign: Campaign, channel: int) -> bool:
        return channel in ids_in(campaign.state) or bool(await self.journal.latest(campaign.id, channel, 1))

    async def link(self, request: Request, other: Place) -> Receipt:
        """Join the request's channel to the campaign that is played in `other`."""
        async with self.database.turn():
            there = await self.campaigns.at(other)
            if there.id == UNSAVED:
                raise Refusal(
                    "No campaign is played in that channel. Run this in the channel that should join."
                )
            return await self.join(request, there)

    async def join(self, request: Request, there: Campaign) -> Receipt:
        """`there` was loaded during this same `database.turn()`."""
        place = request.place
        here = await self.campaigns.at(place)
        if here.id == there.id:
            raise Refusal("This channel is already part of that campaign.")
        if place.parent and await self.campaigns.own_id(place.parent) == there.id:
            return await self._rejoin_parent(request, here, there)
        if here.state.gms or here.state.personas():
            raise Refusal("This channel has a campaign of its own, which would be lost. Use a new channel.")
        outcome = apply(there.state, LinkChannel(), request.sender, self.dice)
        return await self.impose(there, request, outcome, links=True)

    async def _rejoin_parent(self, request: Request, own: Campaign, parent: Campaign) -> Receipt:
        """The thread's own campaign is stranded, not deleted, so its GM can continue it elsewhere."""
        sender = request.sender
        may_give = own.state.controls(sender.user, None) or sender.manages_server
        may_take = parent.state.is_gm(sender.user) and (
            not own.state.last_id or await self._has_used(parent, sender.channel)
        )
        if not (may_give or may_take):
            raise Refusal(
                "This thread has a campaign of its own. Only its GM, or someone with Manage Server, "
                "can hand the thread back."
            )
        if sender.channel in own.state.scenes_running():
            raise Refusal("A scene of this thread's own campaign is running here. Its GM must end it first.")
        outcome = apply(parent.state, RejoinParent(), sender, self.dice)
        receipt = await self.impose(parent, request, outcome, links=True)
        await self.campaigns.unlink(sender.channel)
        return receipt

    async def impose(
        self,
        before: Campaign,
        request: Request,
        outcome: Outcome,
        *,
        links: bool = False,
        shown: AlreadyShown | None = None,
    ) -> Receipt:
        """Store what can't be undone: an erasure, a message, or an outcome that `links` its channel."""
        return await self._commit(before, request, outcome, links=links, final=True, shown=shown)

    async def _commit(
        self,
        before: Campaign,
        request: Request,
        outcome: Outcome,
        undoes: Entry | None = None,
        links: bool = False,
        final: bool = False,
        responds: bool = False,
        shown: AlreadyShown | None = None,
    ) -> Receipt:
        place, sender, now = request.place, request.sender, self.clock()
        played_at = before.played_at if sender.user == NOBODY and before.id and not shown else now
        undo_by: UndoBy = "nobody" if undoes or final else "gm" if outcome.needs_gm_to_undo else "sender"
        scenes = before.state.scenes_running() | outcome.state.scenes_running()
        with once_for_each_interaction():
            async with self.database.transaction():
                home = place.parent or place.channel
                campaign_id = before.id or await self.campaigns.create(place.guild, home)
                after = replace(before, id=campaign_id).followed_by(outcome.state, played_at)
                entry = Entry(
                    campaign=campaign_id,
                    number=after.entries,
                    channel=outcome.channel,
                    scene=scenes.get(outcome.channel),
                    issue=before.state.issue,
                    user=sender.user,
                    author=sender.name,
                    at=now,
                    events=outcome.events,
                    is_response=responds,
                )
                entry = shown.placed(entry) if shown else entry
                changes = changes_between(before.document, after.document, after.state.NEVER_UNDONE)
                notices, timers = await self.reminders.keep_up(before, after, sender.user, now)
                cards = [] if shown else self._public_card(entry, outcome)
                to_send = cards + (self._board_updates(before, after, now) if changes else []) + notices
                to_send = [each for each in to_send if not is_placeholder(each.channel)]
                await self.journal.append(entry, request.interaction)
                await self.campaigns.save(after, before)
                await Portraits(self.database).follow_renames(campaign_id, before.state, after.state)
                await self.images.keep(entry, undo_by, changes)
                if links:
                    await self.campaigns.link(place.channel, campaign_id)
                for user in after.state.names.keys() - before.state.names.keys():
                    await self.reminders.players.join(user, campaign_id)
                if undoes:
                    await self.journal.set_undone(undoes, entry.number)
                    to_send.append(
                        Outgoing(campaign_id, undoes.channel, "strike", {"entry": undoes.number}, now)
                    )
                for outgoing in to_send:
                    await self.outbox.add(outgoing)
        self.campaigns.remember(after)
        if request.handover and request.interaction and cards and entry.channel == place.channel:
            request.handover.card = entry
        channels = {entry.channel, *(each.channel for each in to_send)}
        next_due = min((timer.due for timer in timers if timer.due is not None), default=None)
        return Receipt(before, after, entry, outcome.prompts, channels, next_due)

    @staticmethod
    def _public_card(entry: Entry, outcome: Outcome) -> list[Outgoing]:
        """A private answer gets no row, so it can never be retried in public."""
        if not entry.seen_by(None, outcome.state):
            return []
        payload = {"entry": entry.number, "prompts": [prompt.id for prompt in outcome.prompts]}
        return [Outgoing(entry.campaign, entry.channel, "card", payload, entry.at)]

    @staticmethod
    def _board_updates(before: Campaign, after: Campaign, now: float) -> list[Outgoing]:
        old, new = before.state.scenes_running(), after.state.scenes_running()
        maps = dict.fromkeys(filter(None, (before.state.map_channel(), after.state.map_channel())))
        return [
            Outgoing(
                after.id, channel, "board", due=now + BOARD_DELAY * (old.get(channel) == new.get(channel))
            )
            for channel in {**old, **new, **maps}
        ]
