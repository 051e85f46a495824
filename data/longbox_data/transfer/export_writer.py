"""Writing an export, an entry at a time, in as many files as it needs. Call it in a thread."""

import base64
import gzip
import hashlib
import secrets
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import IO

from longbox_data.store.campaigns import Campaign, current_version
from longbox_data.store.journal import Entry
from longbox_data.story.portraits import Portrait
from longbox_data.transfer.discord_ids import channels_in
from longbox_data.transfer.export import (
    FORMAT,
    LARGEST_FILE,
    MOST_ENTRIES,
    VERSION,
    PartLabel,
    SavedEntry,
    SavedPortrait,
    SaveHead,
    digested,
    fits_in_a_head,
    moment,
    one_line,
    told,
    written,
)
from longbox_data.transfer.jobs import Download, FileJob, numbered, size_of, zipped_copy
from longbox_data.transfer.json_stream import LARGEST_VALUE
from longbox_rules.channels import without_channels
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document

BASE64_BLOCK = 3 * 2**14  # a multiple of three bytes is encoded with no padding
# A zip has the history twice, to read and in the save. Neither comes to much more than the save's own gzip.
ZIPPED_FOR_EACH_PACKED = 2.2
UPLOADED_ANYWHERE = 10 * 2**20  # a file to import must also fit a server that allows less than this one
ROOM_FOR_KEYS = 600  # bytes, with the zip's own headers


@dataclass(frozen=True)
class Exporter:
    user: int
    channel: int  # where they are
    viewed: set[int]  # the campaign's channels that they may view
    restricted: set[int]  # those of them that some of the table may not
    largest_upload: int
    portraits: Sequence[Portrait] = ()  # the campaign's


@dataclass(frozen=True)
class Export:
    files: list[Download]
    has_save: bool


def write_export(
    job: FileJob, campaign: Campaign, history: Iterable[Entry], exporter: Exporter, stem: str, now: float
) -> Export:
    document, head = _without_history(campaign, exporter, now)
    parts = [_Part(job, document, head, exporter.largest_upload)]
    # The state is in the first part only.
    later = (
        {**document, "characters": [], "scenes": []},
        head and head.model_copy(update={"state": {}, "portraits": []}),
    )
    for entry in history:
        job.done = entry.number
        if entry.channel in exporter.viewed and (seen := entry.seen_by(exporter.user, campaign.state)):
            # One that was undone while the journal was being read still stands in this state.
            undone_by = entry.undone_by if (entry.undone_by or 0) <= campaign.entries else None
            lines = _Lines.of(replace(entry, events=seen, undone_by=undone_by))
            if not parts[-1].has_room_for(lines):
                parts.append(_Part(job, *later, exporter.largest_upload))
            parts[-1].add(lines)
    export = secrets.token_hex(8)
    files = [
        part.finish(stem, PartLabel(export=export, number=number, of=len(parts)))
        for number, part in enumerate(parts, start=1)
    ]
    return Export(files, head is not None)


def _without_history(campaign: Campaign, exporter: Exporter, now: float) -> tuple[Document, SaveHead | None]:
    state, viewer = campaign.state, exporter.user
    view = without_channels(state, channels_in(state) - exporter.viewed).view_for(viewer)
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
    }
    seen_state = view.model_dump(mode="json")
    if viewer not in state.gms and (state.gms or seen_state != campaign.document):
        return document, None
    head = SaveHead(
        digest="",
        channel=exporter.channel,
        entries=campaign.entries,
        state_version=current_version(type(state)),
        state=seen_state,
        restricted=sorted(exporter.restricted),
        portraits=[
            SavedPortrait(name=each.name, user=each.user, image=each.image) for each in exporter.portraits
        ],
    )
    if not fits_in_a_head(head.model_dump_json().encode() + b"\n"):
        raise _too_large("an import can read")
    return document, head


def _too_large(limit: str) -> Refusal:
    return Refusal(
        f"Even without its history, this campaign holds more than {limit}. Remove some prepared scenes or "
        "characters, and export it again. Or the host can move it whole with longbox backup."
    )


