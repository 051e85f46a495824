"""Telling whether `it`, `she` or `they` in a text in the third person means the ability's owner."""

import re
from typing import NamedTuple

from longbox_rules.sentinel.reader.colour import is_colour
from longbox_rules.sentinel.reader.owner import KIN, MANY, ONE

UNCLEAR = "<unclear>"  # no phrase has it, so its sentence is left to the table

_OTHER = re.compile(
    r"(?P<person>hero|attacker|someone|anyone|player|villain)|(?P<people>heroes|villains)|"
    r"(?P<one>target|ally|enemy|foe|opponent|minion|lieutenant|character|member)|"
    r"(?P<many>targets|allies|enemies|foes|opponents|minions|lieutenants|characters)"
)
_REFLEXIVE = re.compile(r"(?:him|her|it|them)sel(?:f|ves)")
_ONLY_THE_OWNERS = re.compile(r"die|saves?|max|mid|min|current|starting")  # after a possessive
_COULD_BE_A_TARGETS = re.compile(r"(?:\w+ )?(?:powers?|qualit(?:y|ies)|abilit(?:y|ies))\b")  # likewise
_SUFFERS = re.compile(
    r"(?:takes?|suffers?|gains?|gets?|receives?|has|have) (?:\w+ ){0,3}(?:damage|-[0-9]|penalty)|"
    r"(?:is|are) (?:hindered|attacked|moved|pushed|pulled)|loses?|must|cannot"
)
_IS_A_THING = re.compile(r"(?:is|becomes) (?:persistent|exclusive|irreducible|removed from play)|lasts")
_IS_A_VERB = re.compile(
    r"(?!as\b|plus|unless|its)[a-z]+s\b|can|may|must|would|then|instead|automatically|always|never|only"
)
_BEFORE_AN_OBJECT = re.compile(
    r"(?:attack|hinder|damage|hit|destroy|defeat|target)(?:s|ed|ing)|to|near|against|sees?|hears?"
)
_IN_A_RELATIVE_CLAUSE = re.compile(  # `a hero who is Attacking her`, whose subject is the hero
    r"(?:hero|target|enemy|opponent|one) (?:(?:that|who) (?:is |has |can )?\w+(?: a penalty on)?|\w+ing)"
    r"(?: or \w+)?$"
)
_AFTER_AN_OBJECT = re.compile(
    r"$|[,;:]|(?:from|with|using|until|by|in|on|as|and|or|is|are|instead|this|since|for|to)\b"
)
_OWNED = re.compile(
    r"\[|(?:\w+ )?(?:max|mid|min|single|status|next|own|health|die|dice|forms?|"
    r"all(?:y|ies)|minions?|location|bonuses|penalties)\b"
)

_STORY_SUBJECTS = {
    "(?:an?|one|the)(?: [a-z]+)? hero|one of the heroes": "the hero",
    "(?:all (?:of )?)?(?:the )?heroes|(?:each|every) hero": "all heroes",
    "the villain": "the villain",
    "everyone": "all targets",
}


class _Mention(NamedTuple):
    is_owner: bool
    is_plural: bool = False
    is_a_person: bool = False

    def agrees_with(self, pronoun: str) -> bool:
        if pronoun in ("it", "its", "itself"):
            return not (self.is_plural or self.is_a_person)
        if pronoun.startswith("the"):  # anyone but the owner may be a singular `they`
            return self.is_plural or not self.is_owner
        return not self.is_plural


