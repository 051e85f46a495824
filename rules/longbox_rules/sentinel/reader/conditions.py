"""The words that join clauses, and the conditions that govern them."""

from dataclasses import replace

from longbox_rules.sentinel.reader.draft import HITS, Draft
from longbox_rules.sentinel.reader.effects import Condition, Test
from longbox_rules.sentinel.reader.grammar import Found, Role, Unread, has, phrase, require, whole
from longbox_rules.sentinel.reader.terms import ZONE_LIST, zones_in

_TARGET = r"(?:the|that|your) (?:target|hero|ally|opponent|enemy)(?: of the attack)?"
_YOU_ARE = r"you(?: are|'re| is)"
_TESTS: dict[Test, str] = {
    "doubles": r"you (?:roll|rolls|rolled) doubles|doubles are rolled",
    "zone": rf"(?:{_YOU_ARE} )?in {ZONE_LIST}|{_YOU_ARE} {ZONE_LIST}|your status is {ZONE_LIST}",
    "scene zone": rf"the scene(?: tracker)? is (?:in )?{ZONE_LIST}",
    "full health": rf"(?:{_YOU_ARE} )?(?:not )?at full health",
    "hero in zone": rf"there are any heroes (?:with their health )?in ?{ZONE_LIST}",
    "has bonus": r"you (?:have (?:a|any|no)|(?:don't|do not) have (?:a|any)) bonus(?:es)?(?: in play)?",
    "has penalty": r"you (?:have (?:a|any|no)|(?:don't|do not) have (?:a|any)) penalt(?:y|ies)",
    "only minion": r"it is your only minion",
    "has ally": r"you have at least (?:1|one) (?:nearby )?ally",
    "target zone": rf"(?:{_TARGET} )?is in {ZONE_LIST}",
    "target is a minion": rf"{_TARGET} is (?:not )?a minion",
    "target has your penalty": rf"{_TARGET} has a penalty (?:you created|from you)",
    "target has penalty": rf"{_TARGET} has a penalty",
    "dealt damage": r"(?:you|(?:this|that|the) attack) (?:deals?|dealt) (?:any )?damage",
    "target damaged": rf"{_TARGET} (?:(?:takes|took) (?:any )?damage|is damaged)",
    "target survived": rf"{_TARGET} (?:survive[sd]|is (?:not )?(?:defeated|knocked out))|"
    rf"(?:you|this|(?:this|that|the) attack) defeats? {_TARGET}",
    "target changed zone": r"(?:that|this|the) attack causes the target to change zones",
    "target has acted": (
        rf"{_TARGET} has (?:not )?(?:already |yet )?acted(?: for the turn| this "
        r"(?:round|turn))?"
    ),
    "target was yours": r"you attacked or hindered that target (?:in|on) your (?:previous|last) turn",
    "hero is next": r"you choose another hero to go next",
    "succeeded": r"you succeed|(?:the|that) overcome (?:succeeds|is successful)",
    "negated": r"this negates the attack(?: entirely)?|the damage is reduced to (?:0|zero)|"
    r"(?:you|that defense|this) reduces? (?:the|that) damage to (?:0|zero)(?: or less)?",
}
_TEST = "(?:" + "|".join(_TESTS.values()) + r")\b"
CONDITION = rf"{_TEST}(?: (?:or|and|but) {_TEST})?"

_LINKS: dict[Role, str] = {
    "comma": r",",
    "and": r"(?:, )?and(?: also)?|also,?|additionally,?|in addition,",
    "then": r"(?:[,;] )?(?:and )?then,?(?: also)?|;(?: and)?|finally,|afterwards?,",
    "either": r"(?:you )?either",
    "or": r"(?:, )?or",
    "may": r"(?:you )?(?:may|can)(?: also| then| choose to)?",
}


def _link(draft: Draft, found: Found) -> None:
    """Links have no meaning of their own: `sentence` reads them as the shape of the whole."""


for _role, _pattern in _LINKS.items():
    phrase(_role, _pattern)(_link)


def conditions_in(draft: Draft, words: str) -> tuple[Condition, ...]:
    if found := whole(rf"({_TEST})", words):
        return (_condition(draft, words),)
    found = whole(rf"({_TEST}) (or|and|but) ({_TEST})", words)
    assert found, "the caller has matched CONDITION"
    first, second = _condition(draft, found[1]), _condition(draft, found[3])
    return (replace(first, alternative=second),) if has("or", found[2]) else (first, second)


def _condition(draft: Draft, words: str) -> Condition:
    test = next(test for test, pattern in _TESTS.items() if whole(pattern, words))
    earlier = {effect.action for effect in draft.effects[draft.readable_from :]}
    if test in ("dealt damage", "target damaged", "target survived", "target changed zone"):
        require("attack" in earlier)
    require(draft.aimed or not test.startswith("target"))
    require(test != "negated" or (draft.is_set_off_by(*HITS) and "defend" in earlier))
    require(test != "succeeded" or "overcome" in earlier)
    require(test != "doubles" or draft.type == "A" or draft.trait)
    require(test != "hero is next" or draft.type == "A")
    negated = has("no|not|don't", words) != has("defeat(?:s|ed)?|knocked", words)
    return Condition(test, zones_in(words), negated)


@phrase("if", rf"(?:, )?(?:if|while|as long as) (?P<condition>{CONDITION}),?")
@phrase("if", r"(?:on|with) (?P<doubles>doubles)[,:]?|on a success,")
def _if(draft: Draft, found: Found) -> None:
    words = found.groupdict()
    tested = words.get("condition") or ("you roll doubles" if words["doubles"] else "you succeed")
    # `While` lasts, which only an inherent ability does.
    require(draft.type == "I" or not has("while|as long as", found[0]))
    draft.last_if = conditions_in(draft, tested)
    draft.scope += draft.last_if


@phrase("if", r"(?:otherwise|if not),?")
def _otherwise(draft: Draft, found: Found) -> None:
    require(len(draft.last_if) == 1 and draft.last_if[0].alternative is None)
    draft.scope += (replace(draft.last_if[0], negated=not draft.last_if[0].negated),)
    draft.last_if = ()


@phrase("if", r"if you do(?: so)?,")
def _if_you_do(draft: Draft, found: Found) -> None:
    if draft.last_may is None:
        raise Unread
    draft.scope += draft.last_may
