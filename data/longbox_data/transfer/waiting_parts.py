"""The parts of an export that someone has sent so far, while they send the rest."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from longbox_data.transfer.export import PartLabel
from longbox_data.transfer.export_reader import Part
from longbox_data.transfer.jobs import FileJob, size_of
from longbox_rules.core.refusal import Refusal

KEPT_FOR = 3600.0  # seconds after the latest part
MOST_BYTES = 2**30  # on the disk, for everyone together


@dataclass
class _Begun:
    files: FileJob = field(default_factory=FileJob)
    parts: dict[int, Part] = field(default_factory=dict)
    expiry: asyncio.TimerHandle | None = None


class WaitingParts:
    """By user and export. A restart forgets them, and the user is told which parts to send."""

    def __init__(self) -> None:
        self._begun: dict[tuple[int, str], _Begun] = {}

    def add(self, user: int, part: Part, job: FileJob) -> list[int]:
        """It takes over the job's files. Gives the numbers still missing."""
        label = part.label
        kept = [each for begun in self._begun.values() for each in begun.parts.values()]
        if label.of > 1 and sum(size_of(each.packed) for each in kept) > MOST_BYTES:
            raise Refusal("I am holding too many unfinished imports. Try again in an hour.")
        key = user, label.export
        begun = self._take(key)
        if sent_before := begun.parts.get(label.number):
            sent_before.packed.close()
        begun.parts[label.number] = part
        begun.files.enter_context(job.pop_all())
        self._keep(key, begun)
        return [number for number in range(1, label.of + 1) if number not in begun.parts]

    def has_another_export(self, user: int, label: PartLabel) -> bool:
        return any(sender == user and export != label.export for sender, export in self._begun)

    @contextmanager
    def all_of(self, user: int, label: PartLabel) -> Iterator[list[Part]]:
        """In order, for one import. If that fails, several parts go on waiting for another try."""
        key = user, label.export
        begun = self._take(key)
        with FileJob() as closing:
            closing.enter_context(begun.files)
            try:
                yield [begun.parts[number] for number in range(1, label.of + 1)]
            except Exception:
                if label.of > 1:
                    closing.pop_all()
                    self._keep(key, begun)
                raise

    def forget(self, user: int) -> None:
        for key in [each for each in self._begun if each[0] == user]:
            self._drop(key)

    def _keep(self, key: tuple[int, str], begun: _Begun) -> None:
        self._drop(key)
        self._begun[key] = begun
        begun.expiry = asyncio.get_running_loop().call_later(KEPT_FOR, self._drop, key)

    def _take(self, key: tuple[int, str]) -> _Begun:
        begun = self._begun.pop(key, None) or _Begun()
        if begun.expiry:
            begun.expiry.cancel()
        return begun

    def _drop(self, key: tuple[int, str]) -> None:
        self._take(key).files.close()
