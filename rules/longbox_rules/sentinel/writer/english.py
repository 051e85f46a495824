"""The one function that every module of the writer extends."""

from collections.abc import Iterable
from functools import singledispatch
from typing import TypeVar

from longbox_rules.sentinel.effects.node import Node

N = TypeVar("N", bound=Node)

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six")


class Unwritable(ValueError):
    """The writer has no wording for this node."""


@singledispatch
def english(node: Node) -> str:
    """A clause for an effect, and a phrase for anything else, with no capital or full stop."""
    raise Unwritable(repr(node))


def always(kind: type[N], words: str) -> None:
    """Register a kind of node whose wording never varies."""
    english.register(kind, lambda _: words)


def joined(nodes: Iterable[Node], joiner: str = " and ") -> str:
    return joiner.join(map(english, nodes))


def spelt(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
