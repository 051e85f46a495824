"""Reading an exported campaign, which may be any file at all. It takes a while, so call it in a thread."""

import base64
import gzip
import io
import json
import zipfile
import zlib
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from longbox_data.store.campaigns import state_of, upgraded
from longbox_data.transfer.export import (
    FORMAT,
    LARGEST_FILE,
    LARGEST_LINE,
    MOST_ENTRIES,
    MOST_PUNCTUATION,
    VERSION,
    SavedEntry,
    SaveHead,
    digest_of,
    punctuation_in,
)
from longbox_data.transfer.playability import Unplayable, require_playable
from longbox_rules.core.english import quoted
from longbox_rules.core.play import NOBODY
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState, Document
from longbox_rules.games import GAMES

AGAIN = "Export the campaign again, and import that file as it is."


@dataclass(frozen=True)
class Save:
    state: CampaignState
    history: list[SavedEntry]
    entries: int
    channel: int  # where it was exported
    restricted: frozenset[int] = frozenset()  # channels that some of the table could not view


def read_export(data: bytes) -> Save:
    document = _parsed(_unzipped(data) if data.startswith(b"PK") else data)
    _require_importable(document)
    try:
        head, history = _unpacked(document["save"])
        if head.digest != digest_of(document):
            raise Refusal(f"That file was edited after its export, and an import can't follow edits. {AGAIN}")
        state = _state_in(head)
        require_playable(state)
        _require_in_order(history, head.entries, state)
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        where = quoted(".".join(map(str, problem["loc"])) or "a line")
        raise Refusal(f"That file's save is damaged at {where}: {problem['msg'][:100]}. {AGAIN}") from None
    except Unplayable as fault:
        raise Refusal(f"That file's save can't be played: {fault}. {AGAIN}") from None
    except RecursionError:
        raise Refusal(f"That file's brackets are nested too deeply for a campaign. {AGAIN}") from None
    return Save(state, history, head.entries, head.channel, frozenset(head.restricted))


def require_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(
            f"A campaign's file can be at most {LARGEST_FILE // 2**20} MiB, unpacked. Is that the right file?"
        )


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            inside = [
                each
                for each in archive.infolist()
                if each.filename.lower().endswith(".json") and not each.filename.startswith("__MACOSX/")
            ]
            # Only deflate can be stopped at a size.
            if len(inside) != 1 or inside[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("That must be an ordinary zip of one .json file, as /campaign export makes.")
            require_size(inside[0].file_size)
            with archive.open(inside[0]) as file:
                return file.read(LARGEST_FILE + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Refusal(f"That zip is damaged, or needs a password. {AGAIN}") from None


def _parsed(data: bytes) -> Any:
    require_size(len(data))
    if punctuation_in(data) > MOST_PUNCTUATION:
        raise Refusal("That file has far more parts than a campaign has. Is it the right file?")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"That is not a campaign's file, or it was cut short: line {error.lineno} isn't valid JSON. "
            f"{AGAIN}"
        ) from None
    except UnicodeDecodeError:
        raise Refusal(f"That file isn't UTF-8 text. {AGAIN}") from None
    except RecursionError:
        raise Refusal(f"That file's brackets are nested too deeply for a campaign. {AGAIN}") from None
    except ValueError:
        raise Refusal(f"That file holds a number that is far too long for a campaign. {AGAIN}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    # Being Python, this also lets the event loop's thread run during a long parse.
    if len(fields := dict(pairs)) < len(pairs):
        raise Refusal(f"That file gives a field twice in one object. {AGAIN}")
    return fields


def _require_importable(document: Any) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal(
            "That is not a file from /campaign export. A character's sheet goes in by its game's own import."
        )
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Refusal(f"That file's version must be a whole number, such as {VERSION}. {AGAIN}")
    if version > VERSION:
        raise Refusal("That file was exported by a newer Longbox. Ask the host to upgrade.")
    if not isinstance(document.get("save"), str):
        raise Refusal(
            "That is a player's export, which lacks the table's secrets. Ask the GM to run /campaign export."
        )


def _unpacked(save: str) -> tuple[SaveHead, list[SavedEntry]]:
    try:
        with gzip.open(io.BytesIO(base64.b64decode(save))) as file:
            text = file.read(LARGEST_FILE + 1)
    except (ValueError, OSError, EOFError, zlib.error):
        raise Refusal(f"That file's save is damaged. {AGAIN}") from None
    require_size(len(text))
    first, *rest = text.split(b"\n", MOST_ENTRIES + 1)
    if len(rest) > MOST_ENTRIES or max(map(len, [first, *rest])) > LARGEST_LINE:
        raise Refusal("That file's save has more in it than a campaign can have. Is it the right file?")
    return SaveHead.model_validate_json(first), list(map(SavedEntry.model_validate_json, rest))


def _state_in(head: SaveHead) -> CampaignState:
    game = head.state.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise Refusal(f"This Longbox has no game called {quoted(str(game))}. Ask the host to upgrade.")
    try:
        return state_of(upgraded(head.state, head.state_version))
    except (LookupError, TypeError, AttributeError):
        raise Unplayable("it is not in the form that its version had") from None


def _require_in_order(history: list[SavedEntry], entries: int, state: CampaignState) -> None:
    previous = 0
    for entry in history:
        if not previous < entry.number <= entries or (entry.undone_by or 0) > entries:
            raise Unplayable(f"its history is out of order at #{entry.number}")
        # Erasure finds someone's campaigns by their being known there.
        people = {entry.user, *(each.audience for each in entry.events if isinstance(each.audience, int))}
        if not all(user == NOBODY or user in state.names for user in people):
            raise Unplayable(f"#{entry.number} concerns someone whom the campaign does not know")
        previous = entry.number
