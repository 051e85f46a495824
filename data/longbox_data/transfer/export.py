"""A campaign as a file, which docs/export.md describes.

All of it comes from its exporter's view. A GM's file also has a `save`, which is all that an import reads:
the state and the history as they are stored. It is packed, since editors and scripts round Discord's ids.
"""

import base64
import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from sqlite3 import Row
from typing import Annotated, Any

from pydantic import Field

from longbox_data.store.campaigns import Campaign, current_version
from longbox_data.store.database import Database
from longbox_data.store.journal import Entry
from longbox_data.transfer.discord_ids import LARGEST, channels_in
from longbox_rules.channels import without_channels
from longbox_rules.core.events import Event
from longbox_rules.core.model import Model
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document

FORMAT = "longbox-campaign"
VERSION = 1
LARGEST_FILE = 64 * 2**20  # unzipped; the same goes for its save, unpacked
LARGEST_LINE = 4 * 2**20  # of the save: the state, or one entry
MOST_ENTRIES = 200_000
# A file of nothing but brackets and commas would take many times its size in memory.
MOST_PUNCTUATION = 6_000_000
ROWS_AT_A_TIME = 500  # other tables have their turn at the database in between
LAST_MOMENT = datetime(9999, 1, 1, tzinfo=UTC).timestamp()

Id = Annotated[int, Field(ge=0, le=LARGEST)]
Count = Annotated[int, Field(ge=0, le=10**7)]


class SaveHead(Model):
    """The first line of a save."""

    digest: str  # of the rest of the file
    channel: Id  # where it was exported
    entries: Count
    state_version: Annotated[int, Field(ge=1)]
    state: Document
    restricted: list[Id] = []  # channels that some of the table could not view


class SavedEntry(Model):
    """Each further line."""

    number: Count
    channel: Id
    scene: Count | None
    issue: Count
    user: Id
    author: Annotated[str, Field(max_length=100)]
    at: Annotated[float, Field(ge=0, le=LAST_MOMENT)]
    events: list[Event]
    undone_by: Count | None


@dataclass(frozen=True)
class Exporter:
    user: int
    channel: int  # where they are
    viewed: set[int]  # the campaign's channels that they may view
    restricted: set[int]  # those of them that some of the table may not


@dataclass(frozen=True)
class Export:
    data: bytes
    has_save: bool


async def journal_rows(database: Database, campaign: Campaign) -> AsyncIterator[Row]:
    for after in range(0, campaign.entries, ROWS_AT_A_TIME):
        for row in await database.fetch(
            "SELECT * FROM journal WHERE campaign = ? AND number > ? AND number <= ? ORDER BY number",
            campaign.id,
            after,
            min(after + ROWS_AT_A_TIME, campaign.entries),
        ):
            yield row


def write_export(campaign: Campaign, rows: Sequence[Row], exporter: Exporter, now: float) -> Export:
    state, viewer = campaign.state, exporter.user
    view = without_channels(state, channels_in(state) - exporter.viewed).view_for(viewer)
    entries = [
        replace(entry, events=seen)
        for entry in map(Entry.from_row, rows)
        if entry.channel in exporter.viewed and (seen := entry.seen_by(viewer, state))
    ]
    document = {
        "format": FORMAT,
        "version": VERSION,
        "exported": moment(now),
        "game": view.game,
        "name": view.name,
        "issue": view.issue,
        "gms": list(map(view.user_name, view.gms)),
        "characters": view.roster(),
        "scenes": [asdict(board) for each in view.scenes_running() if (board := view.board(each))],
        "history": [told(entry, entry.events) for entry in entries],
    }
    seen_state = view.model_dump(mode="json")
    has_save = viewer in state.gms or (not state.gms and seen_state == campaign.document)
    if has_save:
        head = SaveHead(
            digest=digest_of(document),
            channel=exporter.channel,
            entries=campaign.entries,
            state_version=current_version(type(state)),
            state=seen_state,
            restricted=sorted(exporter.restricted),
        )
        document["save"] = _packed(head, entries)
    data = as_json(document)
    if has_save:
        _require_importable(len(data) <= LARGEST_FILE and len(entries) <= MOST_ENTRIES)
        _require_importable(punctuation_in(data) <= MOST_PUNCTUATION)
    return Export(data, has_save)


def punctuation_in(data: bytes) -> int:
    return sum(map(data.count, (b"[", b"{", b",")))


def _packed(head: SaveHead, entries: list[Entry]) -> str:
    lines = [head.model_dump_json().encode()]
    for entry in entries:
        saved = SavedEntry(**{name: getattr(entry, name) for name in SavedEntry.model_fields})
        if (saved.undone_by or 0) > head.entries:  # while the journal was being read
            saved.undone_by = None
        lines.append(saved.model_dump_json().encode())
    sizes = list(map(len, lines))
    _require_importable(sum(sizes) + len(lines) <= LARGEST_FILE and max(sizes) <= LARGEST_LINE)
    return base64.b64encode(gzip.compress(b"\n".join(lines), compresslevel=6, mtime=0)).decode()


def _require_importable(fits: bool) -> None:
    if not fits:
        raise too_large("an import can read")


def too_large(limit: str) -> Refusal:
    return Refusal(
        f"This campaign is larger than {limit}. Export it with history set to False, and keep the story "
        "with /issue export. The host can move it whole with longbox backup."
    )


def told(entry: Entry, events: Sequence[Event]) -> Document:
    return {
        "number": entry.number,
        "at": moment(entry.at),
        "issue": entry.issue,
        "scene": entry.scene,
        "author": entry.author,
        "undone": entry.undone_by is not None,
        "events": [
            {
                "type": event.type,
                **event.model_dump(mode="json", exclude={"audience", "about"}, exclude_defaults=True),
                **({} if event.audience == "all" else {"private": True}),
            }
            for event in events
        ],
    }


def moment(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%dT%H:%M:%SZ}"


def digest_of(document: Document) -> str:
    """The same however the file is indented, encoded or ordered."""
    digest = hashlib.sha256()
    for key in sorted(document.keys() - {"save"}):
        for item in [key, *(document[key] if isinstance(document[key], list) else [document[key]])]:
            digest.update(json.dumps(item, sort_keys=True).encode() + b"\n")
    return digest.hexdigest()


def as_json(document: Document) -> bytes:
    """Each item of a list has a line to itself, which keeps a long history short and easy to search."""

    def written(value: Any) -> str:
        if isinstance(value, list) and value:
            return (
                "[\n" + ",\n".join(f"    {json.dumps(each, ensure_ascii=False)}" for each in value) + "\n  ]"
            )
        return json.dumps(value, ensure_ascii=False)

    return (
        "{\n" + ",\n".join(f'  "{key}": {written(value)}' for key, value in document.items()) + "\n}\n"
    ).encode()


def zipped(name: str, data: bytes) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writing:
        writing.writestr(name, data)
    return archive.getvalue()
