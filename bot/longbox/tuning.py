"""Settings of the interpreter and the allocator, for a process that plays moves beside long jobs."""

import ctypes
import gc
import platform
import sys

OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at Python's usual few hundred, each action would stop for several
THREAD_SLICE = 0.0005  # seconds. At Python's 5 ms, each step of a move would wait that long for an export

# Left alone, glibc keeps tens of megabytes for each thread that has ever handled a large file.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
MALLOC_OPTIONS = {M_TRIM_THRESHOLD: 2 * 2**20, M_MMAP_THRESHOLD: 2**20, M_ARENA_MAX: 1}


def tune_process() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(THREAD_SLICE)
    if platform.libc_ver()[0] == "glibc":
        for option, value in MALLOC_OPTIONS.items():
            ctypes.CDLL(None).mallopt(option, value)
