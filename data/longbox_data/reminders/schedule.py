"""Scheduling reminders for what a table waits for.

A turn is announced; one pace later its owner is reminded; half a pace on, the GM is told; half a pace after
that, it may play itself. A choice is announced unless its owner is there, and takes its default a pace later.
Each step is timed from the one before, so downtime brings one message and not a flood.
"""

from collections.abc import Iterable
from dataclasses import replace

from longbox_data.reminders.players import Players
from longbox_data.reminders.timers import Stage, Timer, Timers
from longbox_data.store.campaigns import Campaign
from longbox_data.store.database import Database
from longbox_data.store.outbox import Outgoing
from longbox_rules.core.prompts import Prompt, Wait
from longbox_rules.core.state import CampaignState

IDLE_AFTER = 14 * 24 * 3600.0  # seconds with no post, or four paces if that is longer
AWAY = "away:"
CONTROLS_DELAY = 60.0  # seconds, so that a run of answers costs one edit


def is_idle(campaign: Campaign, now: float) -> bool:
    return now - campaign.played_at > max(IDLE_AFTER, 4 * 60 * (campaign.state.pace.minutes or 0))


def is_stopped(state: CampaignState, wait: Wait) -> bool:
    return state.pace.paused or wait.channel in state.x_carded


def seconds_before(stage: Stage, wait: Wait, state: CampaignState) -> float | None:
    """From the stage before it."""
    if stage == Stage.ANNOUNCE:
        return None if is_stopped(state, wait) else 0
    if stage == Stage.DONE or state.pace.minutes is None or is_stopped(state, wait):
        return None
    pace = 60.0 * state.pace.minutes
    if wait.urgency == "turn":
        return pace if stage == Stage.REMIND else pace / 2
    return pace / 4 if wait.hurried else pace


def _plays_itself(wait: Wait, state: CampaignState) -> bool:
    return wait.default is not None and (wait.prompt is not None or state.pace.auto_pass)


def _stage_after(stage: Stage, wait: Wait, state: CampaignState) -> Stage:
    if wait.urgency == "turn":
        return Stage(stage + 1)
    if stage == Stage.ANNOUNCE:
        return Stage.DEFAULT if _plays_itself(wait, state) else Stage.REMIND
    return Stage.DONE


def told_at(stage: Stage, wait: Wait, state: CampaignState) -> tuple[int, ...]:
    return state.who_answers(None if stage == Stage.TELL_THE_GM else wait.owner)


