"""What is wrong with a file that isn't TOML, in a player's words."""

import re

from longbox_rules.core.english import quoted

_FAULT_AT = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_CLOSED_LIST = re.compile(r"Cannot mutate immutable namespace \(.*?'([^']*)',?\)")
_LONG_QUOTE = re.compile(r"\"\"\"|\'\'\'")
_STARTS_LONG_TEXT = re.compile(rf"\s*+[\w-]++\s*+=\s*+(?:{_LONG_QUOTE.pattern})")
_TEXT_OR_COMMENT = re.compile(r"""\"(?:[^"\\]|\\.)*+"|'[^']*+'|#.*""")

# Each sign is looked for in the line, with § in place of each properly quoted text.
_LIKELY_CAUSES = (
    (r"^```", "Remove the ``` lines around the sheet."),
    (r"\r.", "Its lines end in a lone carriage return. Save it with Unix or Windows line endings."),
    (r"\xa0", "It holds a no-break space, as text copied from a web page does. Retype its spaces."),
    (r"(?:^|[=\[{,]) *[“”‘’]|\".*[”“]", 'Use straight quotes (") around text, not curly ones.'),
    (
        r"= *§\w|§[^,=§]*\w[^,=§]*§",
        'A quote inside text ends it early. Write it as \\", or put """three quotes""" around the text.',
    ),
    (
        r"[\"']",
        'A quote is left open. Close it on the same line, or put """three quotes""" around several lines.',
    ),
    (r"^ *\w+ +\w[^=]*=|[{,] *\w+ +\w[\w ]*=", 'A name with spaces needs quotes: "Close Combat" = "d8".'),
    (r"^ *[\w ]+:", 'Write = after a key, not a colon: name = "Tide".'),
    (r"= *(?:True|False|TRUE|FALSE)\b", "Write true and false in lower case."),
    (r"= *(?!true|false)[A-Za-z]", 'Text and dice need quotes, like "d8".'),
    (r"[§\d] +[§\w]", "Put a comma between entries."),
    (r"^ *\[\[[^\]]*\]?\s*$|^ *\[[^\[\]]*(?:\]\])?\s*$", "Its brackets don't match: write [one] or [[two]]."),
    (r"\{[^}]*$", "A { table } must close on the line where it opens."),
)


def explained(fault: str, text: str) -> str:
    """`fault` is tomllib's message."""
    located, lines = _FAULT_AT.fullmatch(fault), text.split("\n")
    reason = (located[1] if located else fault)[:100]
    number = int(located[2]) if located and located[2] else text.rstrip().count("\n") + 1
    at_end = not (located and located[2])
    if opened := _open_long_quote(lines[:number], at_end):
        number, advice = opened, "The three quotes that open here are never closed."
    elif at_end and (opened := _open_quote(lines, reason)):
        number, advice = opened, _advice(lines[opened - 1], reason)
    elif reason == "Unclosed array":
        advice = "A list on or above this line lacks a comma or its closing ]."
    else:
        advice = _advice(lines[number - 1], reason)
    return f"Line {number} isn't valid TOML: {quoted(lines[number - 1][:200])}. {advice}"


def _advice(line: str, reason: str) -> str:
    if closed := _CLOSED_LIST.match(reason):
        return (
            f"Nothing can be added to the line `{closed[1]} = …` above. Delete that line, and give each of "
            "its entries a heading like this one."
        )
    if "overwrite" in reason or "twice" in reason or "Duplicate" in reason:
        return "The same key is given twice; remove one."
    if reason.startswith(("Unescaped", "Invalid hex")):
        return r"Write a backslash twice, as \\."
    bare = _without_text(line[:2000])
    return next((advice for sign, advice in _LIKELY_CAUSES if re.search(sign, bare)), f"{reason}.")


def _without_text(line: str) -> str:
    return _TEXT_OR_COMMENT.sub(lambda found: "" if found[0].startswith("#") else "§", line)


def _open_quote(lines: list[str], reason: str) -> int | None:
    """tomllib looks for a closing ' as far as the end of the file, and reports that place."""
    if reason != 'Expected "\'"':
        return None
    return max(number for number, line in enumerate(lines, 1) if "'" in line)


def _open_long_quote(lines: list[str], at_end: bool) -> int | None:
    """The line of three quotes that nothing closes, or that only the next text's opening quotes do."""
    opened = None
    for number, line in enumerate(lines, 1):
        if opened and _STARTS_LONG_TEXT.match(line):
            return opened
        if len(_LONG_QUOTE.findall(line)) % 2:
            opened = None if opened else number
    return opened if at_end else None
