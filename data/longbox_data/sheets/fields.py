"""Fitting a parsed file to a model, with messages that name the field in a player's words."""

import re
from dataclasses import dataclass, field
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from longbox_rules.core.english import counted, listed, quoted
from longbox_rules.core.names import fold, nearest
from longbox_rules.core.refusal import Refusal

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]

DEEPEST = 20
MOST_VALUES = 20_000
MOST_UNKNOWN_KEYS = 50
LARGEST_NUMBER = 10**15
FAULTS_SHOWN = 3

MOVE_IT_UP = "Move it up, above the [heading] that it is under."

_EXPECTED = {
    "string": "text in quotes",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "list": "a list, written [one, two] or under [[double brackets]]",
    "tuple": "a list, written [one, two]",
    "dict": "a table, written { name = value }",
    "model": "a table, written { name = value }",
}


def require_size(data: bytes, largest: int, what: str) -> None:
    if len(data) > largest:
        limit = f"{largest // 2**20} MiB" if largest >= 2**20 else f"{largest // 2**10} KiB"
        raise Refusal(f"{what} can be at most {limit}, and this one is larger. Is it the right file?")


def validated(document: dict[str, Any], model: type[M], unread: list[str] | None = None) -> M:
    """The document as a `model`. Unknown keys are described in `unread` or, without one, refused."""
    fitter = _Fitter(document)
    fitted = fitter.fit(document, model, ())
    try:
        return model.model_validate(fitted)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    unknown = [fault for fault in faults if fault["type"] == "extra_forbidden"]
    if unread is None or len(unknown) < len(faults) or len(unknown) > MOST_UNKNOWN_KEYS:
        sentences = list(dict.fromkeys(fitter.describe(fault, fitted) for fault in faults[:FAULTS_SHOWN]))
        if len(faults) > FAULTS_SHOWN:
            sentences.append(f"That is {FAULTS_SHOWN} of {len(faults)} faults.")
        raise Refusal("\n".join(sentences))
    unread.extend(fitter.describe(fault, fitted) for fault in unknown)
    for fault in unknown:
        table = fitted
        for step in fault["loc"][:-1]:
            table = table[step]
        del table[fault["loc"][-1]]
    return validated(fitted, model)


