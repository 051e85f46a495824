"""The parts of an export that someone has sent so far, while they send the rest."""

import asyncio
from dataclasses import dataclass, field

from longbox_data.transfer.export_reader import Part
from longbox_data.transfer.jobs import FileJob, size_of
from longbox_rules.core.refusal import Refusal

KEPT_FOR = 3600.0  # seconds after the latest part
MOST_BYTES = 2**30  # on the disk, for everyone together


@dataclass
class _Begun:
    export: str
    files: FileJob = field(default_factory=FileJob)
    parts: dict[int, Part] = field(default_factory=dict)
    expiry: asyncio.TimerHandle | None = None


class WaitingParts:
    """One export for each user. A restart forgets them, and the user is told which parts to send."""

    def __init__(self) -> None:
        self._begun: dict[int, _Begun] = {}

    def add(self, user: int, part: Part, job: FileJob) -> list[Part]:
        """All that there are so far, in order. Their files pass to the job that completes the set."""
        label = part.label
        if user in self._begun and self._begun[user].export != label.export:
            self.forget(user)
        kept = [each for begun in self._begun.values() for each in begun.parts.values()]
        if label.of > 1 and sum(size_of(each.packed) for each in kept) > MOST_BYTES:
            raise Refusal("I am holding too many unfinished imports. Try again in an hour.")
        begun = self._begun.setdefault(user, _Begun(label.export))
        begun.parts.setdefault(label.number, part)
        if begun.expiry:
            begun.expiry.cancel()
        if len(begun.parts) >= label.of:
            job.enter_context(self._begun.pop(user).files)
        else:
            if begun.parts[label.number] is part:
                begun.files.enter_context(job.pop_all())
            begun.expiry = asyncio.get_running_loop().call_later(KEPT_FOR, self.forget, user)
        return [begun.parts[number] for number in sorted(begun.parts)]

    def forget(self, user: int) -> None:
        if begun := self._begun.pop(user, None):
            begun.files.close()
            if begun.expiry:
                begun.expiry.cancel()
