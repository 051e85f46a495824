"""Telling story from rules, in words that the grammar could not read.

Colour is shown and nothing more, so whatever might be a rule has to be kept from passing for it.
"""

import re
from collections.abc import Sequence

from longbox_rules.sentinel.reader.words import BOX, joined, talks_rules

_WHO = (
    r"(?:hero(?:es)?|targets?|villains?|minions?|lieutenants?|players?|characters?|all(?:y|ies)|enem(?:y|"
    r"ies)|"
    r"foes?|opponents?|everyone|anyone|no one|nobody|you)"
)
_SOME = r"(?:an?|the|one|two|three|each|every|all|any|that|those|another|nearby)"

# A hero's or villain's text is nearly all rules, so one of these words is enough.
_MIGHT_BE_A_RULE = re.compile(
    r"\b(?:may|must|cannot|can only|instead|if|unless|until|whenever|each|any|targets?|minions?|"
    r"lieutenants?|turns?|"
    r"actions?|abilit(?:y|ies)|powers?|qualit(?:y|ies)|challenges?|forms?|modes?|collections?|points?|scene|"
    r"choose|add|introduce|create|remove|destroy|gains?|loses?|reduce|increase|ignore|use|twice|double|"
    r"half)\b",
    re.IGNORECASE,
)

