"""Reading an exported campaign, which may be any file at all. It takes a while, so call it in a thread."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import IO

from longbox_data.transfer.export import (
    AGAIN,
    PartLabel,
    SavedEntry,
    SavedPortrait,
)
from longbox_data.transfer.file_reader import read_fields
from longbox_data.transfer.jobs import FileJob
from longbox_data.transfer.playability import Unplayable, require_playable
from longbox_data.transfer.save_reader import entries_in, explaining_a_bad_save, head_of, state_in
from longbox_rules.core.events import Narration
from longbox_rules.core.play import NOBODY
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState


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
    fields = read_fields(job, file)
    assert fields.packed
    with explaining_a_bad_save():
        if head_of(fields.packed).digest != fields.digest():
            raise Refusal(f"That file was edited after its export, and an import can't follow edits. {AGAIN}")
        label = PartLabel.model_validate(fields.kept.get("part", {}))
        if label.number > label.of:
            raise Unplayable("its part's number is out of range")
    return Part(label, fields.packed)


def join_parts(job: FileJob, parts: Sequence[Part]) -> Save:
    """Check a whole export, given its parts in order. Its history is read from them again when it is used."""
    with explaining_a_bad_save():
        head = head_of(parts[0].packed)
        state = state_in(head)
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


def _history_of(parts: Sequence[Part]) -> Iterator[SavedEntry]:
    for part in parts:
        yield from entries_in(part.packed)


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
