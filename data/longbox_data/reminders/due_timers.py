"""Acting on timers that have fallen due."""

import logging
import sqlite3
from dataclasses import replace

from longbox_data.reminders.schedule import AWAY, is_idle
from longbox_data.reminders.timers import Stage, Timer
from longbox_data.store.campaigns import Campaign, Place
from longbox_data.store.ledger import Ledger, Request
from longbox_rules.core.play import NOBODY, Command, Sender
from longbox_rules.core.refusal import Refusal
from longbox_rules.pace import ComeBack, TimeRunsOut

log = logging.getLogger(__name__)

SET_ASIDE_FOR = 3600.0  # seconds
SHORTEST_OUTAGE = 60.0
_LAST_ONLINE = "online"


async def note_online(ledger: Ledger, at: float) -> None:
    await ledger.database.set_mark(_LAST_ONLINE, str(at))


async def discount_outage(ledger: Ledger) -> None:
    """Nobody could answer since the bot was last online, so that time counts towards no deadline."""
    async with ledger.database.transaction():
        last, now = await ledger.database.mark(_LAST_ONLINE), ledger.clock()
        if last and now - float(last) > SHORTEST_OUTAGE:
            await ledger.reminders.timers.extend_deadlines(float(last), now, but_not=AWAY)
        await note_online(ledger, now)


async def sweep_one(ledger: Ledger) -> set[int] | None:
    """Do the next thing that is due. Returns the channels that now have mail, or None if nothing was due."""
    async with ledger.database.turn():
        timers, now = ledger.reminders.timers, ledger.clock()
        soonest = await timers.soonest()
        if soonest is None or soonest[1] > now:
            return None
        try:
            return await _sweep_campaign(ledger, soonest[0], now)
        except sqlite3.Error:
            raise
        except Exception:
            # Otherwise it would stay the soonest for ever, and no other campaign would be reached.
            log.exception("The timers of campaign %s are set aside for now", soonest[0])
            await timers.put_off(soonest[0], now + SET_ASIDE_FOR)
            return set()


async def _sweep_campaign(ledger: Ledger, campaign_id: int, now: float) -> set[int]:
    campaign, timers = await ledger.campaigns.get(campaign_id), ledger.reminders.timers
    assert campaign, "timers go with their campaign"
    due = [
        each for each in (await timers.of(campaign.id)).values() if each.due is not None and each.due <= now
    ]
    chased = [each for each in due if not each.key.startswith(AWAY)]
    if is_idle(campaign, now) and chased:
        async with ledger.database.transaction():
            for timer in chased:
                await timers.put(replace(timer, due=None))
        return set()
    # Defaults first, since what they settle needs no reminder.
    if expired := next((each for each in due if each.stage == Stage.DEFAULT), None):
        return await _expire(ledger, campaign, expired)
    async with ledger.database.transaction():
        to_send, moved = await ledger.reminders.tell(campaign, due, now)
        for timer in moved:
            await timers.put(timer)
        for outgoing in to_send:
            await ledger.outbox.add(outgoing)
    return {outgoing.channel for outgoing in to_send}


async def _expire(ledger: Ledger, campaign: Campaign, timer: Timer) -> set[int]:
    command: Command
    if timer.key.startswith(AWAY):
        user = int(timer.key.removeprefix(AWAY))
        command, channel = ComeBack(user=user), await ledger.journal.last_channel_of(campaign.id, user)
    else:
        wait = campaign.awaited[timer.key]
        command, channel = TimeRunsOut(ticket=wait.ticket), wait.channel
    request = Request(Place(campaign.guild, channel), Sender(NOBODY, "", channel))
    try:
        receipt = await ledger.run_in(campaign, request, command)
    except Refusal:
        log.warning("The default for %s in campaign %s no longer fits", timer.key, campaign.id)
        await ledger.reminders.timers.put(replace(timer, stage=Stage.DONE, due=None))
        return set()
    if timer.key in receipt.campaign.awaited:
        await ledger.reminders.timers.put(replace(timer, stage=Stage.DONE, due=None))
    return receipt.channels
