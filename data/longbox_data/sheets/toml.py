"""Any game's sheet to and from TOML."""

import re
import tomllib
from typing import Any, TypeVar

import tomli_w
from pydantic import BaseModel

from longbox_data.sheets.fields import require_size, validated
from longbox_data.sheets.toml_faults import explained
from longbox_rules.core.refusal import Refusal

M = TypeVar("M", bound=BaseModel)

LARGEST_TOML = 512 * 1024
DEEPEST_KEY = 12

# tomllib takes quadratic time over a key such as a.b.c.d…, so those are stopped before it sees them.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST_KEY}}}", re.MULTILINE)


def read_toml(data: bytes, model: type[M]) -> M:
    """The file as a `model`, or a refusal that names the line or the field. An unknown key is refused."""
    return validated(parse_toml(data), model)


def write_toml(model: BaseModel) -> str:
    return format_toml(
        model.model_dump(mode="json", by_alias=True, exclude_none=True, exclude=_unused(model))
    )


def _unused(value: object) -> dict[Any, Any]:
    """The empty lists and tables at any depth, as pydantic's `exclude` takes them."""
    if isinstance(value, list):
        return {index: unused for index, item in enumerate(value) if (unused := _unused(item))}
    if not isinstance(value, BaseModel):
        return {}
    fields = type(value).model_fields
    return {
        name: unused
        for name, item in value
        if (unused := (item in ([], {}) and item == fields[name].default) or _unused(item))
    }


def format_toml(table: dict[str, Any], heading: str = "") -> str:
    """A list of tables always goes under [[headings]], since TOML lets nothing be added to any other form."""
    plain, below = {}, []
    for key, value in table.items():
        path = heading + tomli_w.dumps({key: 0}).removesuffix(" = 0\n")
        if isinstance(value, dict):
            below.append(f"\n[{path}]\n{format_toml(value, f'{path}.')}")
        elif isinstance(value, list) and value and all(isinstance(entry, dict) for entry in value):
            below += [f"\n[[{path}]]\n{format_toml(entry, f'{path}.')}" for entry in value]
        else:
            plain[key] = value
    return tomli_w.dumps(plain, multiline_strings=True) + "".join(below)


def decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} of the file isn't UTF-8 text. Save it as UTF-8 and try again.") from None


def parse_toml(data: bytes) -> dict[str, Any]:
    require_size(data, LARGEST_TOML, "A TOML file")
    text = decoded(data)
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise Refusal(f"Line {line} has a key that is nested more than {DEEPEST_KEY} deep.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(explained(str(error), text)) from None
    except RecursionError:
        raise Refusal("The file's brackets are nested too deeply for a sheet.") from None
    except ValueError:
        raise Refusal("The file holds a number that is far too long for a sheet.") from None
