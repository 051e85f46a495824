"""Picking values out of a Foundry export, where a field may be missing, empty, or a number in quotes."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from longbox_data.sheets.fields import require_size
from longbox_rules.core.english import quoted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.sheets.lines import one_line
from longbox_rules.sentinel.sheets.pasted import read_die

LARGEST_JSON = 2 * 2**20
LONGEST_FIELD = 20_000

_DIE_ICON = re.compile(r"\b(d(?:4|6|8|10|12))\b", re.IGNORECASE)
_LINE_TAG = re.compile(r"</?(?:p|div|br|li|ul|ol|tr|td|h[1-6])\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z!][^<>]*+>", re.IGNORECASE)


@dataclass(frozen=True)
class Node:
    """A value, with the path by which a refusal names it. The nodes of a file share the paths read so far."""

    value: Any
    path: str = ""
    read: set[str] = field(default_factory=set, compare=False, repr=False)

    def __getitem__(self, key: str) -> "Node":
        if not isinstance(self.value, dict) and self.value not in (None, ""):
            raise self._wrong("an object")
        return Node(self.value.get(key) if self.value else None, f"{self.path}.{key}".lstrip("."), self.read)

    def slot(self, key: str) -> "Node":
        """One of `{one, two, …}`. A lone value stands for the first."""
        if isinstance(self.value, dict):
            return self[key]
        return self if key == "one" else Node(None)

    def entries(self) -> list["Node"]:
        if not isinstance(self.value, list | None):
            raise self._wrong("a list")
        return [
            Node(entry, f"{self.path}[{index}]", self.read) for index, entry in enumerate(self.value or [])
        ]

    def skip(self, *keys: str) -> None:
        """Count these fields as read. They say nothing about the character."""
        for key in keys:
            self[key]._mark()

    def left_over(self) -> Iterator[str]:
        """The fields within that hold something and were never read. One left whole is named once."""
        for key in self.value if isinstance(self.value, dict) else ():
            child = self[key]
            if child.path in self.read or _is_blank(child.value):
                continue
            if f"{child.path}." in self.read:
                yield from (f"{key}.{inner}" for inner in child.left_over())
            else:
                yield key

    def text(self) -> str:
        self._mark()
        if isinstance(self.value, dict | list | bool):
            raise self._wrong("text")
        whole = isinstance(self.value, float) and self.value.is_integer()
        text = "" if self.value is None else str(int(self.value) if whole else self.value)
        if len(text) > LONGEST_FIELD:
            raise self._wrong(f"at most {LONGEST_FIELD} characters long")
        return text.strip()

    def texts(self) -> list[str]:
        if isinstance(self.value, dict):
            return [self[key].text() for key in self.value]
        return [entry.text() for entry in (self.entries() if isinstance(self.value, list) else [self])]

    def html(self) -> str:
        marked = _LINE_TAG.sub("\n", one_line(self.text()))
        marked = _TAG.sub("", re.sub(r"<img\b[^<>]*+>", _icon_as_text, marked, flags=re.IGNORECASE))
        try:
            plain = html.unescape(marked)
        except ValueError:
            raise self._wrong("HTML") from None
        return "\n".join(filter(None, map(one_line, plain.splitlines())))

    def die(self) -> int | None:
        return read_die(self.text(), f"The field {self.path}") if self.text() else None

    def is_set(self) -> bool:
        self._mark()
        return fold(str(self.value)) in ("true", "1")

    def _mark(self) -> None:
        """A path that ends in a dot stands for a field that was read in part."""
        self.read.add(self.path)
        self.read.update(f"{self.path[: step.start()]}." for step in re.finditer(r"[.\[]", self.path))

    def _wrong(self, expected: str) -> Refusal:
        what = f"The field {self.path}" if self.path else "The file"
        return Refusal(f"{what} must be {expected}.")


def _is_blank(value: Any) -> bool:
    waiting = [value]
    while waiting:
        each = waiting.pop()
        if isinstance(each, dict | list):
            waiting += each.values() if isinstance(each, dict) else each
        elif each and _TAG.sub("", str(each)).strip() not in ("", "0", "false"):
            return False
    return True


def parse_json(data: bytes) -> Node:
    require_size(data, LARGEST_JSON, "A JSON file")
    try:
        return Node(json.loads(data, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        raise Refusal(
            f"Line {error.lineno} isn't valid JSON, at column {error.colno}: {error.msg}. "
            "Export the actor again."
        ) from None
    except UnicodeDecodeError:
        raise Refusal("The file isn't UTF-8 text. Save it as UTF-8 and try again.") from None
    except RecursionError:
        raise Refusal("The file's brackets are nested too deeply for a sheet.") from None
    except ValueError:
        raise Refusal("The file holds a number that is far too long for a sheet.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise Refusal(f"The field {quoted(key)} is given twice in one object. Remove one.")
        table[key] = value
    return table


def _icon_as_text(image: re.Match[str]) -> str:
    die = _DIE_ICON.search(image[0])
    return die[1].lower() if die else ""
