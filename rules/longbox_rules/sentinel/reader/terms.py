"""The small words that clauses are made of: dice, traits, numbers, zones and amounts."""

import re

from longbox_rules.sentinel.reader.effects import DICE, Amount, Die, Source
from longbox_rules.sentinel.reader.grammar import has, require, unnamed, whole
from longbox_rules.sentinel.sheet import BASIC_ACTIONS, ZONES, BasicAction, Zone

_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NUMBER = r"(?:[0-9]{1,2}|one|two|three|four|five|six)"
SIZE = r"d(?:4|6|8|10|12)"
AND = r"(?:,? and |, )"
YOU = r"(?:you )?(?:also )?"
NEXT_TURN = r"until (?:the (?:start|beginning) of )?your next turn"

BASIC = r"(?:attack|overcome|boost|hinder|defend)"
BASICS = rf"{BASIC}s?(?:(?:,? and |,? or |, |/){BASIC}s?){{0,4}}"
_ZONE = r"(?:green|yellow|red)"
ZONE_LIST = rf"(?:the ?)?{_ZONE}(?: (?:or|and) (?:the )?{_ZONE})?(?: zones?| status)?"

_DIE = r"(?:max|mid|min)"
POOL = (
    rf"(?:(?:your|you|the environment's|the) )?{_DIE}(?:(?:\+| plus ){_DIE}){{0,2}}\b(?: dice| die)?"
    r"(?: result| value)?"
)

# A trait that the sheet does not list is a run of capitalised words, or a few that the grammar never uses.
_VERB = (
    rf"(?:{BASIC}|recover|use|take|then|remove|deal|destroy|create|gain|make|roll|change|ignore|lose|move)"
)
_RESERVED = (
    rf"(?:{_VERB}s?|{_DIE}|an?|the|and|or|but|not|no|with|without|using|against|to|on|in|at|by|for|from|of|as|if|"
    r"unless|until|when|while|your?|their|his|her|its?|that|this|those|these|any|all|each|every|one|two|three|both|"
    r"half|double|twice|thrice|again|instead|only|also|first|plus|minus|either|die|dice|single|same|other|another|"
    r"bonus(?:es)?|penalty|penalties|damage|health|irreducible|persistent|exclusive|targets?|yourself|d?[0-9]+)\b"
)
_CAPITAL = r"(?-i:[A-ZÀ-Þ][\w'.-]{0,30})"
_NEXT_WORD = rf"(?:(?!{_RESERVED}){_CAPITAL}|(?={_VERB}\b){_CAPITAL}(?=$|,| die| and))"
_TITLE = (
    rf"(?!(?:{_DIE}|your|its|that)\b){_CAPITAL}(?:(?:/| (?:(?:and|or|of|the|in|to|for|on|a|"
    rf"with) ){{0,2}})(?!(?:(?<=and )|(?<=or )){_VERB}\b){_NEXT_WORD}){{0,5}}"
)
_COMMON = rf"(?!{_RESERVED})[a-z][\w'-]{{0,30}}(?: (?!{_RESERVED}|\w+ly\b)[a-z][\w'-]{{0,30}})?"
_BRACKETED = r"\[(?![^\]]*\b(?:max|mid|min)\b)[^\[\]]{1,70}\]"
TRAIT = rf"(?:{_BRACKETED}|{_TITLE}|{_COMMON})(?: \(?{SIZE}\b\)?)?"
NAME = (
    rf"(?!{_RESERVED}|(?:they|he|she|everyone|someone|anyone|nobody|heroes|allies)\b){_CAPITAL}"
    rf"(?: {_NEXT_WORD}){{0,3}}"
)

_SINGLE = (
    r"the (?:vehicle|lieutenant)'s die|"
    rf"(?:your |a |the )?(?:single )?(?:(?P<size>{SIZE})(?: die)?|(?P<zone>{_ZONE}) (?:zone |"
    rf"status ){{1,2}}die|"
    rf"(?P<status>(?:current )?status) die|(?P<trait>{TRAIT}) die|die)|(?P<minion>its|that minion's) die"
)
SINGLE = unnamed(_SINGLE)

