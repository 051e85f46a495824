"""What a long job in a thread works with: files on the disk in place of memory, and a count to show."""

import shutil
import zipfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO


class FileJob(ExitStack):
    """Its files have no names, so even a crash leaves none behind. They go when it is closed."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        self._folder = folder  # the database's, since the system's own may be held in memory
        self.done = 0
        self.total = 0

    def new_file(self) -> IO[bytes]:
        return self.enter_context(TemporaryFile(dir=self._folder))


@dataclass(frozen=True)
class Download:
    name: str
    file: IO[bytes]


def size_of(file: IO[bytes]) -> int:
    """It is left ready to be read from its start."""
    size = file.seek(0, 2)
    file.seek(0)
    return size


def zipped_copy(job: FileJob, name: str, file: IO[bytes]) -> IO[bytes]:
    """The original is closed."""
    archive = job.new_file()
    file.seek(0)
    with (
        file,
        zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writing,
        writing.open(name, "w") as inside,
    ):
        shutil.copyfileobj(file, inside)
    archive.seek(0)
    return archive


def numbered(stem: str, number: int, of: int, word: str = "part") -> str:
    return stem if of == 1 else f"{stem}-{word}-{number:0{len(str(of))}}-of-{of}"
