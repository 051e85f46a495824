"""Mending slips of the keyboard in the game's own words."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from longbox_rules.sentinel.reader.parser import vocabulary

_CAPITALISED = (
    "attack attacks attacked boost boosted defend hinder hindered overcome recover recovers health yellow"
)
_MENDED = (
    f"{_CAPITALISED} ability action actions against allies amount another attacker attacking "
    "automatically basic "
    "become bonus bonuses challenge choice choose create damage defeated destroy destroyed "
    "different doubles enemies "
    "enemy environment equal exclusive heroes ignore increase instead irreducible lieutenant location minion "
    "minions multiple nearby number opponent opponents penalties penalty persistent reaction reactions "
    "redirect reduce reduced remove reroll result rolling scene single status succeed target targets twist "
    "until using villain whenever would yourself"
).split()
# One slip away from a word above, and meant as they stand.
_REAL_WORDS = frozenset(
    [
        "agility",
        "attached",
        "attaching",
        "auction",
        "auctions",
        "became",
        "boast",
        "boasted",
        "bogus",
        "bonds",
        "bones",
        "booted",
        "boots",
        "chose",
        "crate",
        "crease",
        "cremate",
        "depend",
        "hearth",
        "heath",
        "herons",
        "nearly",
        "overcame",
        "remote",
        "roiling",
        "scone",
        "shingle",
        "singe",
        "states",
        "stats",
        "statues",
        "stratus",
        "twits",
        "world",
        "wound",
    ]
)
_OWNED = re.compile(r"single|status|max|mid|min", re.IGNORECASE)
_STUTTERED = frozenset({"the", "your", "a", "an", "to", "of", "and", "using", "use", "with", "die", "is"})


def mended(words: Sequence[str], *, boldly: bool = False) -> list[str]:
    """`boldly` is for a sentence that can't be read as it stands: any word of the grammar may be meant."""
    result: list[str] = []
    for at, word in enumerate(words):
        lower, after = word.lower(), "".join(words[at + 1 : at + 2])
        if lower in _STUTTERED and lower == after.lower():
            continue
        if lower == "you" and _OWNED.fullmatch(after):
            word = "your"
        elif word.isalpha() and (meant := _meant(lower, boldly)):
            is_a_name = at > 0 and word[0].isupper() and meant not in _CAPITALISED.split()
            word = word if is_a_name else word[0] + meant[1:]
        result.append(word)
    return result


@lru_cache(maxsize=4096)
def _meant(word: str, boldly: bool) -> str:
    """The one game word that this is a slip for, if there is one."""
    if len(word) < 5 or word in vocabulary() or word in _REAL_WORDS:
        return ""
    near = [each for each in _MENDED if each[0] == word[0] and _is_one_slip(word, each)]
    if boldly:  # a changed letter makes another real word too often
        others = (each for each in vocabulary() if each[0] == word[0] and len(each) > 5)
        near = [each for each in others if _is_one_slip(word, each) and not Counter(word) - Counter(each)]
    near = [each for each in near if sorted(each) == sorted(word)] or near
    return near[0] if len(near) == 1 else ""


def _is_one_slip(typed: str, meant: str) -> bool:
    """A letter left out, added, changed, or swapped with the next. Another ending makes another word."""
    at = next((at for at, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return False
    typed, meant = typed[at:], meant[at:]
    is_changed = len(typed) > 1 and typed[1:] == meant[1:]
    return is_changed or typed[1:] == meant or typed == meant[1:] or typed[1::-1] + typed[2:] == meant
