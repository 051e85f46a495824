"""Any game's sheet to and from TOML."""

import re
import tomllib
from typing import Any, TypeVar

import tomli_w
from pydantic import BaseModel

from longbox_data.sheets.fields import require_size, validated
from longbox_rules.core.refusal import Refusal, quoted

M = TypeVar("M", bound=BaseModel)

LARGEST_TOML = 512 * 1024
DEEPEST_KEY = 12

# tomllib takes quadratic time over a key such as a.b.c.d…, so those are stopped before it sees them.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST_KEY}}}", re.MULTILINE)
_FAULT_AT = re.compile(r"(.*) \(at line (\d+), column \d+\)", re.DOTALL)
_LIKELY_CAUSES = (
    (r"^```", "Remove the ``` lines around the sheet."),
    (r"\r.", "Its lines end in a lone carriage return. Save it with Unix or Windows line endings."),
    (r"^[^\"']*\xa0", "It holds a no-break space, as text copied from a web page does. Retype its spaces."),
    (r"[=\[{,] *[“”‘’]", 'Use straight quotes (") around text, not curly ones.'),
    (r"^ *\w+ +\w[^=]*=|[{,] *\w+ +\w[\w ]*=", 'A name with spaces needs quotes: "Close Combat" = "d8".'),
    (r"= *(?:True|False|TRUE|FALSE)\b", "Write true and false in lower case."),
    (r"= *(?!true|false)[A-Za-z]", 'Text and dice need quotes, like "d8".'),
)


def read_toml(data: bytes, model: type[M]) -> M:
    """The file as a `model`, or a refusal that names the line or the field. An unknown key is refused."""
    return validated(parse_toml(data), model)


def write_toml(model: BaseModel) -> str:
    return format_toml(model.model_dump(mode="json", by_alias=True, exclude_none=True))


def format_toml(table: dict[str, Any]) -> str:
    return tomli_w.dumps(table, multiline_strings=True)


def parse_toml(data: bytes) -> dict[str, Any]:
    require_size(data, LARGEST_TOML, "A TOML file")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} of the file isn't UTF-8 text. Save it as UTF-8 and try again.") from None
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise Refusal(f"Line {line} has a key that is nested more than {DEEPEST_KEY} deep.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(_explained(str(error), text)) from None
    except RecursionError:
        raise Refusal("The file's brackets are nested too deeply for a sheet.") from None
    except ValueError:
        raise Refusal("The file holds a number that is far too long for a sheet.") from None


def _explained(fault: str, text: str) -> str:
    located = _FAULT_AT.fullmatch(fault)
    if located is None:
        last = text.rstrip().count("\n") + 1
        return f"The file isn't valid TOML at its end, line {last}: {fault[:100]}. Is a quote left open?"
    reason, number = located[1][:100], int(located[2])
    line = text.split("\n")[number - 1][:200]
    if "overwrite" in reason or "twice" in reason or "Duplicate" in reason:
        advice = "The same key is given twice; remove one."
    else:
        advice = next((advice for sign, advice in _LIKELY_CAUSES if re.search(sign, line)), f"{reason}.")
    return f"Line {number} isn't valid TOML: {quoted(line)}. {advice}"
