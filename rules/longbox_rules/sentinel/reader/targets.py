"""Whom an effect is aimed at."""

from dataclasses import replace

from longbox_rules.sentinel.reader.effects import SELF, Side, Target
from longbox_rules.sentinel.reader.grammar import Found, has, require, unnamed, whole
from longbox_rules.sentinel.reader.terms import NUMBER, ZONE_LIST, number, zones_in
from longbox_rules.sentinel.sheet import Kind

_NEAR = r"nearby|close|adjacent|visible"
_NOUN = (
    r"minions? (?:or|and) lieutenants?|targets?|all(?:y|ies)|hero(?:es)?|opponents?|enem(?:y|ies)|"
    r"foes?|villains?|"
    r"minions?|lieutenants?|characters?|teammates?"
)
_PLURAL = r"targets|allies|heroes|opponents|enemies|foes|villains|minions|lieutenants|characters|teammates"
_IN_REACH = (
    r" (?:near (?:each other|you|one another)|nearby|close to (?:you|each other)|in (?:the same|one|"
    r"your) location|"
    r"(?:that|who) (?:you can see|can (?:see|hear|see or hear|see and hear) (?:you|the target"
    r"(?: of your attack)?))|"
    r"you can see|in (?:range|sight|close range))"
)
_THIS_WAY = r" (?:this way|(?:by|from) this (?:ability|attack))"
_DAMAGED = rf" (?:dealt damage|damaged){_THIS_WAY}| (?:who|that) (?:takes?|took) damage(?:{_THIS_WAY})?"
_GROUP = (
    r"(?P<self>(?:you|yourself) and )?"
    rf"(?:(?P<count>any number of|multiple|several|up to {NUMBER}|(?:one|each|all|any) of your|all"
    r"(?: of)?(?: the| your)?|"
    rf"each|every|any one|any|another|an?|the(?= (?:hero|villain)\b)|your(?= allies| minions)|{NUMBER}) )?"
    rf"(?P<adjectives>(?:(?:{_NEAR}|other|different|second|third|additional|single|enemy|allied|"
    rf"environment(?:al)?) ){{0,3}})"
    rf"(?P<noun>{_NOUN})\b(?: of your choice)?(?P<reach>{_IN_REACH})?(?: in (?:the |this )?scene)?"
    rf"(?: in (?P<zones>{ZONE_LIST}))?(?P<damaged>{_DAMAGED})?"
    r"(?P<others> other than (?:yourself|you|the source of that damage|the attacker))?"
)
_ONE = r"(?:target|hero|ally|opponent|enemy|minion|villain|foe|character)"
_SAME_ONE = (
    r"(?:that|the|your|this) (?:same )?target(?: of (?:the|that|your|this) attack)?|(?:that|the same) "
    rf"(?:same )?{_ONE}"
)
_SAME_ALL = (
    r"(?:each|all|both) of (?:them|(?:those|the|these) targets)|(?:those|the|these) (?:same )?"
    r"(?:targets|heroes|"
    r"opponents|enemies|allies)|(?:each|both) targets?(?! in\b| near| that| damaged| dealt)|them(?: all)?|"
    r"each(?= using| with|$)|they (?:each|both|all)"
)
_AMONG = r"one of (?:those|the|these) targets|one of them|one target of the initial attack"
_ATTACKER = r"(?:the|that|your) attacker|the source of (?:the|that) (?:damage|attack)"
_FIXED = {
    r"yourself or (?:an|one|another) (?:nearby )?(?:ally|hero)|an ally or yourself": Target(
        "chosen", "ally", with_self=True
    ),
    r"another hero or one of your minions": Target("chosen", "ally", other=True),
    r"yourself|you|self": SELF,
    r"everyone else|all others": Target("all", most=None, other=True),
    r"everyone": Target("all", most=None),
    r"another(?= using| with|$)": Target("chosen", other=True),
    _AMONG: Target("among"),
    _ATTACKER: Target("actor"),
    _SAME_ALL: Target("same", most=None),
    _SAME_ONE: Target("same"),
    r"(?<!against )it(?= using| with| by|$)": Target("same"),
}
_PRONOUNS = "|".join(pattern for pattern in _FIXED if pattern != r"yourself|you|self")
TARGET = rf"(?:(?:{_PRONOUNS})\b|{unnamed(_GROUP)}|(?:yourself|you|self)\b)"

_SIDES: dict[Side, str] = {
    "ally": r"ally|allies|allied|teammates?",
    "foe": r"opponents?|enemy|enemies|foes?",
    "hero": r"hero|heroes",
    "villain": r"villains?",
    "environment": r"environment|environmental",
}
_KINDS: tuple[Kind, ...] = ("minion", "lieutenant")


def target_in(words: str) -> Target:
    """What TARGET matched. A pronoun comes back as `same`, for the draft to resolve."""
    for pattern, target in _FIXED.items():
        if whole(pattern, words):
            return target
    found = whole(_GROUP, words)
    assert found, "the caller has matched TARGET"
    target = _group(found)
    return replace(target, who="same", damaged=True) if found["damaged"] else target


def side_in(words: str) -> Side:
    sides = [side for side, pattern in _SIDES.items() if has(pattern, words)]
    require(len(sides) < 2)
    if has("your", words) and has("minions?", words):
        return "own minion"
    return sides[0] if sides else "any"


def kinds_in(words: str) -> tuple[Kind, ...]:
    return tuple(kind for kind in _KINDS if has(f"{kind}s?", words))


def _group(found: Found) -> Target:
    count, adjectives, noun = (found["count"] or "").lower(), found["adjectives"], found["noun"]
    plural = has(_PLURAL, noun)
    require(count or plural)
    everyone = has("all|each|every", count) or (plural and count in ("", "any", "your", "any of your"))
    if everyone or has("number|multiple|several", count):
        most = None
    else:
        most = number(count.split()[-1]) if whole(rf"(?:up to )?{NUMBER}", count) else 1
    require(most != 0 and (everyone or not found["self"]))
    return Target(
        "all" if everyone else "chosen",
        side_in(f"{count} {adjectives} {noun}"),
        most,
        other=has("another|other|second|third|additional", f"{count} {adjectives}")
        or (has("different", adjectives) and most == 1)
        or bool(found["others"]),
        nearby=has(_NEAR, adjectives) or bool(found["reach"]),
        with_self=bool(found["self"]),
        kinds=kinds_in(noun),
        zones=zones_in(found["zones"]),
    )
