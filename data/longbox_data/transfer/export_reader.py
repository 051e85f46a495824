"""Reading an exported campaign, which may be any file at all. It takes a while, so call it in a thread."""

import base64
import gzip
import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from typing import IO

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from longbox_data.store.campaigns import state_of, upgraded
from longbox_data.transfer.export import (
    FORMAT,
    LARGEST_FILE,
    LARGEST_HEAD,
    MOST_ENTRIES,
    VERSION,
    PartLabel,
    SavedEntry,
    SavedPortrait,
    SaveHead,
    digested,
    fits_in_a_head,
)
from longbox_data.transfer.jobs import FileJob, size_of
from longbox_data.transfer.json_stream import (
    CHUNK,
    LARGEST_VALUE,
    InvalidJson,
    JsonStream,
    RepeatedKey,
    TooManyParts,
    parts_in,
)
from longbox_data.transfer.playability import Unplayable, require_playable
from longbox_rules.core.english import quoted
from longbox_rules.core.events import Narration
from longbox_rules.core.play import NOBODY
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState, Document
from longbox_rules.games import GAMES

AGAIN = "Export the campaign again, and import that file as it is."
MOST_KEYS = 32
MOST_ITEMS = MOST_ENTRIES + 10_000  # with its characters and scenes
MOST_PARTS_CHECKED_AT_ONCE = 90_000  # more than the largest prepared scene has
MOST_PROBLEMS_LISTED = 1000  # pydantic lists them all or none, and each takes memory


@dataclass(frozen=True)
class Part:
    """One file, known to be as it was exported."""

    label: PartLabel
    packed: IO[bytes]  # its save, as a gzip


@dataclass(frozen=True)
class Save:
    state: CampaignState
    history: Iterable[SavedEntry]  # to be gone through once
    actions: int  # how many that has
    entries: int
    channel: int  # where it was exported
    restricted: frozenset[int] = frozenset()  # channels that some of the table could not view
    portraits: Sequence[SavedPortrait] = ()


def read_export(data: bytes) -> Save:
    """An export that is one file, with its history as a list."""
    with FileJob() as job:
        part = read_part(job, io.BytesIO(data))
        if part.label.of > 1:
            raise Refusal(f"That is only part {part.label.number} of {part.label.of}.")
        save = join_parts(job, [part])
        return replace(save, history=list(save.history))


def read_part(job: FileJob, file: IO[bytes]) -> Part:
    require_size(size_of(file))
    with _unzipped(file) as text, _explaining_bad_json():
        fields = _Fields(job, JsonStream(text))
    _require_importable(fields.kept, fields.packed is not None)
    assert fields.packed
    with _explaining_a_bad_save():
        if _head_of(fields.packed).digest != fields.digest():
            raise Refusal(f"That file was edited after its export, and an import can't follow edits. {AGAIN}")
        label = PartLabel.model_validate(fields.kept.get("part", {}))
        if label.number > label.of:
            raise Unplayable("its part's number is out of range")
    return Part(label, fields.packed)


def join_parts(job: FileJob, parts: Sequence[Part]) -> Save:
    """Check a whole export, given its parts in order. Its history is read from them again when it is used."""
    with _explaining_a_bad_save():
        head = _head_of(parts[0].packed)
        state = _state_in(head)
        head.state = {}  # to free it
        require_playable(state)
        if any(each.user not in state.names for each in head.portraits):
            raise Unplayable("a portrait is from someone whom the campaign does not know")
        job.total = head.entries
        actions = _count_in_order(job, _history_of(parts), head.entries, state)
    return Save(
        state,
        _history_of(parts),
        actions,
        head.entries,
        head.channel,
        frozenset(head.restricted),
        head.portraits,
    )


def require_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(
            f"A campaign's file can be at most {LARGEST_FILE // 2**20} MiB, unpacked. Is that the right file?"
        )


