"""`python -m tests.bench.parsers`: the slowest that each parser gets, and how that grows with its input.

Each is given every short piece of its sample, repeated to two lengths. Eight times the input should take
about eight times as long, or less where a limit refuses it.
"""

import time
from contextlib import suppress

from longbox_rules.core.refusal import Refusal
from tests.test_fuzz import PARSERS

SHORT, LONG = 230, 1840  # characters, both within the limit on an ability's text
FILE_FACTOR = 30


def seconds(parse, text):
    def once(spaces):
        began = time.perf_counter()
        with suppress(Refusal):
            parse(text + " " * spaces)  # a little different each time, so that no cache answers
        return time.perf_counter() - began

    return min(map(once, range(3)))


def stretched(sample, start, end, length):
    return sample[:start] + sample[start:end] * (length // (end - start)) + sample[end:]


def main():
    print(f"{'parser':16} {'slowest':>9}  growth for 8x the input")
    for name, (parse, sample) in PARSERS.items():
        scale = FILE_FACTOR if "file" in name else 1
        starts = range(0, len(sample), max(len(sample) // 40, 1))
        pieces = [
            (start, start + width)
            for start in starts
            for width in (1, 2, 5, 13)
            if start + width <= len(sample)
        ]
        slowest, piece = max(
            (seconds(parse, stretched(sample, *each, LONG * scale)), each) for each in pieces
        )
        growth = slowest / seconds(parse, stretched(sample, *piece, SHORT * scale))
        print(f"{name:16} {slowest * 1000:6.1f} ms  {growth:4.1f}x  {sample[piece[0] : piece[1]]!r}")


if __name__ == "__main__":
    main()