class Pronouns:
    def __init__(self, *, starts_with_the_owner: bool, is_a_person: bool) -> None:
        """An owner who `is_a_person` is called `he` or `she`, so is never `it` or `they`."""
        self._is_a_person = is_a_person
        self._is_a_group = starts_with_the_owner
        self._has_met_the_owner = starts_with_the_owner
        self._earlier: list[_Mention] = []  # in the latest clause that mentioned anyone
        self._latest: list[_Mention] = []

    def move_past(self, words: list[str]) -> None:
        self.resolved(words)
        self._has_met_the_owner |= ONE in words
        self._earlier = self._latest or self._earlier

    def resolved(self, words: list[str]) -> list[str]:
        result, lower = [], [word.lower() for word in words]
        mentions: list[_Mention] = []
        clause: list[_Mention] = []
        for at, word in enumerate(words):
            before, after = " ".join(lower[at - 1 : at]), " ".join(lower[at + 1 : at + 6])
            is_anothers = self._is_a_person and lower[at].startswith(("it", "the"))
            # Only a minion or lieutenant has a die to call its own.
            is_anothers |= not self._is_a_group and lower[at : at + 2] == ["its", "die"]
            role = "" if is_anothers else _role(lower[at], before, after)
            is_within = role == "object" and _IN_A_RELATIVE_CLAUSE.search(" ".join(lower[:at]))
            meant = (
                self._meant(lower[at], role, after, mentions, mentions[-1:] if is_within else clause)
                if role
                else _mention(word, before, after)
            )
            if word == ",":
                clause = []
            elif meant and role != "possessive":
                mentions.append(meant)
                clause.append(meant)
            if role and meant is None:
                result.append(UNCLEAR)
            elif role and meant and meant.is_owner:
                result.append({"possessive": "your", "reflexive": "yourself"}.get(role, ONE))
            else:
                result.append(word)
        self._latest = clause or mentions
        return result

    def _meant(
        self, pronoun: str, role: str, after: str, mentions: list[_Mention], clause: list[_Mention]
    ) -> _Mention | None:
        """None where it could be either."""
        owner = _Mention(is_owner=True, is_plural=pronoun.startswith("the"))
        rivals = [each for each in mentions if not each.is_owner and each.agrees_with(pronoun)]
        if self._is_a_group and pronoun == "their" and rivals and after.startswith(("bonus", "penalt")):
            could_be_own = clause and clause[0].is_owner and clause[0].is_plural
            return None if could_be_own else rivals[0]
        if (
            role in ("possessive", "reflexive")
            and clause
            and (clause[0].is_owner or after.startswith("save"))
        ):
            return clause[0]
        if pronoun == "its" and clause and after.startswith("die") and clause[0].agrees_with(pronoun):
            return clause[0]  # `that minion raises its die`
        if role == "reflexive":
            is_a_thing = self._is_a_person and clause and not clause[0].is_a_person
            return clause[0] if clause and not is_a_thing else owner
        if role == "object":  # which is never its own clause's subject
            mentions = [each for each in mentions if not (clause and each is clause[0])]
        pool = mentions or self._earlier
        fitting = [each for each in pool if each.agrees_with(pronoun)]
        others = [each for each in fitting if not each.is_owner]
        if not others:
            # After `Attack using Fire`, a `they` is the target.
            is_own = role == "possessive" and not _COULD_BE_A_TARGETS.match(after)
            is_known = self._has_met_the_owner or is_own or any(each.is_owner for each in pool)
            return owner if is_known or pronoun in ("he", "she", "him", "her") else _Mention(is_owner=False)
        is_the_owners = role == "possessive" and _ONLY_THE_OWNERS.match(after)
        if is_the_owners and all(each.is_a_person for each in others):
            return owner
        # A stat block calls everyone else `they`.
        if self._is_a_person and role == "subject" and any(each.is_a_person for each in others):
            return None if _SUFFERS.match(after) else owner
        is_gendered = pronoun in ("he", "she", "him", "his", "her")
        could_be_theirs = any(each.is_a_person for each in others) and not after.startswith("single")
        if is_gendered and not could_be_theirs and (self._has_met_the_owner or others != fitting):
            return owner
        if others == fitting:
            return others[0]
        if role == "object" or not fitting[0].is_owner:
            return others[0] if fitting[0].is_owner else None
        return others[0] if role == "subject" and _SUFFERS.match(after) else owner


def _mention(word: str, before: str, after: str) -> _Mention | None:
    if word in (ONE, MANY, "you"):
        return _Mention(is_owner=True, is_plural=word == MANY)
    if word.startswith(KIN):
        is_plural = word.endswith("s")  # `two Guards` takes in the owner, and `other Guards` does not
        return _Mention(is_owner=is_plural and before != "other", is_plural=is_plural)
    found = None if after.startswith("save") else _OTHER.fullmatch(word.lower())
    sort = found and found.lastgroup
    return _Mention(False, sort in ("people", "many"), sort in ("person", "people")) if sort else None


def _is_an_object(before: str, after: str) -> bool:
    """Of `her`, which in `against her` is and in `to her Max die` is not."""
    return bool(
        _AFTER_AN_OBJECT.match(after) or (_BEFORE_AN_OBJECT.fullmatch(before) and not _OWNED.match(after))
    )


def _role(word: str, before: str, after: str) -> str:
    """Nothing, if the word is no pronoun for a character."""
    if _REFLEXIVE.fullmatch(word):
        return "reflexive"
    if word in ("his", "its", "their") or (word == "her" and not _is_an_object(before, after)):
        return "possessive"
    if word in ("he", "she", "they"):
        return "subject"
    if (before, word) == ("remove", "it") and after.startswith("from the scene"):
        return "object"
    if word in ("him", "her") or (word in ("it", "them") and _BEFORE_AN_OBJECT.fullmatch(before)):
        return "object"
    return "subject" if word == "it" and _IS_A_VERB.match(after) and not _IS_A_THING.match(after) else ""


class TwistPronouns:
    """In `A hero slips. Hinder them`, only the story has said who `they` are. `Your turn` is a hero's."""

    def __init__(self) -> None:
        self._subject: list[str] = []

    def move_past(self, words: list[str]) -> None:
        text = " ".join(words).lower()
        if not re.fullmatch(r"roll the environment(?: 's)? dice", text):
            meant = (who for start, who in _STORY_SUBJECTS.items() if re.match(rf"(?:{start})\b", text))
            is_clear = (
                is_colour(words, "T") and sum(bool(_OTHER.fullmatch(each)) for each in text.split()) < 2
            )
            self._subject = next(meant, "").split() if is_clear else []

    def resolved(self, words: list[str]) -> list[str]:
        result: list[str] = []
        subject = self._subject
        for at, word in enumerate(map(str.lower, words)):
            if word == "your" and words[at + 1 : at + 3] == ["next", "turn"]:
                result += ["the", "hero", "'s"]
            elif subject and word in ("they", "them", "their"):
                result += subject + ["'s"] * (word == "their")
            else:
                result.append(words[at])
            if word in ("they", "them", "their") or _OTHER.fullmatch(word):
                subject = []  # from here on, the rules have named someone
        return result
