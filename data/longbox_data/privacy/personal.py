"""Erasing one person's data from every campaign."""

import asyncio
import json
import re
from collections.abc import Callable
from sqlite3 import Row

from longbox_data.privacy.erasure import delete_campaigns, owe_a_rewrite
from longbox_data.store.campaigns import Campaign, Place, state_of
from longbox_data.store.journal import EVENTS, spans
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_data.story.portraits import Portraits
from longbox_data.transfer.discord_ids import SMALLEST_REAL, fields_in, placeholder, with_ids
from longbox_data.transfer.export import LAST_MOMENT
from longbox_rules.core.english import listed
from longbox_rules.core.events import Aside, Event, Fact, Narration, Title
from longbox_rules.core.play import NOBODY, Outcome, Play, Sender
from longbox_rules.core.state import CampaignState, Document

FORMER = "a former player"

Redact = Callable[[str], str]


def characters_of(document: Document, user: int) -> list[Document]:
    records = (value for _, value in fields_in(document) if isinstance(value, dict))
    return [record for record in records if record.get("owner") == user and "sheet" in record]


async def erase(ledger: Ledger, user: int) -> list[Receipt]:
    """Membership of a campaign goes last, so that an erasure that was cut short can be run again."""
    database, receipts = ledger.database, []
    for key in await ledger.reminders.players.campaigns_of(user):
        async with database.turn():
            campaign = await ledger.campaigns.get(key)
            if not campaign or all(each == user or each < SMALLEST_REAL for each in campaign.state.names):
                await delete_campaigns(ledger, [key])
                continue
        receipts += await _leave(ledger, campaign, user)
    async with database.transaction():
        await database.execute("DELETE FROM drafts WHERE user = ?", user)
        await database.execute("DELETE FROM confirmations WHERE user = ?", user)
        await database.execute("DELETE FROM builds WHERE user = ?", user)
        await database.execute("DELETE FROM library WHERE user = ?", user)
        await database.execute("DELETE FROM players WHERE user = ?", user)
        await owe_a_rewrite(database)
    return receipts


async def _leave(ledger: Ledger, campaign: Campaign, user: int) -> list[Receipt]:
    """Play goes on while the journal is gone through. What is played meanwhile is erased at the end."""
    database, key = ledger.database, campaign.id
    channel = await ledger.journal.last_channel_of(key, user)
    authors = await database.fetch(
        "SELECT DISTINCT author FROM journal WHERE campaign = ? AND user = ?", key, user
    )
    names = _own_names(campaign.state, user, [row["author"] for row in authors])
    await _erase_from_journal(ledger, campaign, user, names, after=0)
    async with database.turn():
        if (latest := await ledger.campaigns.get(key)) is None:
            return []
        names |= _own_names(latest.state, user, [])
        await _erase_from_journal(ledger, latest, user, names, after=campaign.entries)
        return [await _erase_from_state(ledger, latest, user, channel, _redactor(user, names))]


async def _erase_from_state(
    ledger: Ledger, campaign: Campaign, user: int, channel: int, redact: Redact
) -> Receipt:
    database, key = ledger.database, campaign.id
    request = Request(Place(campaign.guild, channel), Sender(NOBODY, "", channel))
    play = Play(_without(campaign.state, user, redact), request.sender, ledger.dice)
    _tell_the_table(play, campaign.state, user)
    receipt = await ledger.impose(campaign, request, Outcome(play.state, play.events, [], channel, True))
    async with database.transaction():
        # Any of them could bring back what was erased.
        await database.execute("DELETE FROM undo_images WHERE campaign = ?", key)
        await database.execute(
            "DELETE FROM confirmations WHERE campaign = ? AND instr(pending, ?)", key, str(user)
        )
        await database.execute(
            "UPDATE outbox SET payload = replace(payload, ?, ?) WHERE campaign = ?",
            str(user),
            str(NOBODY),
            key,
        )
        await database.execute("DELETE FROM portraits WHERE campaign = ? AND user = ?", key, user)
        for character in characters_of(campaign.document, user):
            await Portraits(database).remove(key, character["sheet"]["name"])
        await database.execute("DELETE FROM members WHERE campaign = ? AND user = ?", key, user)
    return receipt


def _own_names(state: CampaignState, user: int, former_names: list[str]) -> set[str]:
    """All that they have been called here, but for a name that a character or someone else has too."""
    others = {name for each, name in state.names.items() if each != user}
    return {state.names.get(user, ""), *former_names} - {
        "",
        *others,
        *(each.name for each in state.personas()),
    }


