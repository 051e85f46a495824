"""The publisher's form-fillable hero sheet."""

import json
import re
import subprocess
import sys
from pathlib import Path

from longbox_data.sheets.fields import require_size
from longbox_data.sheets.imported import Imported, ability_type, fitting_name, unused_name
from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ZONES, Ability, Principle, Sheet, Zone
from longbox_rules.sentinel.model.zones import zone_tops
from longbox_rules.sentinel.sheets.checks import checked
from longbox_rules.sentinel.sheets.lines import read_prose
from longbox_rules.sentinel.sheets.pasted import read_die

SOURCE = "PDF hero sheet"
LARGEST_PDF = 25 * 2**20
SECONDS_TO_READ = 15

_ROWS_OF_TRAITS = 6
_ROWS_OF_ABILITIES: dict[Zone, range] = {"green": range(1, 8), "yellow": range(8, 13), "red": range(13, 16)}
_BLANK = ("", "-", "--", "/off")


def read_pdf(data: bytes) -> Imported:
    require_size(data, LARGEST_PDF, "A PDF")
    # -P keeps this folder's modules from standing in for libraries of the same name.
    command = [sys.executable, "-P", str(Path(__file__).with_name("pdf_fields.py"))]
    try:
        done = subprocess.run(
            command,
            input=data,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=SECONDS_TO_READ,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise Refusal("This PDF takes too long to read. Save a fresh copy, or use /hero edit.") from None
    except subprocess.CalledProcessError:
        raise Refusal("This PDF is damaged or locked. Save a fresh copy, or use /hero edit.") from None
    return _Page(json.loads(done.stdout)).read()


class _Page:
    """Each field is taken off the page as it is read, so that what is left over can be reported."""

    def __init__(self, fields: dict[str, str]) -> None:
        if "Hero Name" not in fields:
            raise Refusal(
                "This PDF has no Hero Name field, so it isn't the form-fillable hero sheet. "
                "Printing to PDF removes the fields: save the form instead, or use /hero edit."
            )
        self.fields = {name: value for name, value in fields.items() if fold(value) not in _BLANK}
        self.unread: list[str] = []

    def read(self) -> Imported:
        if "Hero Name" not in self.fields:
            raise Refusal("The field Hero Name is empty. Fill it in, save the PDF and try again.")
        sheet = Sheet(
            name=fitting_name(self._take("Hero Name"), self.unread),
            alias=self._take("Alias"),
            background=self._take("Background"),
            power_source=self._take("Power Source"),
            archetype=self._take("Archetype"),
            personality=self._take("Personality"),
            out=self._take("Out"),
            health=self._health(),
            powers=self._traits("Powers", dice_before=0),
            qualities=self._traits("Qualities", dice_before=_ROWS_OF_TRAITS),
            status={zone: size for row, zone in enumerate(ZONES, 13) if (size := self._die(row))},
            principles=self._principles(),
            abilities=self._abilities(),
        )
        # The player is whoever imports the sheet, and a dropdown on an empty row says nothing.
        left = [name for name in self.fields if not re.fullmatch(r"Player|(?:Die )?Type(?: \d+)?", name)]
        if left:
            self.unread.append(f"These fields have no place on the sheet: {listed(map(quoted, left))}.")
        return Imported(SOURCE, [checked(sheet)], unread=self.unread)

    def _take(self, name: str, row: int = 1) -> str:
        return read_prose(self.fields.pop(name if row == 1 else f"{name} {row}", ""))

    def _die(self, row: int) -> int | None:
        written = self.fields.pop(f"Die Type {row}", "")
        return read_die(written, f"The field Die Type {row}") if written else None

    def _health(self) -> int | None:
        ranges = [self.fields.pop(f"Health Range {row}", "") for row in (1, 2, 3)]
        tops = [max(map(int, re.findall(r"[0-9]{1,9}", written)), default=0) for written in ranges]
        if not tops[0]:
            self.unread.append("Health Range 1 holds no number, so Health isn't set.")
            return None
        yellow, red = zone_tops(tops[0])
        if (tops[1] or yellow, tops[2] or red) != (yellow, red):
            self.unread.append(
                f"The Health ranges differ from the book's for {tops[0]}. "
                f"Yellow starts at {yellow}, Red at {red}."
            )
        return tops[0]

    def _traits(self, column: str, dice_before: int) -> dict[str, int]:
        traits: dict[str, int] = {}
        for row in range(1, _ROWS_OF_TRAITS + 1):
            if not (name := self._take(column, row)):
                continue
            if size := self._die(dice_before + row):
                traits[unused_name(name, list(traits), self.unread)] = size
            else:
                self.unread.append(f"{quoted(name)} has no die, so it was left out.")
        return traits

    def _principles(self) -> list[Principle]:
        principles: list[Principle] = []
        for row in (1, 2):
            name, *parts = (
                self._take(column, row)
                for column in ("Principle", "During Roleplaying", "Minor Twist", "Major Twist")
            )
            if name or any(parts):
                name = unused_name(
                    name or f"Principle {row}", [known.name for known in principles], self.unread
                )
                principles.append(
                    Principle(name=name, roleplaying=parts[0], minor_twist=parts[1], major_twist=parts[2])
                )
        return principles

    def _abilities(self) -> list[Ability]:
        abilities: list[Ability] = []
        for zone, rows in _ROWS_OF_ABILITIES.items():
            for row in rows:
                name, text = self._take("Name", row), self._take("Text", row)
                if name or text:
                    name = unused_name(
                        name or f"Ability {row}", [known.name for known in abilities], self.unread
                    )
                    letter = ability_type(self._take("Type", row), name, text, self.unread)
                    abilities.append(Ability(name=name, type=letter, zone=zone, text=text))
        return abilities