_COUNTS: dict[Source, str] = {
    "bonuses": r"bonuses (?:you (?:currently )?have|on you)",
    "minions": r"minions you (?:have|control)|your minions",
    "targets": r"targets (?:hit|attacked|hindered)(?: this way)?",
    "heroes": r"heroes(?: in the scene)?",
}
_MEASURES: dict[Source, str] = {
    "prevented": r"the (?:amount of )?damage (?:reduced|prevented)|the amount (?:reduced|prevented)",
    "damage": r"the (?:amount|value) of (?:the )?damage(?: you take| taken(?: by the attack)?)?|"
    r"the damage (?:you take|taken)",
    "dealt": r"the (?:amount of )?damage (?:dealt|you (?:deal|dealt))",
    "blow": r"(?:their|the attacker's) effect die",
    "removed": r"the value of that (?:bonus|penalty)",
    **{source: rf"the number of (?:{words})" for source, words in _COUNTS.items()},
}
_TRIGGER_DICE = rf"the attacker's {POOL}|{POOL} of the new roll"
# Points back at the die just rolled or, failing that, the damage just taken.
THAT = (
    r"that (?:much|many|amount|result|number)|that (?:same )?(?:die roll|roll|die)|the same (?:amount|roll)|"
    r"the result(?: of (?:that die|the die you rolled|that roll))?|the (?:value|number|amount) rolled"
)
_OWN_ROLL = r"your (?:roll|die)"
AMOUNT = (
    rf"(?:{_TRIGGER_DICE}|(?:the (?:value|result) of )?{POOL}|{'|'.join(_MEASURES.values())}|"
    rf"the roll of {SINGLE}|your single {TRAIT} die|{THAT}|{_OWN_ROLL})"
)

_BLANK = re.compile(r"(?:.* )?(?:power|quality)|power/quality|quality/power", re.I)


def number(words: str) -> int:
    return int(words) if words.lstrip("+-").isdigit() else _NUMBERS[words.lower()]


def fixed(value: int) -> Amount:
    return Amount("number", number=value)


def dice_in(words: str) -> tuple[Die, ...]:
    named = re.findall(rf"\b{_DIE}\b", words.lower())
    require(len(named) == len(set(named)))
    return tuple(die for die in DICE if die in named)


def zones_in(words: str | None) -> tuple[Zone, ...]:
    return tuple(zone for zone in ZONES if has(f"(?:the)?{zone}", words))


def actions_in(words: str) -> tuple[BasicAction, ...]:
    """In the order of the text."""
    named = dict.fromkeys(re.findall(BASIC, words.lower()))
    return tuple(action for word in named for action in BASIC_ACTIONS if action == word)


def trait_in(words: str) -> str:
    """A trait's name. A blank that was never filled in keeps its brackets."""
    name = re.sub(rf" \(?{SIZE}\)?$", "", words, flags=re.I).strip("[] ")
    is_blank = _BLANK.fullmatch(name) and (name.split()[-1].islower() or words == f"[{name.split()[0]}]")
    return f"[{name}]" if is_blank and (words.startswith("[") or " " not in name) else name


def single_die(words: str) -> Amount:
    found = whole(_SINGLE, words)
    assert found, "the caller has matched SINGLE"
    if found["trait"]:
        require(not has("largest|highest|lowest|smallest|best|effect", found["trait"]))
        return Amount("single", die=trait_in(found["trait"]))
    # `a single die` is one whose size was lost in copying.
    require(found["size"] or not words.lower().startswith("a "))
    die = "status" if found["status"] else "minion" if found["minion"] else found["size"] or found["zone"]
    return Amount("single", die=(die or "own").lower())


def stated_amount(words: str) -> Amount | None:
    """What AMOUNT matched, or None where it only points back at an earlier amount."""
    if whole(THAT, words):
        return None
    if whole(_TRIGGER_DICE, words):
        return Amount("trigger", dice_in(words))
    for source, pattern in _MEASURES.items():
        if whole(pattern, words):
            return Amount(source)
    if whole(_OWN_ROLL, words):
        return Amount("single", die="own")
    if rolled := whole(r"the roll of (.*)|(your single .*)", words):
        return single_die(rolled[1] or rolled[2])
    return Amount("pool", dice_in(words))
