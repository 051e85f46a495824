"""Reading one JSON object a value at a time, so that memory does not grow with the file."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

CHUNK = 2**16  # bytes
LARGEST_VALUE = 2 * 2**20  # characters
# Parsed, a text of nothing but brackets and commas takes many times its size: some 60 bytes a part.
MOST_PARTS_IN_A_VALUE = 300_000
PARTS_IN_A_BRACKET = 4
LONGEST_TOKEN = 16  # an error this near the end of what has been read may only mean that more is to come

_SPACE = re.compile(r"[ \t\r\n]*")
_INSIDE_A_STRING = re.compile(r'(?:[^"\\]+|\\u.{4}|\\[^u])*+')


class TooManyParts(Exception):
    """One value is too large to parse."""


class RepeatedKey(Exception):
    """An object has the same key twice."""


class InvalidJson(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def parts_in(text: str | bytes) -> int:
    """A measure of the memory that parsing it would take."""
    lists, objects, commas = map(text.count, "[{,") if isinstance(text, str) else map(text.count, b"[{,")
    return PARTS_IN_A_BRACKET * (lists + objects) + commas


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise RepeatedKey
    return fields


class JsonStream:
    """After each of `keys()`, take its value in one of three ways. `peek()` tells which fits."""

    def __init__(self, file: IO[bytes]) -> None:
        start = file.read(4)
        self._file = file
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))()
        self._parser = json.JSONDecoder(object_pairs_hook=_without_repeats)
        self._text, self._at, self._lines_before = self._decoder.decode(start), 0, 0

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            self._at = self._end_of(_SPACE)
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def keys(self) -> Iterator[str]:
        seen = set()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._invalid(self._at)
            if (key := self.value()) in seen:
                raise RepeatedKey
            seen.add(key)
            self._take(":")
            yield key
        if self.peek():
            raise self._invalid(self._at)

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._parser.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                is_cut_off = error.pos > len(self._text) - LONGEST_TOKEN or "Unterminated" in error.msg
                if not (is_cut_off and self._read_more()):
                    raise self._invalid(error.pos) from None
            else:
                if end < len(self._text) - LONGEST_TOKEN or not self._read_more():
                    self._at = end
                    return value

    def items(self) -> Iterator[Any]:
        return (self.value() for _ in self._members("[", "]"))

    def pieces_of_string(self) -> Iterator[str]:
        self._take('"')
        while True:
            start, self._at = self._at, self._end_of(_INSIDE_A_STRING)
            try:
                yield json.loads(f'"{self._text[start : self._at]}"')
            except json.JSONDecodeError:
                raise self._invalid(start) from None
            if self._text.startswith('"', self._at):
                self._at += 1
                return
            if not self._read_more():
                raise self._invalid(self._at)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, character: str) -> None:
        if self.peek() != character:
            raise self._invalid(self._at)
        self._at += 1

    def _end_of(self, pattern: re.Pattern[str]) -> int:
        found = pattern.match(self._text, self._at)
        return found.end() if found else self._at

    def _read_more(self) -> bool:
        """Drop what has been taken, and add as much again as is left. At the file's end, nothing changes."""
        left = len(self._text) - self._at
        data = self._file.read(max(CHUNK, min(left, LARGEST_VALUE - left)))
        more = self._decoder.decode(data, final=not data)
        if not data:
            return False
        self._lines_before += self._text.count("\n", 0, self._at)
        self._text, self._at = self._text[self._at :] + more, 0
        if left >= LARGEST_VALUE or parts_in(self._text) > MOST_PARTS_IN_A_VALUE:
            raise TooManyParts
        return True

    def _invalid(self, position: int) -> InvalidJson:
        return InvalidJson(self._lines_before + self._text.count("\n", 0, position) + 1)
