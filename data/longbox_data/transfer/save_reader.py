"""The save inside an exported file: its head, its state and its history, read within bounded memory."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from pydantic import ValidationError
from pydantic_core import from_json

from longbox_data.store.campaigns import state_of, upgraded
from longbox_data.transfer.export import (
    AGAIN,
    LARGEST_HEAD,
    MOST_ENTRIES,
    SavedEntry,
    SaveHead,
    damaged_save,
    fits_in_a_head,
    require_size,
)
from longbox_data.transfer.json_stream import (
    LARGEST_VALUE,
    PARTS_IN_A_BRACKET,
    parts_in,
)
from longbox_data.transfer.playability import Unplayable
from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState, Document
from longbox_rules.games import GAMES

MOST_PARTS_CHECKED_AT_ONCE = 90_000  # more than the largest prepared scene has
MOST_PROBLEMS_LISTED = 1000  # pydantic lists them all or none, and each takes memory


@contextmanager
def explaining_a_bad_save() -> Iterator[None]:
    try:
        yield
    except ValidationError as invalid:
        if invalid.error_count() > MOST_PROBLEMS_LISTED:
            raise damaged_save() from None
        problem = invalid.errors()[0]
        where = quoted(".".join(map(str, problem["loc"])) or "a line")
        raise Refusal(f"That file's save is damaged at {where}: {problem['msg'][:100]}. {AGAIN}") from None
    except Unplayable as fault:
        raise Refusal(f"That file's save can't be played: {fault}. {AGAIN}") from None
    except RecursionError:
        raise Refusal(f"That file's brackets are nested too deeply for a campaign. {AGAIN}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise damaged_save() from None


def _lines_of(packed: IO[bytes]) -> Iterator[bytes]:
    packed.seek(0)
    with gzip.open(packed) as file:
        if not fits_in_a_head(head := file.readline(LARGEST_HEAD + 1)):
            raise _too_much()
        yield head
        del head
        for number, line in enumerate(iter(lambda: file.readline(LARGEST_VALUE), b""), start=1):
            require_size(file.tell())
            is_too_long = len(line) == LARGEST_VALUE or parts_in(line) > MOST_PARTS_CHECKED_AT_ONCE
            if is_too_long or number > MOST_ENTRIES:
                raise _too_much()
            yield line


def _too_much() -> Refusal:
    return Refusal("That file's save has more in it than a campaign can have. Is it the right file?")


def head_of(packed: IO[bytes]) -> SaveHead:
    try:
        fields = from_json(next(_lines_of(packed)))
    except ValueError:
        raise damaged_save() from None
    if not isinstance(fields, dict):
        raise damaged_save()
    _require_few_parts({name: value for name, value in fields.items() if name != "state"})
    return SaveHead.model_validate(fields)


def _require_few_parts(value: object) -> None:
    """pydantic notes every fault before it raises, and a note takes far more memory than what it is about."""
    parts, unopened = 0, [value]
    while unopened:
        if isinstance(inner := unopened.pop(), dict | list):
            parts += PARTS_IN_A_BRACKET + len(inner)
            if parts > MOST_PARTS_CHECKED_AT_ONCE:
                raise _too_much()
            unopened += inner.values() if isinstance(inner, dict) else inner


def _checked_in_pieces(document: Document) -> Document:
    """Each field has a default, so it can be checked alone; and so can each entry of a long one."""
    for name, value in document.items():
        is_by_id = isinstance(value, dict) and all(map(str.isdecimal, value))
        for piece in ({key: each} for key, each in value.items()) if is_by_id else [value]:
            _require_few_parts(piece)
            state_of({"game": document["game"], name: piece})
    return document


def entries_in(packed: IO[bytes]) -> Iterator[SavedEntry]:
    lines = _lines_of(packed)
    next(lines)
    yield from map(SavedEntry.model_validate_json, lines)


def state_in(head: SaveHead) -> CampaignState:
    game = head.state.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise Refusal(f"This Longbox has no game called {quoted(str(game))}. Ask the host to upgrade.")
    try:
        return state_of(_checked_in_pieces(upgraded(head.state, head.state_version)))
    except (LookupError, TypeError, AttributeError):
        raise Unplayable("it is not in the form that its version had") from None
