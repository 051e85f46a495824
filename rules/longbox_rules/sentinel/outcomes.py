"""What a number means: Overcome bands (p. 25), mod sizes (p. 26) and damage saves (p. 17)."""

from bisect import bisect_right
from enum import IntEnum

from longbox_rules.core.events import Tone
from longbox_rules.sentinel.pool import stepped
from longbox_rules.sentinel.sheet import DIE_SIZES

DEFEATED = 0  # in place of a die size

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


def is_massive(kind: str, die: int, damage: int) -> bool:
    """Twice a lieutenant's die size defeats it with no save."""
    return kind == "lieutenant" and damage >= 2 * die


def needs_save(kind: str, die: int, damage: int) -> bool:
    return damage > 0 and not is_massive(kind, die, damage)


def die_after_hit(kind: str, die: int, damage: int, save: int) -> int:
    if damage <= 0:
        return die
    if is_massive(kind, die, damage):
        return DEFEATED
    if kind == "minion":
        return stepped(die, -1) if save >= damage else DEFEATED
    if save >= damage:
        return die
    return DEFEATED if die == DIE_SIZES[0] else stepped(die, -1)


def fate(before: int, after: int) -> str:
    if after == DEFEATED:
        return "defeated"
    return f"stays at d{after}" if after == before else f"drops to d{after}"