# A GM's text tells a story in many of the same words, so they count only as the rules use them.
_SIGNS = (
    r"max|mid|min|dice|(?:the|an?|its|their|your|one|that|single|status|power|quality) die|die sizes?|"
    r"d[0-9]+",
    r"(?:\d?h/\d|timer)",
    r"[0-9]+|doubles|bonus(?:es)?|penalt(?:y|ies)|mods?|persistent|exclusive|irreducible|tracker|"
    r"hero points?",
    r"(?:lasts?|continues?|persists?) (?:until|for)|(?:own|their|its|his|her) turns?|(?:do|does) not act",
    r"(?<!are )(?<!is )(?:re-?)?roll(?:s|ed|ing)?\b(?! (?:in|into|over|through|across|down|out|by|past|"
    r"up|off|towards?|"
    r"around)\b)",
    r"(?:hinder|boost)(?:s|ed|ing)?|overcomes?|(?:minor|major|a|another|environment) twists?|reactions?",
    r"(?:green|yellow|red|next|personal|scene's) zones?|abilit(?:y|ies)|challenges?|immune|unaffected|"
    r"instead",
    r"(?:full|maximum|much|of|their|its|your|recovers?|restores?|regains?|loses?) health",
    rf"(?:attack|defend|damage|heal)s? {_SOME} (?:\w+ )?{_WHO}|{_WHO} (?:is|are) (?:\w+ )?(?:attacked|"
    r"damaged|defended)",
    r"(?:deals?|dealt|dealing|takes?|taking|suffers?|ignores?|reduces?|extra|no|double|"
    r"half) (?:\w+ ){0,3}damage",
    r"(?:their|its|your|a|all|minion|damage|on|to) saves|(?:their|its|your|a|minion|damage) save",
    r"(?:next|each|every|its|their|your|environment|'s|this|per|extra|a|one|last) (?:turns?|rounds?|"
    r"actions?)",
    r"(?:acts?|go|goes) (?:at once|now|first|next|last|again)|^(?:they|it) acts?$",
    r"(?:turn|action) order|(?:to|into|enters?|joins?|leaves?|from|of) the scene|out of play|"
    r"(?:same|new|another|different|one|each|other|their|any|a|to the) (?:\w+ )?locations?",
    rf"{_WHO} (?:\w+ ){{0,5}}(?:must|cannot|may|no longer|loses? (?:access|the use|an?|one|their)|gains?|"
    r"skips?|swaps?)",
    rf"{_WHO} (?:is|are) (?:\w+ )?(?:defeated|removed|destroyed|knocked out|out|moved)",
    r"(?:an?|one|two|three|four|more|many|new|h|of) (?:\S+ ){0,3}(?:minions?|lieutenants?)\b(?! thereof)",
    r"^(?:one|two|three|four|five|six|h) (?:\S+ ){1,5}(?:arrives?|appears?|joins?|enters?)",
    r"los(?:es?|ing) (?:access|the use)|(?:an?|one|two|three) (?:die )?sizes?|by (?:an?|one|two) steps?|"
    r"(?:their|its|his|her|your) health|full strength|scene (?:ends|is over)|"
    r"ends? up (?:some|else)where|as many as",
    r"^(?:(?:then|otherwise|instead|finally),? )?(?:add|introduce|create|remove|destroy|choose|move|"
    r"advance|reduce|increase|place|put|"
    r"summon|pick|"
    r"select|separate|split|swap|give|restore|replace|bring|treat|ignore|use|attack|defend|recover|repeat|"
    r"mark|set|"
    r"apply|make|lower|raise|upgrade|downgrade|activate|trigger|end|skip|deal)",
)
_IS_A_RULE = re.compile(rf"\b(?:{'|'.join(_SIGNS)})\b", re.IGNORECASE)
_TERM = re.compile(
    r"\b(?:Attack|Defend|Recover|Restore|Health|H)(?:s|ed|ing)?\b"
)  # as the book capitalises them
_IS_A_FOES_RULE = re.compile(
    r"^(?:when|whenever|if|while|after|as long as|each time|once|unless)\b|"
    r"\b(?:cannot|can only|only be|twice|double|half|attack|defend|damage|target|minion|lieutenant|zone)",
    re.IGNORECASE,
)
# Where a text has no rule at all, these are more likely its point than its colour.
_CHANGES_PLAY = re.compile(
    r"\b(?:heal(?:s|ed|ing)?|health|regenerat\w+|regains?|restored|revived?|(?:un)?harm(?:s|ed)?|unhurt|hits|"
    r"separat(?:es?|ed|ing)|killed|destroyed|defeated|stunned|paraly[sz]ed|miss(?:es)? (?:an?|"
    r"their)|powers|qualit(?:y|ies)|"
    r"(?:'s|their|highest|best) (?:\w+ )?power|sizes?|stronger|weaker|"
    r"(?:acts?|counts?|fights?) (?:\w+ )?(?:as|on)|"
    r"reinforcements|(?:wave|group|squad) of (?-i:[A-Z]\w+)|more (?-i:[A-Z]\w+))\b",
    re.IGNORECASE,
)
# The rows of a chart of names, as a PDF gives them: `1 Iron Fox 2 Jade Owl`.
_NAME_CHART = re.compile(r"[A-Z ]*(?: ?[0-9]{1,2}(?: [A-Z][a-z]+){1,3}){4,}")
# Nothing moves a foe but the GM, so these take no working out.
_NOT_ENFORCED = re.compile(r"\bcannot (?:be (?:moved|pushed|lifted|seen|heard)|move|fly|speak|swim|leave)\b")
_POINTS_ELSEWHERE = re.compile(
    r"(?:see|refer to|for (?:more|details))\b.*\b(?:pages?|chapter|below|above)\b.*", re.I
)
_GOVERNS = re.compile(
    r"^(?:in|on|at|near|inside|within|for|against|with|during|not?|but|even|all|each|both|up to)\b(?! of wh)|"
    r"^(?:destroy|defeat|kill|mov|ignor|reduc|increas|add|remov|heal|repeat|end|start|us|target|"
    r"affect|hitt|spar|"
    r"choos|splitt|doubl|last|act|prevent|sacrific|summon|creat|gain|los|tak|deal|restor|count|replac)ing\b|"
    r"\b(?:except|excluding|including|other than|knock\w+ (?:\w+ )?out)\b|"
    r"\b(?:if|when|whenever|unless|once|after|before|until|while|either|or|should|only|whoever|as long as|"
    r"for (?:each|every)|otherwise|at the|on (?:an?|each))\b",
    re.IGNORECASE,
)
_ENDS_A_DETAIL = re.compile(
    rf"{_WHO}|and|but|then|with|using|to|for|as|when|while|after|before|again|once|that|this|those|"
    rf"who|which|not|no|only|"
    r"all|every|one|two|three|other|another|same|them|it|your|yourself|rounds?|next|most|least|"
    r"more|less|\w+est|order|"
    r"green|yellow|red|range|play|is|are|has|have|takes?|gets?|first|last|times?|equal|addition|"
    r"random|h(?:-[0-9])?",
    re.IGNORECASE,
)
_ENDS_A_DESCRIPTION = re.compile(
    r"and|but|then|with|using|as|if|unless|until|when|whenever|while|after|before|instead|may|must|again|"
    r"each|every|per|all|turns?|rounds?|actions?|first|last|once|twice|double|half|times?|equal|most|least|"
    r"fewest|highest|lowest|two|three|four|five|six|h|sizes?|challenges?|tracker|scene|points?|"
    r"takes?|gains?|gets?|loses?|suffers?|defeated|destroyed|removed|acted|acts?",
    re.IGNORECASE,
)
_TACTICS = re.compile(
    r"(?:it|they|th(?:e|ese|is) (?:minions?|lieutenants?)) (?:will |always |only )*(?:attack|hinder|"
    r"target)s? "
    r"(?:both heroes and villains|heroes and villains alike|)(.*?)(?: (?:each|every) (?:turn|round)|"
    r" on (?:its|their) turns?| first)?",
    re.IGNORECASE,
)
_AN_ORDER = re.compile(
    r"(?!(?:Add|Advance|All|Both|Activate|Trigger|Use|Remove|Destroy|Move|Reduce|Increase|Then|Now|Choose)\b)"
    r"[A-Z][a-z]*[^s\W](?: (?:up|out|off|down|back))? (?:the|an?|those|them|it|everyone)\b[\w '’-]{0,50}[.!]"
)


