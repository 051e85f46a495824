"""The messages that ping: it is your turn, a reminder, and the note to the GM. Nothing else ever pings."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import discord

from longbox_cogs.delivery.courier import Courier
from longbox_cogs.services import services_of
from longbox_cogs.ui.cards import Page, default_line, embeds_of, pages_of, with_views
from longbox_cogs.ui.controls import Control, button, prompt_views
from longbox_cogs.ui.text import aside, bold, channel_link, clip, escape, paginate, relative_time
from longbox_data.campaigns import Campaign
from longbox_data.chase import told_at
from longbox_data.outbox import Parcel
from longbox_data.timers import Stage
from longbox_rules.core.events import Event, Fact, Title, plain_text
from longbox_rules.core.prompts import Wait
from longbox_rules.core.state import CampaignState

MOST_NEWS = 8  # lines
LOOK_BACK = 100  # entries


async def post_notice(courier: Courier, campaign: Campaign, parcel: Parcel) -> None:
    state, stage = campaign.state, Stage(parcel.payload["stage"])
    waits = [campaign.awaited[key] for key in parcel.payload["keys"] if key in campaign.awaited]
    if not waits:
        return
    lines = [_line(wait, stage, state) for wait in waits]
    people = {user for wait in waits for user in told_at(stage, wait, state)} - {parcel.payload["present"]}
    for_each = {
        user: [_words(wait, stage, state) for wait in waits if user in told_at(stage, wait, state)]
        for user in sorted(people)
    }
    pinged, notes = await _reach(courier, campaign, parcel, for_each)
    news = (
        [line for wait in waits for line in await _news(courier, campaign, wait)]
        if stage == Stage.ANNOUNCE
        else []
    )
    pages = [
        Page(
            content=text, allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=pinged)
        )
        for text in paginate(lines + notes + await _what_next(courier, campaign, waits), 2000)
    ]
    views = _views(courier, campaign, waits, stage)
    try:
        await courier.send(parcel, with_views(_with_news(pages, news), views))
    except discord.Forbidden:
        if not news:
            raise
        # Without Embed Links the news is lost, but not the ping.
        await courier.send(parcel, with_views(_with_news(pages, []), views))


def _with_news(pages: list[Page], news: list[str]) -> list[Page]:
    first, *rest = pages_of(embeds_of(news)) or [Page()]
    return [*pages[:-1], replace(pages[-1], embeds=first.embeds), *rest]


def _words(wait: Wait, stage: Stage, state: CampaignState) -> str:
    what = escape(clip(wait.text, 300)) if wait.audience == "all" else "Something private waits for you."
    if stage == Stage.TELL_THE_GM and wait.owner is not None:
        why = "is away" if wait.owner in state.away else "has not answered"
        return (
            f"{escape(state.user_name(wait.owner))} {why}: "
            f"{what if wait.audience == 'all' else 'a private choice'}"
        )
    return f"**{what}**" if stage == Stage.ANNOUNCE else f"Still waiting: **{what}**"


def _line(wait: Wait, stage: Stage, state: CampaignState) -> str:
    return " ".join([*(f"<@{user}>" for user in told_at(stage, wait, state)), _words(wait, stage, state)])


async def _reach(
    courier: Courier, campaign: Campaign, parcel: Parcel, messages: dict[int, list[str]]
) -> tuple[list[discord.Object], list[str]]:
    """DM those who asked for that. Returns who is to be pinged in the channel, and what to tell them."""
    players, now = courier.ledger.chase.players, courier.ledger.clock()
    pinged, notes = [], []
    for number, (user, lines) in enumerate(messages.items()):
        player = await players.get(user)
        if len(messages) > 1 and player.awake_at(now) > now:
            continue  # one of several GMs, while another is awake
        # A notice that is tried again pings instead, or its DM would be sent once for every try.
        if player.by_dm and not parcel.attempts:
            text = clip("\n".join(lines), 1800) + f"\n{channel_link(campaign.guild, parcel.channel)}"
            try:
                channel = await courier.client.create_dm(discord.Object(user))
                await channel.send(text, nonce=f"lb{parcel.id}.dm{number}")
                continue
            except discord.HTTPException as error:
                if error.status >= 500 or error.status == 429:
                    raise
                await players.put(replace(player, by_dm=False))
                notes.append(f"-# I can't DM <@{user}>, so notices come here. /notify changes that.")
        pinged.append(discord.Object(user))
    return pinged, notes


async def _news(courier: Courier, campaign: Campaign, wait: Wait) -> list[str]:
    """What happened to a character since they last acted."""
    if wait.urgency != "turn" or wait.character is None or wait.audience != "all":
        return []
    news: list[str] = []
    latest = await courier.ledger.journal.latest(campaign.id, wait.channel, LOOK_BACK)
    for entry, earlier in pairwise(latest):
        if entry.scene != earlier.scene or (wait.prompt and entry.user == wait.owner):
            break  # the start of the scene; or, where turns are answers to prompts, their last
        lines, acted = _news_in(entry.seen_by(None, campaign.state), wait.character)
        news = lines + news
        if acted:
            break
    more = [aside("There is more: see /recap.")] * (len(news) > 2 * MOST_NEWS)
    return [bold("Since you last acted"), *more, *news[-2 * MOST_NEWS :]] if news else []


def _news_in(events: Sequence[Event], character: int) -> tuple[list[str], bool]:
    """Each fact under the title of its cause, and whether the character's own turn came before them."""
    lines: list[str] = []
    cause, acted, is_own = "", False, False
    for event in events:
        if isinstance(event, Title):
            cause, is_own = event.text, event.is_turn and event.about[:1] == (character,)
            lines, acted = ([], True) if is_own else (lines, acted)
        elif isinstance(event, Fact) and character in event.about and not is_own:
            lines += [aside(escape(cause))] * bool(cause) + [escape(plain_text(event))]
            cause = ""
    return lines, acted


