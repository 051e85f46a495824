"""Discord's ids within any game's state. What marks them is being far larger than any other number."""

from collections.abc import Iterator, Mapping
from typing import Any

from longbox_rules.core.model import Model
from longbox_rules.core.state import CampaignState, Document

SMALLEST = 2**40
# Ids below this date from before Discord opened, so they can stand for a person or a place that is gone.
SMALLEST_REAL = 2**41
LARGEST = 2**63 - 1


def placeholder(state: CampaignState) -> int:
    return SMALLEST + state.new_id()


def is_placeholder(number: int) -> bool:
    return SMALLEST <= number < SMALLEST_REAL


def fields_in(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """Everything in a document at any depth, with the name of the field that holds it."""
    yield name, value
    if isinstance(value, dict):
        for key, each in value.items():
            yield from fields_in(each, key)
    elif isinstance(value, list):
        for each in value:
            yield from fields_in(each, name)


def ids_in(state: CampaignState) -> set[int]:
    numbers = _ids_in(state.model_dump(exclude=set(state.STORED_APART)))
    for name in state.STORED_APART:  # an entry at a time, since together they may be very large
        numbers = numbers.union(*(_ids_in(each.model_dump()) for each in getattr(state, name).values()))
    return numbers


def _ids_in(document: Document) -> set[int]:
    numbers = set()
    for _, value in fields_in(document):
        numbers |= {each for each in (value if isinstance(value, dict) else [value]) if isinstance(each, int)}
    return {number for number in numbers if number >= SMALLEST}


def channels_in(state: CampaignState) -> set[int]:
    return ids_in(state) - state.names.keys()


def with_ids(state: CampaignState, new_ids: Mapping[int, int]) -> CampaignState:
    """A copy in which each of these ids, as a value or as a key, is the one that it maps to."""
    new_keys = {str(old): str(new) for old, new in new_ids.items()}

    def changed(value: Any) -> Any:
        if isinstance(value, dict):
            return {new_keys.get(key, key): changed(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(changed, value))
        return new_ids.get(value, value) if isinstance(value, int) else value

    def entry_with_ids(entry: Model) -> Model:
        document = entry.model_dump(mode="json")
        return entry if (new := changed(document)) == document else entry.model_validate(new)

    apart = {
        name: {key: entry_with_ids(each) for key, each in getattr(state, name).items()}
        for name in state.STORED_APART
    }
    return state.model_validate(changed(state.model_dump(mode="json", exclude=set(apart))) | apart)
