"""The messages that ping: it is your turn, a reminder, and the note to the GM. Nothing else ever pings."""

from dataclasses import replace

import discord

from longbox_cogs.delivery.courier import Courier
from longbox_cogs.delivery.news import news_for
from longbox_cogs.services import services_of
from longbox_cogs.ui.cards import Page, default_line, embeds_of, pages_of, with_views
from longbox_cogs.ui.controls import Control, button, prompt_views
from longbox_cogs.ui.text import channel_link, clip, escape, paginate, relative_time
from longbox_data.campaigns import Campaign
from longbox_data.chase import told_at
from longbox_data.outbox import Parcel
from longbox_data.players import Player
from longbox_data.timers import Stage
from longbox_rules.core.prompts import Wait


async def post_notice(courier: Courier, campaign: Campaign, parcel: Parcel) -> None:
    notice = _Notice(courier, campaign, parcel)
    if notice.waits:
        await notice.post()


class _Notice:
    """One message for all that fell due in a channel at one stage, less whatever has been settled since."""

    def __init__(self, courier: Courier, campaign: Campaign, parcel: Parcel) -> None:
        self.courier, self.campaign, self.parcel = courier, campaign, parcel
        self.ledger, self.state = courier.ledger, campaign.state
        self.stage = Stage(parcel.payload["stage"])
        self.waits = [campaign.awaited[key] for key in parcel.payload["keys"] if key in campaign.awaited]

    async def post(self) -> None:
        lines = [
            " ".join([*(f"<@{user}>" for user in self._told(wait)), self._words(wait)]) for wait in self.waits
        ]
        pinged = []
        for player in await self._to_reach():
            # A notice that is tried again pings instead, or its DM would be sent once for every try.
            if player.by_dm and not self.parcel.attempts:
                if await self._sent_by_dm(player):
                    continue
                lines.append(f"-# I can't DM <@{player.user}>, so notices come here. /notify changes that.")
            pinged.append(discord.Object(player.user))
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=pinged)
        texts = paginate([*lines, await self._what_next()], 2000)
        pages, news = (
            [Page(content=text.strip(), allowed_mentions=mentions) for text in texts],
            await self._news(),
        )
        try:
            await self._send(pages, news)
        except discord.Forbidden:
            if not news:
                raise
            await self._send(pages, [])  # without Embed Links the news is lost, but not the ping

    async def _send(self, pages: list[Page], news: list[str]) -> None:
        first, *rest = pages_of(embeds_of(news)) or [Page()]
        pages = [*pages[:-1], replace(pages[-1], embeds=first.embeds), *rest]
        await self.courier.send(self.parcel, with_views(pages, self._views()))

    def _told(self, wait: Wait) -> tuple[int, ...]:
        return told_at(self.stage, wait, self.state)

    def _words(self, wait: Wait) -> str:
        what = escape(clip(wait.text, 300)) if wait.audience == "all" else "A private choice"
        if self.stage == Stage.TELL_THE_GM and wait.owner is not None:
            why = "is away" if wait.owner in self.state.away else "has not answered"
            return f"{escape(self.state.user_name(wait.owner))} {why}: {what}"
        return f"**{what}**" if self.stage == Stage.ANNOUNCE else f"Still waiting: **{what}**"

    async def _to_reach(self) -> list[Player]:
        """Not whoever has just acted; nor one who is asleep, if another GM is there to be told."""
        told = {user for wait in self.waits for user in self._told(wait)}
        players = [
            await self.ledger.chase.players.get(user)
            for user in sorted(told - {self.parcel.payload["present"]})
        ]
        now = self.ledger.clock()
        return [each for each in players if len(told) == 1 or each.awake_at(now) <= now]

    async def _sent_by_dm(self, player: Player) -> bool:
        """A refusal is remembered, since Discord punishes a bot that keeps knocking."""
        words = "\n".join(self._words(wait) for wait in self.waits if player.user in self._told(wait))
        link = channel_link(self.campaign.guild, self.parcel.channel)
        try:
            channel = await self.courier.client.create_dm(discord.Object(player.user))
            await channel.send(
                f"{clip(words, 1800)}\n{link}", nonce=f"lb{self.parcel.id}.dm{player.user % 10**9}"
            )
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            await self.ledger.chase.players.put(replace(player, by_dm=False))
            return False
        return True

    async def _news(self) -> list[str]:
        waits = self.waits if self.stage == Stage.ANNOUNCE else []
        return [line for wait in waits for line in await news_for(wait, self.campaign, self.ledger.journal)]

    async def _what_next(self) -> str:
        first = self.waits[0]
        timer = (await self.ledger.chase.timers.of(self.campaign.id)).get(first.key)
        if timer is None or timer.due is None:
            return ""
        if timer.stage != Stage.DEFAULT:
            tells_gm = timer.stage == Stage.TELL_THE_GM and first.owner is not None
            return f"-# I'll {'tell the GM' if tells_gm else 'remind you'} {relative_time(timer.due)}."
        if first.default and self.waits == [first] and first.audience == "all":
            return f"-# {default_line(first.default, timer.due)}"
        return f"-# Defaults are taken {relative_time(timer.due)}."

    def _views(self) -> list[discord.ui.View]:
        buttons = [each for wait in self.waits for each in self._buttons(wait)]
        if any(wait.audience != "all" for wait in self.waits):
            buttons.append(button("Show me", "waiting", main=True))
        prompts = [
            self.state.prompts[wait.prompt] for wait in self.waits if wait.prompt and wait.audience == "all"
        ]
        return prompt_views(self.campaign.id, prompts, above=buttons)

    def _buttons(self, wait: Wait) -> list[Control]:
        panel, ids = (
            services_of(self.courier.client).games[self.state.game].turn_panel,
            (self.campaign.id, wait.ticket),
        )
        is_overdue, whose = self.stage == Stage.TELL_THE_GM, f": {wait.text}" if len(self.waits) > 1 else ""
        buttons: list[Control] = []
        if panel and wait.prompt is None:
            label = "Act for them" if is_overdue and wait.owner else "Take the turn"
            buttons.append(button(label + whose, panel, *ids, main=True))
        if wait.skip and is_overdue:
            buttons.append(button(f"Skip{whose}", "skip", *ids))
        return buttons