class ReminderSchedule:
    def __init__(self, database: Database) -> None:
        self.timers = Timers(database)
        self.players = Players(database)

    async def keep_up(
        self, before: Campaign, after: Campaign, sender: int, now: float
    ) -> tuple[list[Outgoing], list[Timer]]:
        """Within an action's transaction: the notices that it calls for, and the timers that it set."""
        old, new, state = before.awaited, after.awaited, after.state
        for key in old.keys() - new.keys():
            await self.timers.remove(after.id, key)
        timers = await self._absences(before, after, now)
        fresh = [
            wait
            for key, wait in new.items()
            if key not in old or before.state.who_answers(old[key].owner) != state.who_answers(wait.owner)
        ]
        if (before.state.pace, before.state.x_carded) != (state.pace, state.x_carded) or is_idle(before, now):
            for timer in (await self.timers.of(after.id)).values():
                if timer.key in new and new[timer.key] not in fresh:
                    timers.append(_scheduled(timer, timer.stage, new[timer.key], state, now))
        to_tell: list[Timer] = []
        for wait in fresh:
            timer = _first_timer(after, wait, sender, now)
            (to_tell if timer.due == now and timer.stage != Stage.DEFAULT else timers).append(timer)
        to_send, told = await self.tell(after, to_tell, now, present=sender)
        for timer in timers + told:
            await self.timers.put(timer)
        asked = [wait.key for wait in fresh if wait.prompt and wait.key not in old and wait.audience == "all"]
        to_send = [_following(after.entries, asked, each) for each in to_send]
        to_send += await self._secret_notices(after, _new_secret_offers(before, after), now, sender)
        return to_send + _control_updates(before, after, now), timers + told

    async def _secret_notices(
        self, campaign: Campaign, waits: Iterable[Wait], now: float, present: int
    ) -> list[Outgoing]:
        """One DM for each person and channel, when they are awake."""
        state = campaign.state
        notices: dict[tuple[int, int], list[str]] = {}
        for wait in waits:
            for user in state.who_answers(None if wait.audience == "gms" else wait.owner):
                if user != present and state.can_see(user, wait.audience):
                    notices.setdefault((wait.channel, user), []).append(wait.key)
        return [
            Outgoing(
                campaign.id,
                channel,
                "secret",
                {"user": user, "keys": keys},
                await self.players.awake_at(user, now),
            )
            for (channel, user), keys in notices.items()
        ]

    async def _absences(self, before: Campaign, after: Campaign, now: float) -> list[Timer]:
        old, new = before.state.away, after.state.away
        for user in old.keys() - new.keys():
            await self.timers.remove(after.id, f"{AWAY}{user}")
        changed = (user for user in new if old.get(user) != new[user])
        return [Timer(after.id, f"{AWAY}{user}", now, Stage.DEFAULT, new[user]) for user in changed]

    async def tell(
        self, campaign: Campaign, timers: Iterable[Timer], now: float, present: int = 0
    ) -> tuple[list[Outgoing], list[Timer]]:
        """One notice for each channel and stage, and the timers moved on; or put off until morning."""
        state, moved = campaign.state, []
        for_gms: list[Wait] = []
        notices: dict[tuple[int, Stage], list[str]] = {}
        for timer in timers:
            wait = campaign.awaited[timer.key]
            people = told_at(timer.stage, wait, state)
            times = [now if user == present else await self.players.awake_at(user, now) for user in people]
            if min(times, default=now) > now:
                moved.append(replace(timer, due=min(times)))
                continue
            if wait.audience == "gms":
                for_gms.append(wait)
            elif people:
                notices.setdefault((wait.channel, timer.stage), []).append(wait.key)
            moved.append(_scheduled(timer, _stage_after(timer.stage, wait, state), wait, state, now))
        to_send = [
            Outgoing(campaign.id, channel, "notice", {"stage": stage, "keys": keys, "present": present}, now)
            for (channel, stage), keys in notices.items()
        ]
        return to_send + await self._secret_notices(campaign, for_gms, now, present), moved


def _new_secret_offers(before: Campaign, after: Campaign) -> list[Wait]:
    """No card shows these, and no timer chases an offer."""
    return [
        prompt.wait()
        for key, prompt in after.state.prompts.items()
        if key not in before.state.prompts and prompt.urgency == "offer" and prompt.audience != "all"
    ]


def _control_updates(before: Campaign, after: Campaign, now: float) -> list[Outgoing]:
    closed: list[Wait | Prompt] = [
        *(wait for key, wait in before.awaited.items() if key not in after.awaited),
        *(prompt for key, prompt in before.state.prompts.items() if key not in after.state.prompts),
    ]
    channels = {each.channel for each in closed if each.audience != "gms"}
    return [Outgoing(after.id, channel, "controls", due=now + CONTROLS_DELAY) for channel in channels]


def _following(entry: int, asked: list[str], notice: Outgoing) -> Outgoing:
    """An announcement is told what its action's card asked, so that it need not ask again."""
    if notice.payload.get("stage") != Stage.ANNOUNCE:
        return notice
    return replace(notice, payload=notice.payload | {"entry": entry, "asked": asked})


def _first_timer(campaign: Campaign, wait: Wait, sender: int, now: float) -> Timer:
    state, timer = campaign.state, Timer(campaign.id, wait.key, now, Stage.ANNOUNCE, now)
    people = state.who_answers(wait.owner)
    if wait.owner in state.away and not people:
        # Nobody waits for someone who has said that they won't come.
        if _plays_itself(wait, state) and not is_stopped(state, wait):
            return replace(timer, stage=Stage.DEFAULT)
        return replace(timer, stage=Stage.TELL_THE_GM)
    if wait.urgency != "turn" and sender in people:
        return _scheduled(timer, _stage_after(Stage.ANNOUNCE, wait, state), wait, state, now)
    return timer


def _scheduled(timer: Timer, stage: Stage, wait: Wait, state: CampaignState, now: float) -> Timer:
    delay = seconds_before(stage, wait, state)
    if delay is None or (stage == Stage.DEFAULT and not _plays_itself(wait, state)):
        return replace(timer, stage=stage, due=None)
    return replace(timer, stage=stage, due=now + delay)