def _redactor(user: int, names: set[str]) -> Redact:
    words = "|".join(map(re.escape, sorted({*names, str(user)}, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{words})(?!\w)")
    return lambda text: pattern.sub(FORMER, text)


async def _erase_from_journal(
    ledger: Ledger, campaign: Campaign, user: int, names: set[str], after: int
) -> None:
    """Their own entries go last: they give the names to look for, should this be cut short and run again."""
    database, redact = ledger.database, _redactor(user, names)
    # A queued turn is told within the action of whoever hands off to it, so its post goes by its speaker.
    voices = {each["sheet"]["name"] for each in characters_of(campaign.document, user)}
    as_stored = [json.dumps(each, ensure_ascii=False)[1:-1] for each in (str(user), *names, *voices)]
    for span in spans(after + 1, campaign.entries):
        async with database.transaction():
            rows = await database.fetch(
                "SELECT number, events FROM journal WHERE campaign = ? AND number BETWEEN ? AND ?"
                " AND user != ? AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(events, value))",
                campaign.id,
                *span,
                user,
                json.dumps(as_stored),
            )
            changed = await asyncio.to_thread(_redacted_rows, rows, user, voices, redact)
            await database.execute_many(
                "UPDATE journal SET events = ? WHERE campaign = ? AND number = ?",
                [(events, campaign.id, number) for number, events in changed.items()],
            )
    for span in spans(after + 1, campaign.entries):
        await _keep_others_posts(ledger, campaign.id, user, span, redact)
        # An undo quotes what it takes back.
        await database.execute(
            "WITH own AS (SELECT number, undone_by FROM journal"
            "             WHERE campaign = ?1 AND user = ?2 AND number BETWEEN ?3 AND ?4)"
            " DELETE FROM journal WHERE campaign = ?1"
            " AND number IN (SELECT number FROM own UNION SELECT undone_by FROM own)",
            campaign.id,
            user,
            *span,
        )


async def _keep_others_posts(
    ledger: Ledger, campaign: int, user: int, span: tuple[int, int], redact: Redact
) -> None:
    """A queued post that was told within their action is someone else's, so that much of the entry stays."""
    async with ledger.database.transaction():
        for row in await ledger.database.fetch(
            "SELECT number, events FROM journal WHERE campaign = ?1 AND user = ?2 AND undone_by IS NULL"
            " AND number BETWEEN ?3 AND ?4 AND EXISTS"
            " (SELECT 1 FROM json_each(events) WHERE json_extract(value, '$.writer') NOT IN (0, ?2))",
            *(campaign, user, *span),
        ):
            events = [
                _redacted(each, user, redact)
                if isinstance(each, Narration) and each.writer not in (NOBODY, user)
                else _blank(each)
                for each in EVENTS.validate_json(row["events"])
            ]
            await ledger.database.execute(
                "UPDATE journal SET user = ?, author = '', interaction = NULL, events = ?"
                " WHERE campaign = ? AND number = ?",
                *(NOBODY, EVENTS.dump_json(events).decode(), campaign, row["number"]),
            )


def _redacted_rows(rows: list[Row], user: int, voices: set[str], redact: Redact) -> dict[int, str]:
    """The new events of those that change, by number."""
    changed = {}
    for row in rows:
        events = [
            _blank(event) if _is_theirs(event, user, voices) else _redacted(event, user, redact)
            for event in EVENTS.validate_json(row["events"])
        ]
        if (written := EVENTS.dump_json(events).decode()) != row["events"]:
            changed[row["number"]] = written
    return changed


def _is_theirs(event: Event, user: int, voices: set[str]) -> bool:
    is_their_post = isinstance(event, Narration) and (event.writer == user or event.speaker in voices)
    return is_their_post or event.audience == user


def _blank(event: Event) -> Event:
    """Nobody is shown it. It keeps the others in their positions, by which posted messages know them."""
    return Narration(text="", audience="all" if event.audience == "all" else "gms")


def _redacted(event: Event, user: int, redact: Redact) -> Event:
    if isinstance(event, Narration):  # someone else's writing: only a mention's id goes
        event.text = event.text.replace(f"<@{user}>", FORMER).replace(str(user), FORMER)
    if isinstance(event, Title | Fact | Aside):
        event.text = redact(event.text)
    if isinstance(event, Fact):
        event.lead = redact(event.lead)
    return event


def _without(state: CampaignState, user: int, redact: Redact) -> CampaignState:
    """What was theirs passes to a nameless player who is away for good, whose turns go straight to the GM."""
    document = state.model_dump(mode="json")
    for character in characters_of(document, user):
        character["sheet"] |= {
            private: "" for private in ("notes", "portrait") if private in character["sheet"]
        }
    for record in [value for _, value in fields_in(document) if isinstance(value, dict)]:
        for name, value in record.items():
            if (
                name != "arguments"
                and isinstance(value, dict)
                and user in (value.get("user"), value.get("by"))
            ):
                record[name] = None  # a queued turn, or standing orders
    state = state_of(document)
    state.gms = [gm for gm in state.gms if gm != user]
    state.stand_ins = {away: other for away, other in state.stand_ins.items() if user not in (away, other)}
    state.away.pop(user, None)
    state.notes = {key: each for key, each in state.notes.items() if each.owner != user}
    for prompt in state.prompts.values():
        prompt.text = redact(prompt.text)
        prompt.audience = "gms" if prompt.audience == user else prompt.audience
        for option in filter(None, [*prompt.options, prompt.default]) if prompt.owner == user else ():
            option.order.arguments.pop("say", None)
    heir = placeholder(state)
    state = with_ids(state, {user: heir})
    state.names[heir] = FORMER
    if characters_of(document, user):
        state.away[heir] = LAST_MOMENT
    return state


def _tell_the_table(play: Play[CampaignState], before: CampaignState, user: int) -> None:
    """Only if the game needs something done."""
    left = [each.name for each in before.view_for(None).personas() if each.owner == user]
    seat_is_empty = before.gms == [user]
    if left or seat_is_empty:
        play.title("A player has left, and erased their data")
    if left:
        play.fact(f"The GM can play, give away or retire {listed(left)}.")
    if seat_is_empty:
        play.fact("Nobody is the GM now. /campaign start takes the seat.")
