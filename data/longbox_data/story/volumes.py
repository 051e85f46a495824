"""A transcript of any length as files. A long one is cut into volumes, which are zipped. Use a thread."""

import sqlite3
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from longbox_data.store.journal import Entry
from longbox_data.transfer.jobs import Download, FileJob, numbered, size_of

VOLUME = 2**20  # bytes of stored events: some 800 posts, which a phone opens with ease
ROOM_FOR_HEADERS = 400  # bytes for each file in a zip


class StoredIssue:
    """What stands of an issue in some channels. Only one volume's entries are in memory at a time."""

    def __init__(self, database: sqlite3.Connection, campaign: int, issue: int, channels: Collection[int]):
        self._database, self._campaign = database, campaign
        self.number = issue
        self.channels: set[int] = set()
        scenes: dict[int, list[tuple[int, int]]] = {}  # in the order in which they began
        for number, scene, channel, size in database.execute(
            "SELECT number, scene, channel, length(events) FROM journal"
            " WHERE campaign = ? AND issue = ? AND undone_by IS NULL ORDER BY number",
            (campaign, issue),
        ):
            if channel in channels:
                self.channels.add(channel)
                scenes.setdefault(scene or -number, []).append((number, size))
        self._volumes = _cut(scenes.values())

    def __len__(self) -> int:
        return len(self._volumes)

    def volumes(self) -> Iterator[list[Entry]]:
        query = "SELECT * FROM journal WHERE campaign = ? AND number IN (SELECT value FROM json_each(?))"
        for numbers in self._volumes:
            rows = self._database.execute(f"{query} ORDER BY number", (self._campaign, str(numbers)))
            yield list(map(Entry.from_row, rows.fetchall()))

    def entries(self) -> Iterator[Entry]:
        return (entry for volume in self.volumes() for entry in volume)


def _cut(scenes: Iterable[list[tuple[int, int]]]) -> list[list[int]]:
    """The entries' numbers, by volume. Only a scene that is longer than a volume is divided."""
    volumes: list[list[int]] = []
    room = 0
    for scene in scenes:
        if room < min(sum(size for _, size in scene), VOLUME):
            room = 0
        for number, size in scene:
            if size > room:
                volumes.append([])
                room = VOLUME
            volumes[-1].append(number)
            room -= size
    return volumes


def as_downloads(job: FileJob, stem: str, pages: Iterable[tuple[str, bytes]], largest: int) -> list[Download]:
    """Named pages, in as few zips as will each upload."""
    files = []
    for _, together in groupby(_with_zip_numbers(pages, largest), key=lambda each: each[0]):
        files.append(job.new_file())
        with zipfile.ZipFile(files[-1], "w", zipfile.ZIP_DEFLATED) as archive:
            for _, name, page in together:
                archive.writestr(name, page)
        size_of(files[-1])
    return [Download(f"{numbered(stem, n, len(files))}.zip", file) for n, file in enumerate(files, start=1)]


def _with_zip_numbers(pages: Iterable[tuple[str, bytes]], largest: int) -> Iterator[tuple[int, str, bytes]]:
    number = room = 0
    for name, page in pages:
        size = len(zlib.compress(page)) + ROOM_FOR_HEADERS
        if size > room:
            number, room = number + 1, largest
        room -= size
        yield number, name, page