@dataclass
class _Fitter:
    """Spells keys and choices as the model does, so that `Minor Twist` and `"Green"` are understood."""

    document: dict[str, Any]
    fields_at: dict[Place, dict[str, Any]] = field(default_factory=dict)
    values_seen: int = 0

    def fit(self, value: Any, annotation: Any, place: Place) -> Any:
        self.values_seen += 1
        if self.values_seen > MOST_VALUES:
            raise Refusal(f"A file can hold at most {MOST_VALUES} values.")
        if len(place) > DEEPEST:
            raise Refusal(f"{_label(place[:1], self.document)} is nested more than {DEEPEST} deep.")
        kinds = _alternatives(annotation)
        if isinstance(value, dict):
            return self._fit_table(value, kinds, place)
        if isinstance(value, list):
            inner = next((get_args(kind)[0] for kind in kinds if get_origin(kind) is list), Any)
            return [self.fit(item, inner, (*place, index)) for index, item in enumerate(value)]
        if isinstance(value, bool) and int in kinds and bool not in kinds:
            # Left to itself, pydantic would read true as 1.
            raise Refusal(f"{_label(place, self.document)} must be a number, not {_shown(value)}.")
        if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise Refusal(f"{_label(place, self.document)} is far too large a number.")
        return _spelt(value, _choices(kinds)) if isinstance(value, str) else value

    def _fit_table(self, table: dict[str, Any], kinds: list[Any], place: Place) -> dict[str, Any]:
        known: dict[str, Any] = {}
        others: Any = Any
        for kind in kinds:
            if get_origin(kind) is dict:
                keys, others = get_args(kind)
                known |= dict.fromkeys(_choices(_alternatives(keys)), others)
            elif isinstance(kind, type) and issubclass(kind, BaseModel):
                known |= {spec.alias or name: spec.annotation for name, spec in kind.model_fields.items()}
        self.fields_at[place] = known
        fitted = {}
        for typed, value in table.items():
            key = _spelt(typed, list(known))
            if key in fitted:
                raise Refusal(f"{_label((*place, key), self.document)} is given twice. Remove one.")
            if key not in known and others is not Any and self._is_stray_number(key, value, place):
                raise Refusal(f"{_label(place, self.document)} can't have {key} = {value}. {MOVE_IT_UP}")
            fitted[key] = self.fit(value, known.get(key, others), (*place, key))
        return fitted

    def _is_stray_number(self, key: str, value: Any, place: Place) -> bool:
        """`karma = 50` under [powers] would pass for a power."""
        outer = self.fields_at.get(place[:-1], {})
        return isinstance(value, int) and key in outer and int in _alternatives(outer[key])

    def _belongs_above(self, place: Place) -> bool:
        """In TOML, all that follows a heading is under it, wherever its writer meant it to go."""
        if len(place) < 2 or place[-1] in self.fields_at.get(place[:-1], {}):
            return False
        outer = [key for depth in range(len(place) - 1) for key in self.fields_at.get(place[:depth], {})]
        return _spelt(str(place[-1]), outer) in outer

    def describe(self, fault: ErrorDetails, fitted: dict[str, Any]) -> str:
        place, kind, context = fault["loc"], fault["type"], fault.get("ctx", {})
        named = place[: place.index("[key]")] if "[key]" in place else place  # a fault in a key, not a value
        if kind != "missing" and self._belongs_above(named):
            return f"{_label(named[:-1], fitted)} has no place for {quoted(str(named[-1]))}. {MOVE_IT_UP}"
        if kind == "extra_forbidden":
            return self._describe_unknown(place, fault["input"], fitted)
        if kind == "missing":
            return f"{_label(place[:-1], fitted)} has no {place[-1]}, which it needs."
        label = _label(place, fitted)
        expected = context.get("expected", "").replace("'", "") or _EXPECTED.get(kind.partition("_")[0])
        if expected and not kind.endswith(("_long", "_short", "_mismatch")):
            return f"{label} must be {expected}, not {_shown(fault['input'])}."
        return f"{label}: {str(context.get('error', fault['msg'])).rstrip('.')}."

    def _describe_unknown(self, place: Place, value: Any, fitted: dict[str, Any]) -> str:
        parent, key = place[:-1], str(place[-1])
        if value and isinstance(value, dict | list):
            what = f"{quoted(key)}, with {counted(len(value), 'entry', 'entries')} that can't be used"
        else:
            what = quoted(key)
        said = f"{_label(parent, fitted)} has an unknown key, {what}."
        known = list(self.fields_at.get(parent, {}))
        if near := nearest(key, known):
            return f"{said} Did you mean {near}?"
        return f"{said} Its keys are {listed(known, most=8)}." if known else said


def _alternatives(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Annotated:
        return _alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for part in get_args(annotation) for kind in _alternatives(part)]
    return [annotation]


def _choices(kinds: list[Any]) -> list[str]:
    literals = (kind for kind in kinds if get_origin(kind) is Literal)
    return [choice for literal in literals for choice in get_args(literal) if isinstance(choice, str)]


def _spelt(typed: str, choices: list[str]) -> str:
    if not choices or typed in choices:
        return typed
    bare = _bare(typed)
    return next((choice for choice in choices if _bare(choice) == bare), typed)


def _bare(word: str) -> str:
    return re.sub(r"[\s_-]", "", fold(word)).rstrip(".")


def _label(place: Place, document: dict[str, Any]) -> str:
    """The way to a field, naming each entry passed. Steps that aren't in the document are left out."""
    steps: list[str] = []
    value: Any = document
    for step in place:
        if isinstance(value, list) and isinstance(step, int) and steps and step < len(value):
            value = value[step]
            name = value.get("name") if isinstance(value, dict) else None
            steps[-1] += f" {step + 1}" + (f" ({name[:60]})" if isinstance(name, str) else "")
        elif isinstance(value, dict) and isinstance(step, str):
            key = _spelt(step, list(value))
            if key in value:
                value = value[key]
                steps.append(step[:60])
    return f"The field {' › '.join(steps)}" if steps else "The file"


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return quoted(value) if isinstance(value, str) else str(value).lower()
