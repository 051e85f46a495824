"""What a clause that could not be read might do to the clauses around it."""

import re
from collections.abc import Sequence

from longbox_rules.sentinel.effects.acts import Act, Action
from longbox_rules.sentinel.effects.kinds import Effects

BASIC = r"(?:attack|overcome|boost|hinder|defend)"

# These mention an effect without changing it.
_MERE_MENTIONS = re.compile(
    r"after using this ability|"
    r"target of (?:that|the|this|your) attack|(?:as long as|while) (?:that|this) (?:penalty|bonus) "
    r"(?:is|lasts|remains)|"
    r"(?:has|with) (?:that|this) (?:penalty|bonus)|equal to (?:that|the|this) (?:penalty|bonus)|"
    r"dealt damage this way",
    re.I,
)
# Whether the ability may be used at all is settled by choosing it.
_PERMISSION = (
    r"(?:(?:only|cannot) use this ability|use this ability only|this ability (?:cannot|can only) be used)"
)
_POINTER = r"(?:this|that|the|each|these|those|both|either|your|all)(?: \w+)?"
_NOUNS: dict[str, tuple[Action, ...]] = {
    rf"{_POINTER} (?:attacks?|damage)|irreducible|(?:extra|more|less|additional|bonus|no) damage": (
        "attack",
        "damage",
    ),
    rf"{_POINTER} (?:bonus|bonuses|boost)": ("boost",),
    rf"{_POINTER} (?:penalty|penalties|hinder)": ("hinder",),
    rf"{_POINTER} mods?|persistent|exclusive": ("boost", "hinder"),
    rf"{_POINTER} (?:defend|defense)": ("defend",),
    rf"{_POINTER} overcome": ("overcome",),
    rf"{_POINTER} (?:recovery|healing)": ("recover",),
}
_CHANGES_A_NUMBER = (
    r"instead|rather than|adds?|adding|subtract\w*|plus|minus|doubled?|triple\w*|halve\w*|half|"
    r"twice|extra|additional|"
    r"re-?roll\w*|ignor\w+|(?<=[+-])[0-9]|(?:uses?|apply|assign\w*) (?:your |the |his |her |their |"
    r"its )?m(?:ax|id|in)|"
    r"(?:this|that|the) (?:roll|result|effect|action|ability|pool)|^(?:it|this|that|they) (?:is|are|"
    r"only|has|does|deals|works)|"
    r"no effect|nothing|fails?|only (?:works?|if|when|against|affects?)|unless|except|before|first|repeat\w*|"
    r"do (?:this|so|it)"
)
_GOVERNS = (
    r"^(?:if|when|whenever|unless|once|after|until|while|either|alternatively|for (?:each|every)|"
    r"on an?|on [0-9]|at the)|"
    r"(?:choose|pick|select) (?:one|two|either)(?: of the following| option)?(?=\W*$|:)|"
    r"the following|roll an? "
)


def has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", words, re.IGNORECASE))


def first_altered(clause: str, sentences: Sequence[Effects]) -> int | None:
    """The earliest of the sentences whose effects the clause might change."""
    clause = _MERE_MENTIONS.sub("", clause)
    if not any(sentences) or has(_PERMISSION, clause):
        return None
    named = {action for pattern, actions in _NOUNS.items() if has(pattern, clause) for action in actions}
    names_minions = has(r"(?:those|these|the|that) minions?|sizes?", clause)
    mentioned = [
        place
        for place, effects in enumerate(sentences)
        for node in (node for effect in effects for node in effect.walk())
        if (isinstance(node, Act) and named and node.action in (*named, "basic"))
        or ("minions" in node.gives() and names_minions)
    ]
    if mentioned:
        return mentioned[0]
    has_own_action = has(rf"{BASIC}s?|recovers?|takes?|loses?", clause)
    stray_dice = has("max|mid|min", clause) and not has_own_action
    if stray_dice or has(_CHANGES_A_NUMBER, clause) or has(r"^(?:or|alternatively|but|however)", clause):
        return 0
    return None


def governs_the_rest(clause: str) -> bool:
    """Whether what follows the clause might depend on it."""
    if has(_PERMISSION, clause):
        return False
    return (
        clause.endswith(":")
        or has(_GOVERNS, clause)
        or has(rf"{_CHANGES_A_NUMBER}|may|next (?:{BASIC}|roll|action)", clause)
    )
