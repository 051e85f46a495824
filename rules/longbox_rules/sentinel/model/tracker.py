"""The scene tracker (pp. 16 and 147)."""

import re

from longbox_rules.core.english import quoted
from longbox_rules.core.model import Model
from longbox_rules.core.names import lookup
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Zone

MOST_BOXES = 30
PRESETS = {"standard": (2, 4, 2), "prolonged": (3, 5, 3), "epic": (1, 3, 4)}
NO_TRACKER = "none"

_CUSTOM = re.compile(
    r"([0-9]{1,6}) ?(?:g|green)?[ /,-]+([0-9]{1,6}) ?(?:y|yellow)?[ /,-]+([0-9]{1,6}) ?(?:r|red)?"
)


class Tracker(Model):
    green: int
    yellow: int
    red: int
    marked: int = 0
    run_out: bool = False

    @property
    def boxes(self) -> list[Zone]:
        counts: dict[Zone, int] = {"green": self.green, "yellow": self.yellow, "red": self.red}
        return [zone for zone, count in counts.items() for _ in range(count)]

    @property
    def zone(self) -> Zone:
        """The colour of the first box that is not marked."""
        boxes = self.boxes
        return boxes[min(self.marked, len(boxes) - 1)]

    def advance(self, boxes: int, *, last_box_ends_it: bool = True) -> None:
        due, total = self.marked + boxes, len(self.boxes)
        self.run_out = due >= total if last_box_ends_it else due > total
        self.marked = min(max(due, 0), total)

    def boxes_until(self, zone: Zone | None) -> int:
        """How many more marks reach that zone; or, with None, the next one."""
        ahead = self.boxes[self.marked :]
        if zone is None:
            return ahead.count(self.zone)
        return ahead.index(zone) if zone in ahead else 0

    def start_of(self, zone: Zone, *, halfway: bool = False) -> int:
        """How many boxes are marked there."""
        return self.boxes.index(zone) + halfway * (self.boxes.count(zone) // 2)

    def picture(self) -> str:
        squares = {"green": "🟩", "yellow": "🟨", "red": "🟥"}
        return "⬛" * self.marked + "".join(squares[zone] for zone in self.boxes[self.marked :])

    def summary(self) -> str:
        return f"{self.picture()} {self.marked} of {len(self.boxes)} marked, {self.zone.title()} zone"


def parse_tracker(text: str) -> Tracker | None:
    """Read a preset's name, `none`, or the numbers of green, yellow and red boxes, such as `2/4/2`."""
    if custom := _CUSTOM.fullmatch(" ".join(text[:100].lower().split())):
        green, yellow, red = map(int, custom.groups())
    elif name := lookup(text, [*PRESETS, NO_TRACKER]):
        if name == NO_TRACKER:
            return None
        green, yellow, red = PRESETS[name]
    else:
        raise Refusal(
            f"I don't know the tracker {quoted(text)}. Use standard, prolonged, epic or none, "
            "or give the green, yellow and red boxes, such as 2/4/2."
        )
    if min(green, yellow, red) < 1 or green + yellow + red > MOST_BOXES:
        raise Refusal(f"A tracker needs at least one box of each colour, and at most {MOST_BOXES} in all.")
    return Tracker(green=green, yellow=yellow, red=red)
