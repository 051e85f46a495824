"""The outside of an exported file: its zip, its JSON and its digest. It may be any file at all."""

import base64
import hashlib
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO

from longbox_data.transfer.export import (
    AGAIN,
    FORMAT,
    MOST_ENTRIES,
    VERSION,
    damaged_save,
    digested,
    require_size,
)
from longbox_data.transfer.jobs import FileJob, size_of
from longbox_data.transfer.json_stream import (
    CHUNK,
    InvalidJson,
    JsonStream,
    RepeatedKey,
    TooManyParts,
)
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document

MOST_KEYS = 32
MOST_ITEMS = MOST_ENTRIES + 10_000  # with its characters and scenes


def read_fields(job: FileJob, file: IO[bytes]) -> "Fields":
    """Refuses all but a GM's export."""
    require_size(size_of(file))
    with _unzipped(file) as text, _explaining_bad_json():
        fields = Fields(job, JsonStream(text))
    _require_importable(fields.kept, fields.packed is not None)
    return fields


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


class Fields:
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
            raise damaged_save() from None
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
