"""Clauses about bonuses and penalties: how long they last, whom they reach, and getting rid of them."""

from dataclasses import replace
from typing import Literal

from longbox_rules.sentinel.reader.actions import aim
from longbox_rules.sentinel.reader.draft import Draft
from longbox_rules.sentinel.reader.effects import SELF, AlterMods, Target
from longbox_rules.sentinel.reader.grammar import Found, clause, detail, has, require
from longbox_rules.sentinel.reader.targets import TARGET, side_in
from longbox_rules.sentinel.reader.terms import BASICS, NEXT_TURN, YOU, actions_in

_THAT_MOD = (
    r"(?P<mod>(?:that|this|the|these|those|both|each) (?:bonus(?:es)?|penalty|penalties|mods?)|it|them|they)"
)
_LASTS = r"(?P<lasts>(?:both )?(?:persistent|exclusive)(?:(?:,| and) (?:persistent|exclusive))?)"
_MODS = (
    r"(?P<mods>(?:bonus(?:es)?|penalty|penalties)(?: (?:and|or) (?:bonus(?:es)?|penalty|penalties))?|mods?)"
)
_WHICH = (
    r"(?P<count>all(?: of)?(?: your)?|any one|any|an?|one(?: of your)?|every) (?:[+-]"
    rf"(?P<size>[1-4]) )?{_MODS}"
)
_WHOSE = (
    rf"(?: of your choice)?(?: (?:on|from|affecting) (?P<target>{TARGET})| (?P<scene>(?:in|from) the scene))?"
)


def _recall(draft: Draft, words: str) -> None:
    every = has("these|those|both|each|them|they", words)
    if has("bonus|bonuses", words):
        draft.recall("boost", every=every)
    elif has("penalty|penalties", words):
        draft.recall("hinder", every=every)
    elif has("mods?", words):
        draft.recall("boost", "hinder", every=every)
    else:
        draft.acts("boost", "hinder")


@clause(rf"{_THAT_MOD} (?:is|are|becomes?) {_LASTS}")
@clause(rf"make {_THAT_MOD} {_LASTS}")
@detail(rf"(?:to create|creating) an? {_LASTS} (?P<mod>bonus|penalty)")
@detail(rf"(?P<mod>)(?:which|that) is {_LASTS}")
def _persistent(draft: Draft, found: Found) -> None:
    _recall(draft, found["mod"])
    if has("persistent", found["lasts"]):
        draft.amend(persistent=True)
    if has("exclusive", found["lasts"]):
        draft.amend(exclusive=True)


@detail(r"to create a bonus(?: for your next action)?")
def _plain_bonus(draft: Draft, found: Found) -> None:
    draft.acts("boost")


@clause(rf"{_THAT_MOD} lasts {NEXT_TURN}")
def _lasts_a_round(draft: Draft, found: Found) -> None:
    _recall(draft, found["mod"])
    draft.amend(lasting=True)


_TEAM = (
    r"(?:all|every|each) (?P<team>hero|ally|allies|heroes)(?:'s?)? (?:"
    rf"(?P<only>{BASICS}) )?actions? {NEXT_TURN}"
)


@clause(rf"apply {_THAT_MOD} to {_TEAM}")
@clause(rf"{_THAT_MOD} applies to {_TEAM}")
def _for_the_team(draft: Draft, found: Found) -> None:
    _recall(draft, found["mod"])
    require(all(act.target.who == "open" for act in draft.acts()))
    draft.amend(
        target=Target("all", side_in(found["team"]), None), lasting=True, only=actions_in(found["only"] or "")
    )


@detail(rf"taking (?P<only>{BASICS}) actions")
def _only_for(draft: Draft, found: Found) -> None:
    require(draft.acts("boost", "hinder") and has(NEXT_TURN, found.string[found.end() :]))
    draft.amend(only=actions_in(found["only"]))


@clause(rf"(?:apply|give) {_THAT_MOD} to (?P<target>{TARGET})")
def _apply_to(draft: Draft, found: Found) -> None:
    _recall(draft, found["mod"])
    aim(draft, found["target"])


@clause(rf"increase {_THAT_MOD} by [+-]?(?P<size>[1-4])")
def _larger(draft: Draft, found: Found) -> None:
    _recall(draft, found["mod"])
    draft.amend(larger=int(found["size"]))


@clause(rf"{YOU}(?:remove|destroy|discard)s? {_WHICH}{_WHOSE}")
def _remove(draft: Draft, found: Found) -> None:
    draft.add(_altered(draft, found, "remove_mods"))


@clause(
    rf"{YOU}(?:change|turn|convert)s? {_WHICH}{_WHOSE} (?:in)?to (?:an? )?(?:equivalent |equal )?"
    r"(?P<into>bonus(?:es)?|penalty|penalties)(?: of (?:equal|the same) (?:size|value))?"
    r"(?P<both>,? or vice versa)?"
)
def _turn(draft: Draft, found: Found) -> None:
    turned = _altered(draft, found, "turn_mods")
    require(turned.sort != "mod" and not has(turned.sort[:5] + r"\w*", found["into"]))
    draft.add(replace(turned, sort="mod") if found["both"] else turned)


def _altered(draft: Draft, found: Found, action: Literal["remove_mods", "turn_mods"]) -> AlterMods:
    bonus, penalty = has("bonus|bonuses", found["mods"]), has("penalty|penalties", found["mods"])
    plural = has("bonuses|penalties|mods", found["mods"])
    if has("your", found["count"]):
        require(not found["target"])
        target = SELF
    elif found["target"]:
        target = draft.target(found["target"], "remove_mods")
    else:
        # `Remove all penalties` might mean yours or everyone's; a single one is picked from all.
        require(found["scene"] or not plural)
        target = Target("all", most=None)
    return AlterMods(
        action,
        "mod" if bonus == penalty else "bonus" if bonus else "penalty",
        target,
        every=has("all|every", found["count"]) or (plural and found["count"].lower() == "any"),
        size=int(found["size"]) if found["size"] else None,
    )
