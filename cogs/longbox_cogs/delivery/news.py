"""What happened to a character since they last acted, for their turn notice."""

from collections.abc import Sequence
from itertools import pairwise

from longbox_cogs.ui.text import aside, bold, escape
from longbox_data.campaigns import Campaign
from longbox_data.journal import Journal
from longbox_rules.core.events import Event, Fact, Title, plain_text
from longbox_rules.core.prompts import Wait

MOST_LINES = 16
LOOK_BACK = 100  # entries


async def news_for(wait: Wait, campaign: Campaign, journal: Journal) -> list[str]:
    if wait.urgency != "turn" or wait.character is None or wait.audience != "all":
        return []
    news: list[str] = []
    for entry, earlier in pairwise(await journal.latest(campaign.id, wait.channel, LOOK_BACK)):
        if entry.scene != earlier.scene or (wait.prompt and entry.user == wait.owner):
            break  # the start of the scene; or, where turns are answers to prompts, their last
        lines, acted = _news_in(entry.seen_by(None, campaign.state), wait.character)
        news = lines + news
        if acted:
            break
    more = [aside("There is more: see /recap.")] if len(news) > MOST_LINES else []
    return [bold("Since you last acted"), *more, *news[-MOST_LINES:]] if news else []


def _news_in(events: Sequence[Event], character: int) -> tuple[list[str], bool]:
    """Each fact under the title of its cause, and whether the character's own turn came before them."""
    lines: list[str] = []
    cause, acted, is_own = "", False, False
    for event in events:
        if isinstance(event, Title):
            cause, is_own = event.text, event.is_turn and event.about[:1] == (character,)
            if is_own:
                lines, acted = [], True
        elif isinstance(event, Fact) and character in event.about and not is_own:
            lines += filter(None, (aside(escape(cause)), escape(plain_text(event))))
            cause = ""
    return lines, acted
