"""`longbox abilities FILE`: how each line of `TYPE<TAB>text` is read."""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from longbox.subcommands.ability_json import as_json
from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.reader import read_ability

TYPES = {
    "A": "actions",
    "R": "reactions",
    "I": "inherent abilities",
    "M": "minions' and lieutenants' abilities",
    "T": "twists",
}
_LINE = re.compile(
    r'"?(action|reaction|inherent|minion|twist|[arimt])"?(?: *\t| {2,})\s*([^\t]*)(?:\t([^\t]{1,100}))?',
    re.IGNORECASE,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="one ability to a line: A, R, I, M or T, a tab, then its text"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each line")


def main(arguments: argparse.Namespace) -> None:
    try:
        lines = _lines(arguments.file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise Refusal(f"I can't open {arguments.file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{arguments.file} is not UTF-8 text. Save it with that encoding.") from None
    readings = [(letter, text, read_ability(text, letter, name=owner)) for letter, text, owner in lines]
    for letter, text, reading in readings:
        if arguments.json:
            print(json.dumps(as_json(text, reading), ensure_ascii=False))
        else:
            print(f"{letter}  {text}\n   {reading.describe()}\n")
    totals = Counter(letter for letter, _, _ in readings)
    unaided = Counter(letter for letter, _, reading in readings if reading.plays_itself)
    for letter, plural in TYPES.items():
        if totals[letter] and not arguments.json:
            print(
                f"{unaided[letter]} of {totals[letter]} {plural} need no hand "
                f"({unaided[letter] / totals[letter]:.0%})"
            )


def _lines(text: str) -> list[tuple[str, str, str]]:
    lines = []
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if (found := _LINE.fullmatch(line)) and (not found[3] or found[1][0] in "MmTt"):
            lines.append((found[1][0].upper(), _unquoted(found[2]), _unquoted(found[3] or "")))
        elif line and not (number == 1 and line.lower().lstrip('"').startswith("type")):
            raise Refusal(
                f"Line {number}, {quoted(line)}, should be A, R, I, M or T, one tab, then the text. "
                f"After an M or T, another tab and the owner's name may follow."
            )
    if not lines:
        raise Refusal("There are no abilities in that file.")
    return lines


def _unquoted(cell: str) -> str:
    """A spreadsheet puts quotes round some cells."""
    found = re.fullmatch(r'"((?:[^"]|"")*)"', cell.strip())
    return found[1].replace('""', '"') if found else cell.strip()
