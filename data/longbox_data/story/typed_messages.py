"""Ordinary Discord messages as entries of the journal."""

import re
from dataclasses import dataclass

from longbox_data.store.campaigns import Campaign, Place
from longbox_data.store.journal import AlreadyShown, Entry
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_rules.core.events import Narration
from longbox_rules.core.play import NOBODY, Outcome, Sender
from longbox_rules.core.state import RECORD_MESSAGES, CampaignState

_LINE_START = r"^[ \t*_|>]*(?:-\#[ ])?"
_TAG = r"(?:\(ooc\)|\[ooc\])"
_LABEL = rf"(?:{_TAG}|/?ooc(?![^\W_]))"
_OUT_OF_CHARACTER = re.compile(
    rf"""
      \A{_LINE_START}{_LABEL}.*?(?:{_LINE_START}ic[*_]*:[*_]*|\Z)  # all of the message, or up to IC:
    | {_LINE_START}(?://|{_LABEL})[^\n]* | ^[^\n]*{_TAG}[ \t*_]*$  # all of a line
    | \(\(.*?\)\)+ | \[\[.*?\]\] | \{{\{{.*?\}}\}}
    | \(ooc\b(?!\))(?:\([^()]*\)|[^)])*\) | \[ooc\b[^\]]+\]
    | \(\([^\n]*\)[ \t]*$                                          # closed with one bracket
    | {_LINE_START}(?:\(\((?!.*\)\))(?![^\n]*\)[ \t]*$)|\(ooc\b(?!.*\))).*  # never closed
    | (?:(?<=[ \t.!?*"”])//|\(\(|[(\[]ooc\b|[*_]*\booc:)[^\n]*     # the rest of a line
    """,
    re.IGNORECASE | re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_GAP = "\0"
_EMPTIED = re.compile(rf"(\*{{1,3}}|_{{1,2}}|\|\||~~){_GAP}\1")


def in_character(text: str) -> str:
    """Without what is marked as out of character."""
    marked = _EMPTIED.sub(_GAP, _OUT_OF_CHARACTER.sub(_GAP, text))
    without_lines = re.sub(rf"^[ \t>]*(?:-# )?(?:{_GAP}[ \t]*)+$\n?", "", marked, flags=re.MULTILINE)
    return re.sub(rf"[ \t]?{_GAP}", "", without_lines).strip()


@dataclass(frozen=True)
class TypedMessage:
    id: int
    place: Place
    at: float
    user: int  # NOBODY for another bot's post
    author: str
    text: str


async def entry_of(ledger: Ledger, message: int) -> Entry | None:
    """A message's id is stored in place of an interaction's, so neither can be recorded twice."""
    row = await ledger.database.fetch_one("SELECT * FROM journal WHERE interaction = ?", message)
    return Entry.from_row(row) if row else None


async def entry_in(ledger: Ledger, campaign: Campaign, message: TypedMessage) -> Entry | None:
    """An import leaves the ids behind. There, a message is known by the instant at which it was typed."""
    if entry := await entry_of(ledger, message.id):
        return entry
    row = await ledger.database.fetch_one(
        "SELECT * FROM journal WHERE campaign = ? AND channel = ? AND user = ? AND interaction IS NULL"
        " AND abs(at - ?) < 0.0005 AND json_array_length(events) = 1"
        " AND json_extract(events, '$[0].type') = 'narration'",
        *(campaign.id, message.place.channel, message.user, message.at),
    )
    return Entry.from_row(row) if row else None


async def place_in_story(ledger: Ledger, campaign: Campaign, message: TypedMessage) -> AlreadyShown:
    """The scene and issue that were under way when it was typed. Entries added late are out of order."""
    channel, state = message.place.channel, campaign.state
    before, after = [
        await ledger.database.fetch_one(
            f"SELECT scene, issue FROM journal WHERE campaign = ? AND channel = ? AND {nearest} LIMIT 1",
            *(campaign.id, channel, message.at),
        )
        for nearest in ("at <= ? ORDER BY at DESC, number DESC", "at > ? ORDER BY at, number")
    ]
    if after is None:
        return AlreadyShown(message.at, state.scenes_running().get(channel), state.issue, is_late=False)
    scene = after["scene"] if before and before["scene"] == after["scene"] else None
    return AlreadyShown(message.at, scene, after["issue"], is_late=True)


async def record(ledger: Ledger, campaign: Campaign, message: TypedMessage, shown: AlreadyShown) -> Receipt:
    """`campaign` was loaded during this same `database.turn()`."""
    state, channel = campaign.state, message.place.channel
    if message.user != NOBODY:
        state = state.model_copy(update={"names": state.names | {message.user: message.author}})
    post = Narration(text=message.text, speaker=_speaker(state, message))
    request = Request(message.place, Sender(message.user, message.author, channel), message.id)
    return await ledger.impose(campaign, request, Outcome(state, [post], [], channel, True), shown=shown)


def _speaker(state: CampaignState, message: TypedMessage) -> str:
    """A player's character; for a GM, the narrator."""
    if state.is_gm(message.user):
        return ""
    persona = state.view_for(None).persona_of(message.user, message.place.channel)
    return persona.name if persona else message.author


async def recording_campaigns(ledger: Ledger) -> list[Campaign]:
    rows = await ledger.database.fetch(
        "SELECT id FROM campaigns WHERE instr(state, ?)", f'"{RECORD_MESSAGES}"'
    )
    campaigns = [await ledger.campaigns.get(key) for (key,) in rows]
    return [each for each in campaigns if each and RECORD_MESSAGES in each.state.switches]
