"""A campaign as a file, which docs/export.md describes.

All of it comes from its exporter's view. A GM's file also has a `save`, which is all that an import reads:
the state and the history as they are stored. It is packed, since editors and scripts round Discord's ids.
"""

import io
import json
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from longbox_data.store.journal import Entry
from longbox_data.story.portraits import LARGEST_IMAGE, MOST_PORTRAITS
from longbox_data.transfer.discord_ids import LARGEST
from longbox_data.transfer.json_stream import parts_in
from longbox_rules.core.events import Event
from longbox_rules.core.model import Model
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document

FORMAT = "longbox-campaign"
VERSION = 1
# These limits are for each file. A longer history takes more files.
LARGEST_FILE = 64 * 2**20  # unzipped; the same goes for its save, unpacked
MOST_ENTRIES = 200_000
LARGEST_HEAD = 12 * 2**20
MOST_PARTS_IN_A_HEAD = 800_000
LAST_MOMENT = datetime(9999, 1, 1, tzinfo=UTC).timestamp()

AGAIN = "Export the campaign again, and import that file as it is."

Id = Annotated[int, Field(ge=0, le=LARGEST)]
Count = Annotated[int, Field(ge=0, le=10**7)]


class SavedPortrait(Model):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: Annotated[str, Field(min_length=1, max_length=100)]
    user: Id
    image: Annotated[bytes, Field(max_length=LARGEST_IMAGE)]


class SaveHead(Model):
    """The first line of a save."""

    digest: str  # of the rest of the file
    channel: Id  # where it was exported
    entries: Count
    state_version: Annotated[int, Field(ge=1)]
    state: Document
    restricted: list[Id] = []  # channels that some of the table could not view
    portraits: Annotated[list[SavedPortrait], Field(max_length=MOST_PORTRAITS)] = []


class SavedEntry(Model):
    """Each further line."""

    number: Count
    channel: Id
    scene: Count | None
    issue: Count
    user: Id
    author: Annotated[str, Field(max_length=100)]
    at: Annotated[float, Field(ge=0, le=LAST_MOMENT)]
    events: Annotated[list[Event], Field(fail_fast=True)]
    undone_by: Count | None


class PartLabel(Model):
    """Which file this is, of an export in several."""

    export: Annotated[str, Field(max_length=32)] = ""  # the same in each
    number: Annotated[int, Field(ge=1)] = 1
    of: Annotated[int, Field(ge=1, le=1000)] = 1


def require_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(
            f"A campaign's file can be at most {LARGEST_FILE // 2**20} MiB, unpacked. Is that the right file?"
        )


def damaged_save() -> Refusal:
    return Refusal(f"That file's save is damaged. {AGAIN}")


def fits_in_a_head(line: bytes) -> bool:
    return len(line) <= LARGEST_HEAD and parts_in(line) <= MOST_PARTS_IN_A_HEAD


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
                **event.model_dump(
                    mode="json", exclude={"audience", "about", "writer"}, exclude_defaults=True
                ),
                **({} if event.audience == "all" else {"private": True}),
            }
            for event in events
        ],
    }


def moment(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%dT%H:%M:%SZ}"


def digested(item: Any) -> bytes:
    """A file's digest covers its keys but `save`, sorted, each followed by its value or its list's items.

    So it is the same however the file is indented, encoded or ordered.
    """
    return json.dumps(item, sort_keys=True).encode() + b"\n"


def one_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def written(value: Any) -> str:
    """Each item of a list has a line to itself, which keeps a long one short and easy to search."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {one_line(each)}" for each in value) + "\n  ]"
    return one_line(value)


def zipped(name: str, data: bytes) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writing:
        writing.writestr(name, data)
    return archive.getvalue()
