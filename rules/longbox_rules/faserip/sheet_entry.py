"""Sheets, typed into a command or imported."""

import re
from typing import get_args

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import find, fold, lookup, matches
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster import heroes
from longbox_rules.core.roster.heroes import entries, trait_names
from longbox_rules.faserip.ranks import WRITTEN_RANK, read_rank
from longbox_rules.faserip.sheet import D100_ABILITIES, FUDGE_ABILITIES, NUMBERS, Ability, Sheet
from longbox_rules.faserip.state import FaseripState

_RANK = re.compile(rf"{WRITTEN_RANK}|[^\s(]+(?: ?\([0-9]+\))?|\S+", re.IGNORECASE)
# In "Tune In 20", In is part of the name, since Incredible is 40.
_LOOSE_RANK = rf"(?!in (?!40\b)[0-9])(?:{WRITTEN_RANK})(?: [0-9]+)?"
_TRAIT_AND_RANK = re.compile(
    rf"(.+?)(?:[ :=]+(?:[-–—] )?|(?=[(\[]))({_LOOSE_RANK}|[(\[]{_LOOSE_RANK}[)\]]|[^ :=]+)", re.IGNORECASE
)
_ABILITY_AND_RANK = re.compile(rf"([a-z]+)[ :=]+({_LOOSE_RANK}|\(?[0-9]+\)?)(?: +|$)", re.IGNORECASE)


def _named_ranks(typed: str) -> list[tuple[str, str]]:
    pairs = []
    for entry in entries(typed):
        found = _TRAIT_AND_RANK.fullmatch(entry[:200])
        if found is None:
            raise Refusal(f"{quoted(entry)} needs a name and then a rank, like Agility Great or Flight 30.")
        pairs.append((found[1], found[2]))
    return pairs


def _is_rank(word: str) -> bool:
    return bool(re.fullmatch(WRITTEN_RANK, word, re.IGNORECASE))


def read_abilities(typed: str, order: tuple[Ability, ...]) -> dict[Ability, str | int]:
    """`Agility Great, Strength 30`, or all seven ranks in `order`."""
    words = [word for entry in entries(typed) for word in _RANK.findall(entry)]
    if len(words) == 2 * len(order) and all(map(str.isdecimal, words[1::2])) and _is_rank(words[0]):
        words = [f"{name} {value}" for name, value in zip(words[::2], words[1::2], strict=True)]
    try:
        ranks = [read_rank(word).name for word in words]
    except Refusal:
        count = len(entries(typed))
        one_each = count == len(words) or (count, len(words)) == (1, len(order))
        if one_each and not ("(" in words[0] and matches(words[0].partition("(")[0], order)):
            raise
    else:
        if len(ranks) != len(order):
            raise Refusal(f"That is {len(ranks)} ranks. Give seven, for {listed(order)}, or name each.")
        return dict(zip(order, ranks, strict=True))
    # An ability's name is one word, so the commas can be left out. FASERIP's initials are enough.
    if len(entries(typed)) == 1 and not _ABILITY_AND_RANK.sub("", entries(typed)[0]):
        typed = _ABILITY_AND_RANK.sub(r"\1 \2, ", entries(typed)[0])
    elif len(entries(typed)) == 1 and len(words) % 2 == 0:
        typed = ", ".join(f"{name} {rank}" for name, rank in zip(words[::2], words[1::2], strict=True))
    pairs = [
        (lookup(name, order) or find(name, get_args(Ability), "ability"), rank)
        for name, rank in _named_ranks(typed)
    ]
    if len(dict(pairs)) < len(pairs):
        raise Refusal("An ability is given twice. Remove one.")
    return dict(pairs)


class WriteSheet(heroes.WriteSheet):
    STATE = FaseripState

    abilities: str | None = None
    powers: str | None = None
    health: int | None = None
    karma: int | None = None
    stamina: int | None = None
    determination: int | None = None
    armour: int | None = None
    shield: int | None = None

    def fill(self, state: FaseripState, sheet: Sheet) -> None:
        for name in NUMBERS:
            if getattr(self, name) is not None:
                setattr(sheet, name, getattr(self, name))
        if self.abilities:
            fudge = sheet.fudge_parts or (state.edition == "fudge" and not sheet.d100_parts)
            sheet.abilities |= read_abilities(self.abilities, FUDGE_ABILITIES if fudge else D100_ABILITIES)
        powers = _named_ranks(self.powers or "")
        trait_names([name for name, _ in powers], "power")
        for name, rank in powers:
            sheet.powers = {key: each for key, each in sheet.powers.items() if fold(key) != fold(name)}
            if fold(rank) != "none":
                sheet.powers[name] = rank


class ImportSheet(heroes.ImportSheet):
    STATE = FaseripState

    sheet: Sheet


class AddSheet(heroes.AddSheet):
    STATE = FaseripState

    sheet: Sheet
