"""All that is kept about one person, as a file for them. Their actions are never all in memory."""

import asyncio
import base64
import json
import shutil
from collections.abc import Awaitable, Callable
from dataclasses import asdict, replace
from sqlite3 import Row
from typing import IO

from longbox_data.privacy.personal import characters_of
from longbox_data.store.campaigns import Campaign
from longbox_data.store.confirmations import Pending
from longbox_data.store.journal import Entry, entries_up_to
from longbox_data.store.ledger import Ledger
from longbox_data.story.portraits import Portraits
from longbox_data.transfer.export import LAST_MOMENT, moment, one_line, told, written
from longbox_data.transfer.jobs import Download, FileJob, size_of, zipped_copy
from longbox_rules.core.events import Event, Narration
from longbox_rules.core.state import CampaignState, Document

Viewable = Callable[[Campaign, set[int]], Awaitable[set[int]]]  # which of these channels the user may view


async def personal_file(
    job: FileJob, ledger: Ledger, user: int, viewable: Viewable, largest: int
) -> Download:
    """It is zipped if it is over `largest`, and may be so even then."""
    file, comma = job.new_file(), b""
    fields = "".join(f'  "{key}": {written(value)},\n' for key, value in (await _own(ledger, user)).items())
    file.write(f'{{\n{fields}  "campaigns": ['.encode())
    for key in await ledger.reminders.players.campaigns_of(user):
        if campaign := await ledger.campaigns.get(key):
            viewed = await viewable(campaign, await ledger.journal.channels(key))
            file.write(comma + b"\n    " + one_line(await _place_in(ledger, campaign, user))[:-1].encode())
            await asyncio.to_thread(_write_history, job, file, ledger, campaign, user, viewed)
            comma = b","
    file.write(b"\n  ]\n}\n")
    if size_of(file) <= largest:
        return Download("my-data.json", file)
    return Download("my-data.zip", await asyncio.to_thread(zipped_copy, job, "my-data.json", file))


async def _own(ledger: Ledger, user: int) -> Document:
    """What belongs to no one campaign."""
    database = ledger.database
    unconfirmed = await database.fetch("SELECT * FROM confirmations WHERE user = ? ORDER BY id", user)
    builds = await database.fetch("SELECT builder, draft FROM builds WHERE user = ? ORDER BY id", user)
    kept = await database.fetch("SELECT kind, kept, document FROM library WHERE user = ? ORDER BY id", user)
    settings = asdict(await ledger.reminders.players.get(user))
    return {
        "format": "longbox-personal-data",
        "version": 1,
        "user": str(settings.pop("user")),
        "notices": settings,
        "awaiting_confirmation": [_unconfirmed(row) for row in unconfirmed],
        "builds": [{"builder": row["builder"], **json.loads(row["draft"])} for row in builds],
        "library": [
            {"kind": row["kind"], "kept": moment(row["kept"]), **json.loads(row["document"])} for row in kept
        ],
    }


def _unconfirmed(row: Row) -> Document:
    pending = Pending.model_validate_json(row["pending"])
    return {"asked": moment(row["asked"]), "command": pending.order.model_dump(), "typed": pending.typed}


def _own_part(entry: Entry, view: CampaignState, viewed: set[int]) -> list[Event]:
    """From a channel that they can't view, only their own words: the rest may tell of others' play."""
    events = entry.seen_by(entry.user, view)
    if entry.channel in viewed:
        return events
    others = {each.name for each in view.personas() if each.owner not in (None, entry.user)}
    return [each for each in events if isinstance(each, Narration) and each.speaker not in others]


def _write_history(
    job: FileJob, file: IO[bytes], ledger: Ledger, campaign: Campaign, user: int, viewed: set[int]
) -> None:
    """The two lists that end a campaign's object."""
    view = campaign.state.view_for(user)
    with job.new_file() as in_private:
        file.write(b', "actions": [')
        actions, secrets = _ListWriter(file), _ListWriter(in_private)
        for entry in entries_up_to(ledger.database, campaign.id, campaign.entries):
            if entry.user == user:
                actions.add(told(entry, _own_part(entry, view, viewed)))
                continue
            if queued := [
                each for each in entry.events if isinstance(each, Narration) and each.writer == user
            ]:
                actions.add(told(replace(entry, author=view.user_name(user)), queued))
            if private := [event for event in entry.events if event.audience == user]:
                secrets.add(told(entry, private))
        file.write(b'], "told_in_private": [')
        in_private.seek(0)
        shutil.copyfileobj(in_private, file)
        file.write(b"]}")


class _ListWriter:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._comma = file, ""

    def add(self, item: Document) -> None:
        self._file.write(f"{self._comma}\n      {one_line(item)}".encode())
        self._comma = ","


async def _place_in(ledger: Ledger, campaign: Campaign, user: int) -> Document:
    view, query = campaign.state.view_for(user), "SELECT draft FROM drafts WHERE campaign = ? AND user = ?"
    return {
        "name": view.name,
        "game": view.game,
        "server": str(campaign.guild),
        "known_as": view.user_name(user),
        "gm": user in view.gms,
        "away_until": moment(min(view.away[user], LAST_MOMENT)) if user in view.away else None,
        "characters": characters_of(view.model_dump(mode="json"), user),
        "notes": [
            each.model_dump(include={"title", "text", "shared"})
            for each in view.notes.values()
            if each.owner == user
        ],
        "drafts": [row["draft"] for row in await ledger.database.fetch(query, campaign.id, user)],
        "portraits": [
            {"name": each.name, "webp": base64.b64encode(each.image).decode()}
            for each in await Portraits(ledger.database).of(campaign.id)
            if each.user == user
        ],
    }