async def _what_next(courier: Courier, campaign: Campaign, waits: Sequence[Wait]) -> list[str]:
    timer = (await courier.ledger.chase.timers.of(campaign.id)).get(waits[0].key)
    if timer is None or timer.due is None:
        return []
    default = waits[0].default
    when = relative_time(timer.due)
    if timer.stage != Stage.DEFAULT:
        return [f"-# I'll {'remind you' if timer.stage == Stage.REMIND else 'tell the GM'} {when}."]
    is_stated = default and len(waits) == 1 and waits[0].audience == "all"
    return [
        f"-# {default_line(default, timer.due)}"
        if default and is_stated
        else f"-# Defaults are taken {when}."
    ]


def _views(
    courier: Courier, campaign: Campaign, waits: Sequence[Wait], stage: Stage
) -> list[discord.ui.View]:
    state, controls = campaign.state, list[Control]()
    panel = services_of(courier.client).games[state.game].turn_panel
    for wait in waits:
        whose = f": {wait.text}" * (len(waits) > 1)
        if panel and wait.prompt is None:
            label = "Act for them" if stage == Stage.TELL_THE_GM and wait.owner else "Take the turn"
            controls.append(button(label + whose, panel, campaign.id, wait.ticket, main=True))
        if wait.skip and stage == Stage.TELL_THE_GM:
            controls.append(button(f"Skip{whose}", "skip", campaign.id, wait.ticket))
    if any(wait.audience != "all" for wait in waits):
        controls.append(button("Show me", "waiting", main=True))
    # A new choice's buttons are on the card above it.
    shown = [
        each
        for each in waits
        if each.prompt and each.audience == "all" and (stage != Stage.ANNOUNCE or each.urgency == "turn")
    ]
    return prompt_views(campaign.id, [state.prompts[each.prompt or 0] for each in shown], above=controls)
