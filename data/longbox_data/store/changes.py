"""The difference between two documents, which is all that undo keeps of an action."""

from collections.abc import Iterator
from typing import Any, NotRequired, TypedDict

from longbox_rules.core.state import Document


class Change(TypedDict):
    path: list[str]
    was: NotRequired[Any]  # absent if the action created it


def changes_between(before: Document, after: Document, ignore: frozenset[str] = frozenset()) -> list[Change]:
    return [change for change in _compare(before, after, []) if change["path"][0] not in ignore]


def _compare(before: Document, after: Document, path: list[str]) -> Iterator[Change]:
    for key, was in before.items():
        if key not in after:
            yield {"path": [*path, key], "was": was}
        elif was != (now := after[key]):
            if isinstance(was, dict) and isinstance(now, dict) and _is_addressable(was, now):
                yield from _compare(was, now, [*path, key])
            else:
                yield {"path": [*path, key], "was": was}
    yield from (Change(path=[*path, key]) for key in after if key not in before)


def _is_addressable(was: Document, now: Document) -> bool:
    """Whether single entries can be put back in the right order: true of fields, and of entries by id."""
    return list(was) == list(now) or (_is_keyed_by_id(was) and _is_keyed_by_id(now))


def _is_keyed_by_id(document: Document) -> bool:
    return all(map(str.isdecimal, document))


def reverted(document: Document, changes: list[Change]) -> Document:
    for change in changes:
        document = _with_change_reverted(document, change["path"], change)
    return document


def _with_change_reverted(document: Document, path: list[str], change: Change) -> Document:
    key, *deeper = path
    result = dict(document)
    if deeper:
        result[key] = _with_change_reverted(document[key], deeper, change)
    elif "was" not in change:
        result.pop(key, None)
    else:
        result[key] = change["was"]
        if key not in document and _is_keyed_by_id(result):
            return dict(sorted(result.items(), key=lambda entry: int(entry[0])))
    return result


def overlap(earlier: list[Change], later: list[Change]) -> bool:
    """Whether both touch the same value, or one touches something inside the other's."""
    return any(all(map(str.__eq__, one["path"], other["path"])) for one in earlier for other in later)


def created_ids(changes: list[Change]) -> set[int]:
    return {int(each["path"][1]) for each in changes if _is_new_entry(each)}


def _is_new_entry(change: Change) -> bool:
    return "was" not in change and len(change["path"]) == 2 and change["path"][1].isdecimal()
