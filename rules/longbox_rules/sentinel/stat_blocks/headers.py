"""The first line of a stat block, such as `Thugs (d8 minions, 2H, hidden)`."""

import re
from dataclasses import dataclass, field, replace

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.sentinel.model.counts import typed_count
from longbox_rules.sentinel.sheets.lines import Line, undecorated

GROUPS = ("minion", "lieutenant")

_KIND = re.compile(r"\b(minion|lieutenant|lt\b\.?|villain|environment|challenge)s?(?: group)?(?!\w)", re.I)
_DIE = re.compile(r"(?<![a-z0-9])([0-9]{0,3}h?)d ?([0-9]{1,2})s?\b", re.IGNORECASE)
_FLAG = re.compile(r"\b(?:(hidden|unseen|(?:in )?reserve)|(all(?:y|ies|ied))|(threats?))\b", re.IGNORECASE)
_FILLER = re.compile(r"(?i)\b(?:kind|type|die|count)\b|[,;:|•·=.]|(?:^| )[-–—/]+(?= |$)|[()\[\]]")
_COUNT_AND_DIE = re.compile(r"(?:(?:[0-9]+x?|[0-9]?H(?:[/+-][0-9])?|\S{0,3}d[0-9]+|x) )+")
_AROUND_A_NAME = ' :,;|•·-–—=“”"'
_LONGEST = 2 * NAME_LENGTH


@dataclass(frozen=True)
class Header:
    name: str = ""
    kind: str = ""  # that of a foe, or `challenge`
    die: int | None = None
    count: str = ""
    flags: frozenset[str] = field(default_factory=frozenset)  # of `hidden`, `ally` and `threat`
    rest: str = ""  # what follows it on the line

    def joined(self, other: "Header") -> "Header":
        merged = {key: value or vars(other)[key] for key, value in vars(self).items()}
        return replace(Header(**merged), flags=self.flags | other.flags)


def tags_in(text: str) -> Header | None:
    """A text that holds only a kind, a die, a count and flags, or some of them."""
    kinds, dice = _KIND.findall(text), _DIE.findall(text)
    if len(kinds) > 1 or len(dice) > 1 or len(text) > _LONGEST:
        return None
    flags = {("hidden", "ally", "threat")[(each.lastindex or 1) - 1] for each in _FLAG.finditer(text)}
    count = _FILLER.sub(" ", _FLAG.sub("", _DIE.sub(r"\1", _KIND.sub("", text)))).strip().rstrip("x×").strip()
    if (count and typed_count(count) is None) or not (kinds or dice or count or flags):
        return None
    kind = kinds[0].lower() if kinds else ""
    return Header(
        kind="lieutenant" if kind.startswith("lt") else kind,
        die=int(dice[0][1]) if dice else None,
        count=count,
        flags=frozenset(flags),
    )


def header_of(line: Line, section: str = "") -> Header | None:
    """It may lack a name, which is then on a line above. Under a heading such as `Minions`, a die will do."""
    text = " | ".join(filter(None, line.cells)) or undecorated(line.text)
    if not (_KIND.search(text[:_LONGEST]) or (section and _DIE.search(text[:_LONGEST]))):
        return None
    if named := re.fullmatch(
        r"(?i)(?:hidden )?challenge ?[0-9]?(?: ?:| [-–—]) ?(.+?)(?: \((.*[0-9a-z].*)\))?", text
    ):
        flags = frozenset(["hidden"] * text.lower().startswith("hidden"))
        return Header(named[1], "challenge", flags=flags, rest=named[2] or "")
    if named := re.fullmatch(r"(?i)(.{1,60}?) \(challenge[,:]?(.*)\)", text):
        return Header(named[1], "challenge", rest=named[2])
    ends = [each.start() for each in re.finditer(r"[:.] | [-–—|] ", text[:_LONGEST])]
    for end in [len(text), *reversed(ends)]:
        header = _whole_header(text[:end]) if end <= _LONGEST else None
        if header and (header.kind or (section and header.die)):
            rest = text[end:].lstrip(" :.-–—|")
            is_a_sentence = text.endswith(".") and not header.die
            if not (rest or is_a_sentence) or (header.name and (header.die or text[end - 1] in ")]")):
                return replace(header, kind=header.kind or section, rest=rest)
    return None


def _whole_header(text: str) -> Header | None:
    if alone := tags_in(text):
        return alone
    lead, colon, after = re.sub(r" [-–—] ", ": ", text, count=1).partition(": ")
    if colon and (before := tags_in(lead)) and before.kind:
        named = _name_then_tags(after) or Header(after.strip(_AROUND_A_NAME))
        return before.joined(named) if _could_be_a_name(named.name) else None
    header = _name_then_tags(text)
    if header and (lead_in := _COUNT_AND_DIE.match(header.name)) and (before := tags_in(lead_in[0])):
        header = replace(header, name=header.name[lead_in.end() :]).joined(before)
    return header if header and _could_be_a_name(header.name) else None


def _name_then_tags(text: str) -> Header | None:
    for each in re.finditer(r" |(?=[(\[])", text):
        name, tail = text[: each.start()], text[each.start() :]
        is_part_of_the_name = name[-1:].isalnum() and re.match(
            r" (?:[0-9]+|[A-Z][a-z]{2,4}) [A-Za-z]{3}", tail
        )
        if name.count("(") == name.count(")") and not is_part_of_the_name and (tags := tags_in(tail)):
            return replace(tags, name=name.strip(_AROUND_A_NAME))
    return None


def _could_be_a_name(name: str) -> bool:
    return (
        0 < len(name.split()) <= 7
        and len(name) <= NAME_LENGTH
        and ": " not in name
        and not name.endswith(".")
    )
