"""What happened to a character since they last acted, for their turn notice."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, tee

from longbox_cogs.ui.text import aside, bold, escape
from longbox_data.store.journal import Entry
from longbox_rules.core.events import Event, Fact, Title, plain_text
from longbox_rules.core.prompts import Wait
from longbox_rules.core.state import CampaignState

MOST_LINES = 16
LOOK_BACK = 100  # entries


def news_for(
    waits: Sequence[Wait], latest: Iterable[Entry], state: CampaignState, *, card_above: int | None
) -> list[str]:
    """Once for each character, however many of the waits are theirs. The card above is not retold."""
    turns = {
        wait.character: wait
        for wait in waits
        if wait.character is not None and wait.urgency == "turn" and wait.audience == "all"
    }
    names = {each.id: each.name for each in state.view_for(None).personas()} if len(turns) > 1 else {}
    lines: list[str] = []
    for (character, wait), entries in zip(turns.items(), tee(latest, len(turns)), strict=True):
        if news := _news_of(character, wait, entries, state, card_above):
            lines.append(bold(f"Since {names.get(character, 'you')} last acted"))
            if len(news) > MOST_LINES:
                lines.append(aside("There is more: see /recap."))
            lines += news[-MOST_LINES:]
    return lines


def _news_of(
    character: int, wait: Wait, latest: Iterable[Entry], state: CampaignState, card_above: int | None
) -> list[str]:
    answerers = {wait.owner, *state.who_answers(wait.owner)}
    news: list[str] = []
    for entry, earlier in pairwise(latest):
        if entry.scene != earlier.scene or (wait.prompt and entry.user in answerers):
            break  # the start of the scene; or, where turns are answers to prompts, their last
        lines, acted = _news_in(entry.seen_by(None, state), character)
        if entry.number != card_above:
            news = lines + news
        if acted:
            break
    return news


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
