"""What a total means: the result of an Overcome (p. 25), and the size of a mod (p. 26)."""

from bisect import bisect_right
from enum import IntEnum

from longbox_rules.core.events import Tone

_BAND_STARTS = (1, 4, 8, 12)


class Band(IntEnum):
    DISASTER = 0
    MAJOR_TWIST = 1
    MINOR_TWIST = 2
    SUCCESS = 3
    TRIUMPH = 4

    @classmethod
    def of(cls, total: int) -> "Band":
        return cls(bisect_right(_BAND_STARTS, total))

    @property
    def meaning(self) -> str:
        return (
            "spectacular failure",
            "fail, or succeed with a major twist",
            "success with a minor twist",
            "complete success",
            "success beyond expectations",
        )[self]

    @property
    def span(self) -> str:
        return ("0 or less", "1-3", "4-7", "8-11", "12+")[self]

    @property
    def tone(self) -> Tone:
        tones: tuple[Tone, ...] = ("bad", "bad", "mixed", "good", "good")
        return tones[self]


def mod_size(total: int) -> int:
    return int(Band.of(total))