@dataclass(frozen=True)
class _Lines:
    """One entry, in each form that a file needs."""

    readable: bytes
    digested: bytes
    saved: bytes

    @classmethod
    def of(cls, entry: Entry) -> "_Lines":
        readable = told(entry, entry.events)
        saved = SavedEntry(**{name: getattr(entry, name) for name in SavedEntry.model_fields})
        return cls(one_line(readable).encode(), digested(readable), b"\n" + saved.model_dump_json().encode())


class _Part:
    """One file. Its history and its save grow side by side, and are put together at the end."""

    def __init__(self, job: FileJob, document: Document, head: SaveHead | None, largest_upload: int) -> None:
        self._job, self._document, self._head, self._largest = job, document, head, largest_upload
        self._wanted = min(largest_upload, UPLOADED_ANYWHERE) if head else largest_upload
        self._history, self._packed = job.new_file(), job.new_file()
        self._packer = job.enter_context(gzip.GzipFile("", "wb", 6, self._packed, mtime=0))
        self._entries = self._unflushed = 0
        self._digest = hashlib.sha256()
        self._add_to_digest({key: value for key, value in document.items() if key < "history"})
        self._digest.update(digested("history"))
        fixed = (one_line(document) + (head.model_dump_json() if head else "")).encode()
        self._room_unzipped = LARGEST_FILE - LARGEST_VALUE - 2 * len(fixed)
        self._room_zipped = self._wanted - ROOM_FOR_KEYS - 1.1 * len(gzip.compress(fixed, 6))

    def has_room_for(self, lines: _Lines) -> bool:
        if self._unflushed and not self._would_zip_with(lines):
            self._packer.flush()
            self._unflushed = 0
        unzipped = max(self._history.tell() + 1.4 * self._packed.tell(), self._packer.tell())
        return (
            self._entries < MOST_ENTRIES
            and unzipped + len(lines.saved) < self._room_unzipped
            and self._would_zip_with(lines)
        )

    def _would_zip_with(self, lines: _Lines) -> bool:
        """Even if what the packer still holds does not shrink at all."""
        at_most = self._packed.tell() + self._unflushed + len(lines.saved)
        return ZIPPED_FOR_EACH_PACKED * at_most <= self._room_zipped

    def add(self, lines: _Lines) -> None:
        self._history.write(b"," * bool(self._entries) + b"\n    " + lines.readable)
        self._digest.update(lines.digested)
        self._unflushed += self._packer.write(lines.saved)
        self._entries += 1

    def _add_to_digest(self, fields: Document) -> None:
        for key, value in sorted(fields.items()):
            for item in [key, *(value if isinstance(value, list) else [value])]:
                self._digest.update(digested(item))

    def finish(self, stem: str, label: PartLabel) -> Download:
        name, whole = numbered(stem, label.number, label.of), self._job.new_file()
        self._write(whole, self._document | ({"part": label.model_dump()} if label.of > 1 else {}))
        if size_of(whole) <= self._wanted:
            return Download(f"{name}.json", whole)
        archive = zipped_copy(self._job, f"{name}.json", whole)
        if size_of(archive) > self._largest:
            raise _too_large("Discord lets me upload here")
        return Download(f"{name}.zip", archive)

    def _write(self, whole: IO[bytes], document: Document) -> None:
        self._add_to_digest({key: value for key, value in document.items() if key > "history"})
        self._packer.close()
        fields = "".join(f'  "{key}": {written(value)},\n' for key, value in document.items())
        whole.write(f'{{\n{fields}  "history": ['.encode())
        with self._history:
            self._history.seek(0)
            shutil.copyfileobj(self._history, whole)
        whole.write(b"\n  ]" if self._entries else b"]")
        if self._head:
            whole.write(b',\n  "save": "')
            self._write_save(whole, self._head.model_copy(update={"digest": self._digest.hexdigest()}))
            whole.write(b'"')
        whole.write(b"\n}\n")

    def _write_save(self, whole: IO[bytes], head: SaveHead) -> None:
        """The head is known last but comes first. One gzip after another reads as one."""
        first = gzip.compress(head.model_dump_json().encode(), 6, mtime=0)
        self._packed.seek(0)
        block = first + self._packed.read(-len(first) % 3)
        while block:
            whole.write(base64.b64encode(block))
            block = self._packed.read(BASE64_BLOCK)
