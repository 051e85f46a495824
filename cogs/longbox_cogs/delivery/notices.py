"""The messages that ping: it is your turn, a reminder, and the note to the GM. Nothing else ever pings."""

from dataclasses import replace

import discord

from longbox_cogs.delivery.direct import send_dm
from longbox_cogs.delivery.failures import DMS_REFUSED
from longbox_cogs.delivery.news import LOOK_BACK, news_for
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.cards import default_line
from longbox_cogs.ui.controls import Control, button, prompt_views
from longbox_cogs.ui.pages import CONTENT_LENGTH, Page, text_pages, with_views
from longbox_cogs.ui.text import clip, escape, paginate, relative_time
from longbox_data.reminders.players import Player
from longbox_data.reminders.schedule import told_at
from longbox_data.reminders.timers import Stage
from longbox_data.store.campaigns import Campaign
from longbox_data.store.outbox import Outgoing
from longbox_data.store.posted_controls import Posted
from longbox_rules.core.prompts import Wait


async def post_notice(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    notice = _Notice(
        outbox_worker, campaign, outgoing, await _asked_just_above(outbox_worker, campaign, outgoing)
    )
    if notice.waits:
        await notice.post()


async def _asked_just_above(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> list[str]:
    """The keys of the waits whose question and buttons are on the card that this notice lands under."""
    if outgoing.payload.get("entry") != campaign.entries or outgoing.attempts:
        return []  # it comes late, or play has moved on
    if not outgoing.payload["asked"]:
        return []
    entry = await outbox_worker.ledger.journal.get(campaign.id, campaign.entries)
    return outgoing.payload["asked"] if entry and entry.message and entry.channel == outgoing.channel else []


class _Notice:
    """One message for all that fell due in a channel at one stage, less whatever has been settled since."""

    def __init__(
        self, outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing, asked_above: list[str]
    ) -> None:
        self.outbox_worker, self.campaign, self.outgoing = outbox_worker, campaign, outgoing
        self.ledger, self.state = outbox_worker.ledger, campaign.state
        self.stage = Stage(outgoing.payload["stage"])
        self.public = self.state.view_for(None)
        public = {wait.key: wait for wait in self.public.waits()}
        waits = [campaign.awaited[key] for key in outgoing.payload["keys"] if key in campaign.awaited]
        # All its words come from the public view. What that leaves out is called only a private choice.
        self.waits = [public.get(wait.key) or replace(wait, audience=wait.owner or "gms") for wait in waits]
        self.on_the_card = [wait for wait in self.waits if wait.key in asked_above]
        self.in_full = [wait for wait in self.waits if wait.key not in asked_above]

    async def post(self) -> None:
        players = await self._to_reach()
        if not players and not self.in_full:
            return  # it would ping nobody, and say nothing new
        lines, pinged = self._calls(), []
        for player in players:
            # A notice that is tried again pings instead, or its DM would be sent once for every try.
            if player.by_dm and not self.outgoing.attempts:
                try:
                    await self._send_dm(player.user)
                    continue
                except discord.HTTPException as error:
                    if error.code in DMS_REFUSED:
                        lines.append(
                            f"-# I can't DM <@{player.user}>, so notices come here. /notify changes that."
                        )
            pinged.append(discord.Object(player.user))
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=pinged)
        texts = paginate([*lines, await self._what_next()], CONTENT_LENGTH)
        pages = [Page(content=text.strip(), allowed_mentions=mentions) for text in texts]
        news = await self._news()
        try:
            await self._send(pages, news)
        except discord.Forbidden:
            if not news:
                raise
            await self._send(pages, [])  # without Embed Links the news is lost, but not the ping

    async def _send(self, pages: list[Page], news: list[str]) -> None:
        first, *rest = text_pages(news) or [Page()]
        pages = [*pages[:-1], replace(pages[-1], embeds=first.embeds), *rest]
        pages = with_views(pages, self._views())
        keys = [wait.key for wait in self.waits]
        for page, message in zip(pages, await self.outbox_worker.send(self.outgoing, pages), strict=True):
            if page.view:
                await self.outbox_worker.controls.put(
                    Posted(self.campaign.id, self.outgoing.channel, message.id, keys)
                )

    def _told(self, *waits: Wait) -> list[int]:
        return list(dict.fromkeys(user for wait in waits for user in told_at(self.stage, wait, self.state)))

    def _calls(self) -> list[str]:
        """A line for each wait, but one for all that the card has just asked."""
        calls = [(self._told(wait), self._words(wait)) for wait in self.in_full]
        if self.on_the_card:
            calls.insert(0, (self._told(*self.on_the_card), "**Over to you**: see the card above."))
        return [" ".join([*(f"<@{user}>" for user in users), words]) for users, words in calls]

    def _words(self, wait: Wait) -> str:
        what = escape(clip(wait.text, 300)) if wait.audience == "all" else "A private choice"
        if self.stage == Stage.TELL_THE_GM and wait.owner is not None:
            why = "is away" if wait.owner in self.state.away else "has not answered"
            return f"{escape(self.state.user_name(wait.owner))} {why}: {what}"
        return f"**{what}**" if self.stage == Stage.ANNOUNCE else f"Still waiting: **{what}**"

    async def _to_reach(self) -> list[Player]:
        """Not whoever has just acted; nor one who is asleep, if another GM is there to be told."""
        told, present = self._told(*self.waits), self.outgoing.payload["present"]
        players = [await self.ledger.reminders.players.get(user) for user in told if user != present]
        now = self.ledger.clock()
        return [each for each in players if len(told) == 1 or each.awake_at(now) <= now]

    async def _send_dm(self, user: int) -> None:
        words = "\n".join(self._words(wait) for wait in self.waits if user in self._told(wait))
        await send_dm(self.outbox_worker, self.campaign, self.outgoing, user, words)

    async def _news(self) -> list[str]:
        if self.stage != Stage.ANNOUNCE:
            return []
        latest = await self.ledger.journal.going_back(self.campaign.id, self.outgoing.channel, LOOK_BACK)
        card_above = self.campaign.entries if self.on_the_card else None
        return news_for(self.waits, latest, self.state, card_above=card_above)

    async def _what_next(self) -> str:
        first = self.waits[0]
        timer = (await self.ledger.reminders.timers.of(self.campaign.id)).get(first.key)
        if timer is None or timer.due is None:
            return ""
        if timer.stage != Stage.DEFAULT:
            tells_gm = timer.stage == Stage.TELL_THE_GM and first.owner is not None
            return f"-# I'll {'tell the GM' if tells_gm else 'remind you'} {relative_time(timer.due)}."
        if first in self.on_the_card:
            return ""  # the card gives the default and its time
        if first.default and self.waits == [first] and first.audience == "all":
            return f"-# {default_line(first.default, timer.due)}"
        return f"-# Defaults are taken {relative_time(timer.due)}."

    def _views(self) -> list[discord.ui.View]:
        public = [wait for wait in self.in_full if wait.audience == "all"]
        buttons = [each for wait in self.in_full for each in self._buttons(wait)]
        if public != self.waits:
            buttons.append(button("Show me", "waiting", main=True))
        prompts = [self.public.prompts[wait.prompt] for wait in public if wait.prompt]
        return prompt_views(self.campaign.id, prompts, above=buttons)

    def _buttons(self, wait: Wait) -> list[Control]:
        panel = services_of(self.outbox_worker.client).games[self.state.game].turn_panel
        ids = self.campaign.id, wait.ticket
        is_overdue = self.stage == Stage.TELL_THE_GM
        whose = f": {wait.text}" if len(self.waits) > 1 and wait.audience == "all" else ""
        buttons: list[Control] = []
        if panel and wait.prompt is None:
            label = "Act for them" if is_overdue and wait.owner else "Take the turn"
            buttons.append(button(label + whose, panel, *ids, main=True))
        if wait.skip and is_overdue:
            buttons.append(button(f"Skip{whose}", "skip", *ids))
        return buttons
