"""The base of every node: an immutable value that can be walked, rewritten and stored."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Literal, Self, TypeVar, dataclass_transform

from pydantic import JsonValue

N = TypeVar("N", bound="Node")

# What a node can refer back to. The reader accepts a text only if each reference has something before it.
Referent = Literal[
    "target",  # someone was aimed at, or was part of the trigger
    "attack",  # this ability attacked
    "overcome",
    "mods",  # this ability picked or made some
    "minions",  # this ability made some
    "fallen",  # this ability removed some minions
    "their dice",  # this ability rolled some minions'
    "traits",  # this ability changed some
    "pool",  # this ability rolls three dice
    "trigger",  # something set this ability off
    "hit",  # and that was an Attack or damage
]

_BY_NAME: dict[str, type["Node"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Node:
    """Subclasses are frozen dataclasses. Paused abilities store them by name, so keep names and fields.

    It is no ABC: with hundreds of subclasses, that makes `isinstance` slow and its caches large.
    """

    NEEDS: ClassVar[tuple[Referent, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True, repr=False)(cls)
        if _BY_NAME.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two nodes would be stored as {cls.__name__}. Rename the newer one.")

    def __repr__(self) -> str:
        own = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
        return f"{type(self).__qualname__}({', '.join(own)})"

    @abstractmethod
    def words(self) -> str:
        """A short plain account, for its owner to check the reading by."""

    def gives(self) -> tuple[Referent, ...]:
        """What later nodes can refer back to."""
        return ()

    def question(self) -> str:
        """The fact of the story that this node depends on, if any."""
        return ""

    def walk(self) -> Iterator["Node"]:
        """This node and all within it, in the order of their fields."""
        yield self
        for field in fields(self):
            for child in _nodes_in(getattr(self, field.name)):
                yield from child.walk()

    def find(self, kind: type[N]) -> list[N]:
        return [each for each in self.walk() if isinstance(each, kind)]

    def with_children(self, change: Callable[["Node"], "Node"]) -> Self:
        """A copy in which each node directly within this one has been through `change`."""
        return replace(
            self, **{each.name: _changed(getattr(self, each.name), change) for each in fields(self)}
        )


def _nodes_in(value: object) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _nodes_in(each)


def _changed(value: object, change: Callable[[Node], Node]) -> object:
    if isinstance(value, tuple):
        return tuple(_changed(each, change) for each in value)
    return change(value) if isinstance(value, Node) else value


def stored(value: Any) -> JsonValue:
    """A node, or a tuple of them, as JSON. Fields that are at their defaults are left out."""
    if isinstance(value, Node):
        own = ((each, getattr(value, each.name)) for each in fields(value))
        return {"node": type(value).__name__} | {
            field.name: stored(each) for field, each in own if each != field.default
        }
    return [stored(each) for each in value] if isinstance(value, tuple) else value


def restored(document: JsonValue) -> Any:
    if isinstance(document, dict):
        own = {name: restored(each) for name, each in document.items() if name != "node"}
        return _BY_NAME[str(document["node"])](**own)
    return tuple(map(restored, document)) if isinstance(document, list) else document