@contextmanager
def _unzipped(file: IO[bytes]) -> Iterator[IO[bytes]]:
    is_zip = file.read(2) == b"PK"
    file.seek(0)
    if not is_zip:
        yield file
        return
    try:
        _require_few_members(file)
        with zipfile.ZipFile(file) as archive:
            inside = [
                each
                for each in archive.infolist()
                if each.filename.lower().endswith(".json") and not each.filename.startswith("__MACOSX/")
            ]
            # Only deflate can be stopped at a size.
            if len(inside) != 1 or inside[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _not_an_ordinary_zip()
            require_size(inside[0].file_size)
            with archive.open(inside[0]) as member:
                yield member
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Refusal(f"That zip is damaged, or needs a password. {AGAIN}") from None


def _require_few_members(file: IO[bytes]) -> None:
    """Opening a zip lists them all in memory. Each is announced by these four bytes."""
    if sum(chunk.count(b"PK\1\2") for chunk in iter(lambda: file.read(CHUNK), b"")) > MOST_KEYS:
        raise _not_an_ordinary_zip()


def _not_an_ordinary_zip() -> Refusal:
    return Refusal("That must be an ordinary zip of one .json file, as /campaign export makes.")


@contextmanager
def _explaining_bad_json() -> Iterator[None]:
    try:
        yield
    except InvalidJson as error:
        raise Refusal(
            f"That is not a campaign's file, or it was cut short: line {error.line} isn't valid JSON. {AGAIN}"
        ) from None
    except TooManyParts:
        raise Refusal("That file has far more parts than a campaign has. Is it the right file?") from None
    except RepeatedKey:
        raise Refusal(f"That file gives a field twice in one object. {AGAIN}") from None
    except UnicodeDecodeError:
        raise Refusal(f"That file isn't UTF-8 text. {AGAIN}") from None
    except RecursionError:
        raise Refusal(f"That file's brackets are nested too deeply for a campaign. {AGAIN}") from None
    except ValueError:
        raise Refusal(f"That file holds a number that is far too long for a campaign. {AGAIN}") from None


@contextmanager
def _explaining_a_bad_save() -> Iterator[None]:
    try:
        yield
    except ValidationError as invalid:
        if invalid.error_count() > MOST_PROBLEMS_LISTED:
            raise _damaged() from None
        problem = invalid.errors()[0]
        where = quoted(".".join(map(str, problem["loc"])) or "a line")
        raise Refusal(f"That file's save is damaged at {where}: {problem['msg'][:100]}. {AGAIN}") from None
    except Unplayable as fault:
        raise Refusal(f"That file's save can't be played: {fault}. {AGAIN}") from None
    except RecursionError:
        raise Refusal(f"That file's brackets are nested too deeply for a campaign. {AGAIN}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise _damaged() from None


def _damaged() -> Refusal:
    return Refusal(f"That file's save is damaged. {AGAIN}")


class _Fields:
    """A file, read through once. Its keys may be in any order, so what they hold waits on the disk."""

    def __init__(self, job: FileJob, stream: JsonStream) -> None:
        self.kept: Document = {}
        self.packed: IO[bytes] | None = None
        self._to_digest = job.new_file()
        self._spans: dict[str, tuple[int, int]] = {}
        self._items = count()
        if stream.peek() != "{":
            stream.value()
            return
        for key in stream.keys():  # noqa: SIM118
            if len(self._spans) > MOST_KEYS or len(key) > 100:
                raise TooManyParts
            if key == "save" and stream.peek() == '"':
                self.packed = job.new_file()
                _decode(stream.pieces_of_string(), self.packed)
            else:
                self._read(key, stream)

    def _read(self, key: str, stream: JsonStream) -> None:
        start, is_list = self._to_digest.tell(), stream.peek() == "["
        self._to_digest.write(digested(key))
        for item in stream.items() if is_list else [stream.value()]:
            if next(self._items) > MOST_ITEMS:
                raise TooManyParts
            size = self._to_digest.write(digested(item))
            if key in ("format", "version", "part") and not is_list and size < 200:
                self.kept[key] = item
        self._spans[key] = start, self._to_digest.tell()

    def digest(self) -> str:
        digest = hashlib.sha256()
        with self._to_digest as file:
            for _, (start, end) in sorted(self._spans.items()):
                file.seek(start)
                for at in range(start, end, CHUNK):
                    digest.update(file.read(min(CHUNK, end - at)))
        return digest.hexdigest()


def _decode(pieces: Iterable[str], file: IO[bytes]) -> None:
    """Base 64 goes four characters at a time."""
    left = ""
    for piece in pieces:
        text = left + "".join(piece.split())
        whole = len(text) - len(text) % 4
        try:
            file.write(base64.b64decode(text[:whole]))
        except ValueError:
            raise _damaged() from None
        left = text[whole:]


def _require_importable(document: Document, has_save: bool) -> None:
    if document.get("format") != FORMAT:
        raise Refusal(
            "That is not a file from /campaign export. A character's sheet goes in by its game's own import."
        )
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Refusal(f"That file's version must be a whole number, such as {VERSION}. {AGAIN}")
    if version > VERSION:
        raise Refusal("That file was exported by a newer Longbox. Ask the host to upgrade.")
    if not has_save:
        raise Refusal(
            "That is a player's export, which lacks the table's secrets. Ask the GM to run /campaign export."
        )


def _lines_of(packed: IO[bytes]) -> Iterator[bytes]:
    packed.seek(0)
    with gzip.open(packed) as file:
        if not fits_in_a_head(head := file.readline(LARGEST_HEAD + 1).rstrip(b"\n")):
            raise _too_much()
        yield head
        del head
        for number, line in enumerate(iter(lambda: file.readline(LARGEST_VALUE), b""), start=1):
            require_size(file.tell())
            is_too_long = (
                len(line) == LARGEST_VALUE or parts_in(line.decode("latin-1")) > MOST_PARTS_CHECKED_AT_ONCE
            )
            if is_too_long or number > MOST_ENTRIES:
                raise _too_much()
            yield line


def _too_much() -> Refusal:
    return Refusal("That file's save has more in it than a campaign can have. Is it the right file?")


def _head_of(packed: IO[bytes]) -> SaveHead:
    try:
        fields = from_json(next(_lines_of(packed)))
    except ValueError:
        raise _damaged() from None
    if not isinstance(fields, dict):
        raise _damaged()
    _require_few_parts({name: value for name, value in fields.items() if name != "state"})
    return SaveHead.model_validate(fields)


def _require_few_parts(value: object) -> None:
    """pydantic notes every fault before it raises, and a note takes far more memory than what it is about."""
    if parts_in(to_json(value).decode("latin-1")) > MOST_PARTS_CHECKED_AT_ONCE:
        raise _too_much()


def _checked_in_pieces(document: Document) -> Document:
    """Each field has a default, so it can be checked alone; and so can each entry of a long one."""
    for name, value in document.items():
        is_by_id = isinstance(value, dict) and all(map(str.isdecimal, value))
        for piece in ({key: each} for key, each in value.items()) if is_by_id else [value]:
            _require_few_parts(piece)
            state_of({"game": document["game"], name: piece})
    return document


def _history_of(parts: Sequence[Part]) -> Iterator[SavedEntry]:
    for part in parts:
        lines = _lines_of(part.packed)
        next(lines)
        yield from map(SavedEntry.model_validate_json, lines)


def _state_in(head: SaveHead) -> CampaignState:
    game = head.state.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise Refusal(f"This Longbox has no game called {quoted(str(game))}. Ask the host to upgrade.")
    try:
        return state_of(_checked_in_pieces(upgraded(head.state, head.state_version)))
    except (LookupError, TypeError, AttributeError):
        raise Unplayable("it is not in the form that its version had") from None


def _count_in_order(job: FileJob, history: Iterable[SavedEntry], entries: int, state: CampaignState) -> int:
    previous = actions = 0
    for entry in history:
        if not previous < entry.number <= entries or (entry.undone_by or 0) > entries:
            raise Unplayable(f"its history is out of order at #{entry.number}")
        # Erasure finds someone's campaigns by their being known there.
        people = {entry.user, *(each.audience for each in entry.events if isinstance(each.audience, int))}
        people |= {each.writer for each in entry.events if isinstance(each, Narration)}
        if not all(user == NOBODY or user in state.names for user in people):
            raise Unplayable(f"#{entry.number} concerns someone whom the campaign does not know")
        job.done = previous = entry.number
        actions += 1
    return actions
