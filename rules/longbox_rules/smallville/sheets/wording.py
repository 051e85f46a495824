"""A trigger's benefit and cost, read from its text where they are not given."""

import re
from typing import Any

_DIE = r"d(4|6|8|10|12)\b"
_POINT = r"(?:an? |one |1 )?(?:extra )?(?:plot points?|pp)\b"
_GAINED = rf"{_DIE} (?:useful )?(relationship|extra|location|detail)\b"
_STRESS = r"(?:afraid|angry|exhausted|injured|insecure)"
_STRESSES = rf"{_STRESS}(?:(?:,|,? or|,? and) {_STRESS})* stress"
_ABOUT_STRESS = {"increase", "decrease", "recover", "reroll stress", "expose", "soften"}
_BENEFITS = {
    "earn": rf"\b(?:earn|gain|get|receive)s? {_POINT}|^earn\b",
    "reroll stress": r"\bre-?roll\b[^.]*\bstress pool\b",
    "reroll": r"\bre-?roll",
    "gain": r"\bgain an? 2?d[0-9]+ (?:relationship|extra|location|useful detail)\b",
    "increase": r"\bincrease\b[^.]*\b(?:stress|pool)\b",
    "decrease": r"\bdecrease\b[^.]*\b(?:stress|pool)\b",
    "recover": r"\brecover\b[^.]*\b(?:stress|afraid|angry|exhausted|injured|insecure)\b",
}
_COSTS = {
    "expose": r"\bearn\b[^.]*\bincrease (?:your|the) oppo[^.]*\bpool\b",
    "soften": r"\bearn\b[^.]*\bdecrease your own\b[^.]*\bpool\b",
    "spend": rf"\b(?:spend|pay)s? {_POINT}",
    "add": rf"\badd (?:an? )?(?:{_DIE}|die) to (?:the )?trouble",
    "give": rf"\bgive (?:\w+ ){{1,3}}{_DIE}",
    "shutdown": r"\bshut ?down\b",
    "choose": r"\bchoose\b",
}


def terms_in(text: str, benefit: str | None = None) -> dict[str, Any]:
    """The fields of a Trigger that the text states. An Earn never costs the point that it earns."""
    terms: dict[str, Any] = {}
    for field, patterns in ("benefit", _BENEFITS), ("cost", _COSTS):
        for term, pattern in patterns.items():
            if found := re.search(pattern, text, re.IGNORECASE):
                terms[field] = term
                if found.lastindex:
                    terms["die"] = f"d{found[1]}"
                break
    if (terms.get("benefit"), terms.get("cost")) == ("earn", "spend"):
        del terms["benefit"]  # it is someone else who earns
    if (benefit or terms.get("benefit")) == "earn":
        terms.setdefault("cost", "choose")
    return terms | _details(text.lower(), terms)


def _details(text: str, terms: dict[str, Any]) -> dict[str, Any]:
    if terms.get("benefit") == "gain" and (gained := re.findall(_GAINED, text)):
        return {"size": f"d{gained[0][0]}", "gains": [kind for _, kind in gained]}
    if terms.get("benefit") == "reroll":
        return {"dice": 2} if re.search(r"\b(?:two|2) dice\b", text) else {}
    if {terms.get("benefit"), terms.get("cost")} & _ABOUT_STRESS and (named := re.search(_STRESSES, text)):
        return {"stresses": [each.capitalize() for each in re.findall(_STRESS, named[0])]}
    return {}
