"""Clauses about Health: recovering it, losing it, and damage that is no Attack."""

from longbox_rules.sentinel.reader.draft import HITS, Draft
from longbox_rules.sentinel.reader.effects import SELF, Act, Action, Amount, Plain, Target
from longbox_rules.sentinel.reader.grammar import Found, clause, has, require, whole
from longbox_rules.sentinel.reader.targets import TARGET
from longbox_rules.sentinel.reader.terms import NAME, NUMBER, POOL, TRAIT, fixed, number

_SUBJECT = rf"(?:(?:(?P<who>{TARGET})|(?P<name>{NAME})) )?(?:also |each )?"
_HOW_MUCH = (
    rf"(?:(?P<much>{NUMBER}|that much|that amount of|the same amount of|an equal amount of|{POOL}) |"
    r"an amount of )?"
)


@clause(rf"{_SUBJECT}(?:recover|regain|heal)s?(?: {_HOW_MUCH}health| (?P<bare>that amount|that much))?")
def _recover(draft: Draft, found: Found) -> None:
    _change(draft, found, "recover", _subject(draft, found, "recover"))


@clause(
    rf"{_SUBJECT}(?:recover|regain|heal)s? (?P<much>that amount|that much)(?: of)?"
    r"(?: health)? instead(?: of taking (?:that |the )?damage)?"
)
def _recover_instead(draft: Draft, found: Found) -> None:
    require(draft.is_set_off_by(*HITS) and draft.that == Amount("damage"))
    if not any(effect.action == "negate" for effect in draft.effects):
        draft.add(Plain("negate"))
    _change(draft, found, "recover", _subject(draft, found, "recover"))


@clause(rf"use (?P<trait>{TRAIT}) to recover(?: health)?")
def _recover_with_trait(draft: Draft, found: Found) -> None:
    draft.begin(Act("recover", target=SELF))
    draft.use_trait(found["trait"])


@clause(rf"{_SUBJECT}loses? {_HOW_MUCH}health")
def _lose(draft: Draft, found: Found) -> None:
    _change(draft, found, "lose", _subject(draft, found, "lose"))


@clause(rf"{_SUBJECT}(?:take|suffer)s? {_HOW_MUCH}(?:irreducible )?damage")
@clause(r"(?<= or )(?:irreducible )?damage(?= equal)")
def _take_damage(draft: Draft, found: Found) -> None:
    _change(draft, found, "damage", _subject(draft, found, "damage"))


@clause(rf"(?:you )?(?:deal|inflict)s? (?:(?P<who>{TARGET}) )?{_HOW_MUCH}(?:irreducible )?damage")
def _deal_damage(draft: Draft, found: Found) -> None:
    _change(draft, found, "damage", draft.target(found["who"], "damage") if found["who"] else Target())


@clause(
    r"(?:whatever that minion rolls as (?:defense|its save)|"
    rf"the result of the minion's save) attacks (?P<who>{TARGET})"
)
@clause(rf"use whatever that minion rolls for its save as an attack against (?P<who>{TARGET})")
def _save_attacks(draft: Draft, found: Found) -> None:
    require(draft.acts("attack")[0].target.kinds == ("minion",))
    draft.add(Act("attack", Amount("save"), draft.target(found["who"], "attack")))


def _subject(draft: Draft, found: Found, action: Action) -> Target:
    words = found.groupdict()
    if words.get("name"):
        return Target("named", name=words["name"])
    return draft.target(words["who"], action) if words.get("who") else SELF


def _change(draft: Draft, found: Found, action: Action, target: Target) -> None:
    draft.begin(Act(action, target=target, irreducible=has("irreducible", found[0])))
    draft.unfounded |= set(draft.focus)
    much = found.groupdict().get("much") or found.groupdict().get("bare")
    if much and whole(NUMBER, much):
        draft.amend(amount=fixed(number(much)))
    elif much:
        draft.amend(amount=draft.amount(much if whole(POOL, much) else "that much"))
