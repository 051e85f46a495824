"""Clauses about everything else on a turn: principles, twists, forms, movement and limits."""

import re

from longbox_rules.sentinel.reader.draft import Draft
from longbox_rules.sentinel.reader.effects import SELF, Act, ChangeForm, Move, Plain, TakeTwist, Target
from longbox_rules.sentinel.reader.grammar import Found, clause, has, phrase, require
from longbox_rules.sentinel.reader.targets import TARGET
from longbox_rules.sentinel.reader.terms import BASIC, YOU

# Words that would make a description of the situation into a rule.
RULES_TALK = r"max|mid|min|die|dice|d?[0-9]+|twists?|health|damage|recovers?|re-?roll\w*|rolls?|twice|double"
_HERO_POINT = (
    r"(?:you and (?:each of |all of |all )?your allies|(?:each|every) hero|all heroes)(?: each)? "
    r"(?:gain|get|earn)s? (?:a|one|1) hero point"
)
_SITUATION_ENDS = (
    r"(?=,? (?:and )?(?:use|using|with) (?:your? |the )?(?:max|mid|min)\b| using (?:\[|(?-i:[A-Z]))|$)"
)
_OPENS = (
    r"(?:an?|one|in|to|when|while|against|by|with|if|where|using(?! \[| (?-i:[A-Z])| (?:your |the )?m"
    r"(?:ax|id|in)\b)|\w+s)"
)


@clause(rf"overcome (?P<situation>{_OPENS} .{{1,200}}?){_SITUATION_ENDS}")
@clause(
    rf"^(?P<situation>(?:when|tap|use|draw|call|rely) .{{1,160}}?\b(?:to|"
    rf"an) overcome\b.{{0,120}}?){_SITUATION_ENDS}"
)
def _overcome_in_a_situation(draft: Draft, found: Found) -> None:
    situation = found["situation"]
    is_principle = has(_HERO_POINT, draft.text)
    require(
        not has(rf"{RULES_TALK}|you may|then|(?:and|or|also) {BASIC}|instead of (?:an? )?{BASIC}", situation)
    )
    require(
        is_principle
        or (has("^overcome", found[0]) and not has(rf"{BASIC}s?|bonus|penalty|and|using", situation))
    )
    draft.begin(Act("overcome", situation=re.sub(r"[\[\]]", "", situation)))
    draft.unfounded -= set(draft.focus) if is_principle else set()


@clause(_HERO_POINT)
def _hero_point(draft: Draft, found: Found) -> None:
    draft.add(Plain("hero_points"))


@clause(rf"{YOU}(?:take|suffer)s? (?:a|one) (?P<severity>minor|major) twist")
def _twist(draft: Draft, found: Found) -> None:
    draft.add(TakeTwist("major" if has("major", found["severity"]) else "minor"))


@clause(
    rf"{YOU}(?:(?:change|switch|shift)s? (?:(?:in)?to (?:any|another|a different)(?: other)?"
    r"(?: available)? (?:form|mode)|"
    r"forms?|modes?)|(?P<base>(?:return|revert|change|switch)s? to your (?:base|default|normal) "
    r"(?:form|mode)))"
)
def _change_form(draft: Draft, found: Found) -> None:
    draft.add(ChangeForm("base" if found["base"] else "any"))


_ANYWHERE = (
    r"(?:to )?(?:(?:anywhere|somewhere|elsewhere|wherever)(?: else)?(?: you (?:want|like|choose))?|"
    r"a new location)"
    r"(?: in (?:the|this|your) (?:current |same )?(?:scene|environment)| nearby)?"
)


@clause(
    r"(?:(?P<both>you and that target )|you )?(?:immediately )?(?:end up|end your turn|move|"
    rf"maneuver) {_ANYWHERE}"
)
@clause(rf"(?:you )?move (?P<target>{TARGET}) {_ANYWHERE}")
def _move(draft: Draft, found: Found) -> None:
    words = found.groupdict()
    if words.get("both"):
        require(draft.aimed)
        draft.add(Move(Target("same", with_self=True)))
    else:
        draft.add(Move(draft.target(words["target"], "move") if words.get("target") else SELF))


@clause(r"(?:that|the) (?:hero|ally|target) (?:acts|goes) next(?: in the (?:turn|action) order)?")
def _acts_next(draft: Draft, found: Found) -> None:
    require(draft.aimed and draft.type == "A")
    draft.add(Plain("acts_next"))


@clause(r"advance the scene tracker(?: by)?(?: (?:one|1) (?:space|box|step))?")
def _advance(draft: Draft, found: Found) -> None:
    draft.add(Plain("advance_scene"))


@clause(
    r"you (?:cannot|can't|may not) use this (?:ability|reaction) again (?:in |during )?this "
    r"(?P<span>scene|issue)"
)
@clause(
    r"(?:(?:you (?:may|can) (?:only )?)?use this (?:ability|reaction) |this ability (?:may|can) "
    r"(?:only )?be used )?"
    r"(?:only )?once (?:per|an?|each) (?P<span>scene|issue)(?: only)?"
)
@phrase("then", r"^(?:only )?once (?:per|an?|each) (?P<span>scene|issue)[,:]")
def _limit(draft: Draft, found: Found) -> None:
    require(not draft.scope and draft.limit is None)
    draft.limit = "issue" if has("issue", found["span"]) else "scene"
