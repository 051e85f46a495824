"""A trigger's benefit and cost, read from its text where they are not given."""

import re

_DIE = r"d(4|6|8|10|12)\b"
_POINT = r"(?:an? |one |1 )?(?:extra )?(?:plot points?|pp)\b"
_BENEFITS = {
    "earn": rf"\b(?:earn|gain|get|receive)s? {_POINT}|^earn\b",
    "reroll": r"\bre-?roll",
    "increase": r"\bincrease\b[^.]*\b(?:stress|pool)\b",
    "decrease": r"\bdecrease\b[^.]*\b(?:stress|pool)\b",
    "recover": r"\brecover\b[^.]*\b(?:stress|afraid|angry|exhausted|injured|insecure)\b",
}
_COSTS = {
    "spend": rf"\b(?:spend|pay)s? {_POINT}",
    "add": rf"\badd (?:an? )?(?:{_DIE}|die) to (?:the )?trouble",
    "give": rf"\bgive (?:\w+ ){{1,3}}{_DIE}",
    "shutdown": r"\bshut ?down\b",
    "choose": r"\bchoose\b",
}


def terms_in(text: str, benefit: str | None = None) -> dict[str, str]:
    """The fields of a Trigger that the text states. An Earn never costs the point that it earns."""
    terms = {}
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
    return terms