def with_a_lost_box(sentences: list[str]) -> list[str]:
    """A paste may drop the box before a challenge's title. `This challenge` shows that there was one."""
    at = next((at for at, each in enumerate(sentences) if BOX in each or "challenge" in each.lower()), 0)
    if not at or BOX in sentences[at] or "this challenge" not in sentences[at].lower():
        return sentences
    orders = (each for each in reversed(sentences[:at]) if _AN_ORDER.fullmatch(each))
    title = next((each for each in orders if not talks_rules(each.removeprefix("Save").split())), None)
    return [f"{BOX} {each}" if each == title else each for each in sentences]


def is_colour(words: Sequence[str], letter: str) -> bool:
    text = joined(words)
    if _POINTS_ELSEWHERE.fullmatch(text) and not talks_rules(word for word in words if word.isalpha()):
        return True
    if _NAME_CHART.fullmatch(text) and not talks_rules(word for word in words if word.istitle()):
        return True
    text = _NOT_ENFORCED.sub("", text) if letter == "M" and words[:1] == ["you"] else text
    if BOX in words:
        return False
    if letter not in "MT":
        return not (talks_rules(words) or _MIGHT_BE_A_RULE.search(text) or re.search(r"\busing [A-Z]", text))
    return not (
        _IS_A_RULE.search(text) or _TERM.search(text) or (letter == "M" and _IS_A_FOES_RULE.search(text))
    )


def may_change_play(sentence: str) -> bool:
    return bool(_CHANGES_PLAY.search(sentence.replace("’", "'")) or _AN_ORDER.fullmatch(sentence))


def is_tactics(words: Sequence[str]) -> bool:
    """`They Attack the nearest target each turn`: whom a threat goes for, with no dice or numbers."""
    found = _TACTICS.fullmatch(joined(words))
    return bool(found and all(map(can_describe, found[1].replace(",", "").split())))


def is_an_aside(words: Sequence[str], letter: str) -> bool:
    """Whether part of a sentence is colour that sets no condition on the rest of it."""
    text = re.sub(r"(?i)^whether .* or ", "", joined(words))
    return is_colour(words, letter) and not _GOVERNS.search(text)


def is_plain_story(word: str) -> bool:
    """Whether a word can be part of a detail of the story within a rule, and hide no rule itself."""
    is_a_word = bool(re.fullmatch(r"[^\W\d][\w'-]*|'s", word))
    return is_a_word and not (
        talks_rules([word]) or _MIGHT_BE_A_RULE.fullmatch(word) or _ENDS_A_DETAIL.fullmatch(word)
    )


def can_describe(word: str) -> bool:
    """Whether a word can be part of a longer description, which joins no clauses and counts nothing."""
    is_a_word = bool(re.fullmatch(r"[^\W\d][\w'-]*|'s", word))
    return is_a_word and not (talks_rules([word]) or _ENDS_A_DESCRIPTION.fullmatch(word))
