"""Events as Discord messages."""

from collections.abc import Iterable, Sequence

import discord

from longbox_cogs.ui.controls import prompt_views
from longbox_cogs.ui.pages import PAGE_LENGTH, Page, embeds_of, pages_of, with_views
from longbox_cogs.ui.text import aside, bold, escape, paginate, relative_time
from longbox_data.reminders.schedule import seconds_before
from longbox_data.reminders.timers import Stage
from longbox_data.store.journal import Entry
from longbox_rules.core.events import Aside, Event, Fact, Narration, Rolled, ShownDie, Title
from longbox_rules.core.prompts import Option, Prompt
from longbox_rules.core.state import CampaignState

MOST_DICE_IN_A_COLUMN = 5


def line_of(event: Event) -> str:
    match event:
        case Title():
            return bold(event.text)
        case Narration():
            return event.text
        case Rolled():
            column = len(event.dice) <= MOST_DICE_IN_A_COLUMN and any(die.name for die in event.dice)
            return ("\n" if column else " · ").join(map(_die, event.dice))
        case Fact():
            return " ".join(filter(None, (bold(event.lead), escape(event.text))))
        case Aside():
            return aside(escape(event.text))


def _die(die: ShownDie) -> str:
    return " ".join(filter(None, (escape(die.name), f"d{die.size} → **{die.face}**", escape(die.note))))


def card(
    events: Sequence[Event], prompts: Sequence[Prompt], state: CampaignState, entry: Entry
) -> list[Page]:
    """What happened, then what comes next."""
    embeds: list[discord.Embed] = []
    told: list[Event] = []
    for event in events:
        if isinstance(event, Narration):
            # It has an embed to itself, where an unclosed spoiler or code block can swallow nothing else.
            embeds += _mechanics(told, []) + narration_embeds(event, paginate([event.text], PAGE_LENGTH))
            told = []
        else:
            told.append(event)
    # An offer's button speaks for itself, but only under the events that it is about.
    asked = [each for each in prompts if each.urgency != "offer" or not events]
    embeds += _mechanics(told, [question(prompt, state, entry.at) for prompt in asked])
    if embeds:
        embeds[-1].set_footer(text=footer_of(entry))
    return with_views(pages_of(embeds), prompt_views(entry.campaign, prompts))


def footer_of(entry: Entry) -> str:
    return " · ".join(filter(None, (f"#{entry.number}", entry.author)))


def _mechanics(events: Sequence[Event], questions: list[str]) -> list[discord.Embed]:
    tones = (event.tone for event in events if isinstance(event, Fact) and event.tone != "plain")
    return embeds_of([*map(line_of, events), *questions], next(tones, "plain"))


def public_card(entry: Entry, prompts: Iterable[Prompt], state: CampaignState) -> list[Page]:
    return card(
        entry.seen_by(None, state), [each for each in prompts if each.audience == "all"], state, entry
    )


def question(prompt: Prompt, state: CampaignState, asked_at: float) -> str:
    who = (
        ""
        if prompt.open_to_all
        else f"{bold('GM' if prompt.owner is None else state.user_name(prompt.owner))}: "
    )
    time_allowed = seconds_before(Stage.DEFAULT, prompt.wait(), state) if prompt.urgency == "choice" else None
    if prompt.default is None or time_allowed is None:
        return f"▸ {who}{escape(prompt.text)}"
    return f"▸ {who}{escape(prompt.text)}\n{aside(default_line(prompt.default, asked_at + time_allowed))}"


def default_line(default: Option, due: float) -> str:
    return f"Default {relative_time(due)}: {escape(default.label)}"


def speaker_line(event: Narration) -> str:
    return f"{event.speaker} (edited by the GM)".lstrip() if event.edited_by == "gm" else event.speaker


def narration_embeds(event: Narration, pieces: Iterable[str]) -> list[discord.Embed]:
    embeds = [discord.Embed(description=piece) for piece in pieces]
    if speaker := speaker_line(event):
        embeds[0].set_author(name=speaker, icon_url=event.portrait or None)
    return embeds
