"""Green, Yellow and Red: where each starts for a maximum Health (pp. 113, 239), and which gives status."""

from longbox_rules.sentinel.model.sheet import ZONES, Zone

# Maximum Health: (top of Yellow, top of Red). No formula gives these numbers.
# fmt: off
_HEROES = {
    17: (13, 6),  18: (14, 7),  19: (14, 7),  20: (15, 7),  21: (16, 8),  22: (17, 8),
    23: (18, 8),  24: (18, 9),  25: (19, 9),  26: (20, 9),  27: (20, 10), 28: (21, 10),
    29: (22, 10), 30: (22, 11), 31: (23, 11), 32: (24, 11), 33: (25, 12), 34: (25, 12),
    35: (26, 12), 36: (27, 13), 37: (28, 13), 38: (28, 13), 39: (29, 14), 40: (29, 14),
}
_VILLAINS = {
    10: (9, 4),   15: (10, 5),  20: (15, 7),  25: (19, 9),  30: (22, 11), 35: (26, 12), 40: (29, 14),
    45: (31, 15), 50: (34, 15), 55: (37, 16), 60: (40, 16), 65: (44, 17), 70: (49, 17), 75: (49, 19),
    80: (54, 20), 85: (59, 21), 90: (65, 22), 95: (69, 24), 100: (74, 25),
}
# fmt: on


def zone_tops(maximum: int, villain: bool = False) -> tuple[int, int]:
    """The highest Health that is Yellow, and the highest that is Red.

    Where the book has no row, the ruling is ours. A villain takes the row below, as one with over 100
    does in the book. Anyone else turns Yellow at three quarters and Red at three eighths, rounded down.
    """
    if villain and maximum >= min(_VILLAINS):
        return _VILLAINS[max(row for row in _VILLAINS if row <= maximum)]
    return _HEROES.get(maximum, (maximum * 3 // 4, maximum * 3 // 8))


def zone_for_status(own: Zone, scene: Zone, held: Zone | None) -> Zone:
    """The worse of a character's own zone and the scene's (p. 16), unless an ability holds them in one."""
    return held or max(own, scene, key=ZONES.index)
