"""Clauses about the six actions: who is aimed at, with which dice, and how."""

import re
from dataclasses import replace

from longbox_rules.sentinel.reader.draft import HITS, Draft
from longbox_rules.sentinel.reader.effects import HARMFUL, SELF, Act, Amount, Condition, Ignored, TakeTwist
from longbox_rules.sentinel.reader.grammar import Found, clause, detail, has, require, whole
from longbox_rules.sentinel.reader.targets import TARGET
from longbox_rules.sentinel.reader.terms import (
    AMOUNT,
    AND,
    BASIC,
    NEXT_TURN,
    NUMBER,
    POOL,
    SINGLE,
    TRAIT,
    YOU,
    actions_in,
    fixed,
    number,
    single_die,
)
from longbox_rules.sentinel.sheet import BasicAction

_VERBS = rf"\[?{BASIC}s?(?:(?:, {BASIC}s?){{0,3}},? (?P<joint>or|and) {BASIC}s?)?\]?"
_EACH = r"(?: (?:against|to|for|on) (?:each(?: of them| target| one)?|all of them|both))?"
_THIS_ATTACK = r"(?:this|that|the) attack"


def aim(draft: Draft, words: str) -> None:
    acts = draft.acts()
    require(all(act.target.who == "open" for act in acts))
    focus = draft.focus
    for index, act in zip(focus, acts, strict=True):
        draft.focus = (index,)
        draft.amend(target=draft.target(words, act.action))
    draft.focus = focus


def settle(draft: Draft) -> None:
    """At a clause's end: an Attack at nobody in particular still has a target to refer to."""
    acts = [effect for index in draft.focus if isinstance(effect := draft.effects[index], Act)]
    draft.aimed |= any(
        act.target.who == "open"
        and (act.action in HARMFUL or (len(draft.effects) == len(acts) and not draft.triggers))
        for act in acts
    )


def _is_bare(draft: Draft) -> bool:
    """Whether all that has been said is to Attack, with no word of targets or dice."""
    return draft.effects == (Act("attack"),) and 0 in draft.undiced and draft.focus == (0,)


def _begin(draft: Draft, verbs: str, joint: str | None) -> None:
    acts = [Act(action) for action in actions_in(verbs)]
    if joint and joint.lower() == "or":
        acts = [
            replace(act, when=(option,)) for act, option in zip(acts, draft.choose(len(acts)), strict=True)
        ]
    draft.begin(*acts)


@clause(rf"{YOU}(?:(?:make|take) (?:an?|another) (?={BASIC}\b))?(?P<verbs>{_VERBS})(?: action)?")
def _action(draft: Draft, found: Found) -> None:
    if (
        whole("attack", found[0])
        and found.string[found.end() :].lower().startswith(" one target")
        and _is_bare(draft)
    ):
        return  # `Attack using Fire. Attack one target with your Max die` says how that Attack is made
    _begin(draft, found["verbs"], found["joint"])


@clause(rf"(?P<who>(?=you and ){TARGET}) defend")
def _defend_together(draft: Draft, found: Found) -> None:
    draft.begin(Act("defend", target=draft.target(found["who"], "defend")))


@clause(rf"(?P<who>{TARGET}) (?:is|are) (?:also )?(?P<verb>boosted|hindered)(?= (?:using|with|by) {POOL})")
def _passive(draft: Draft, found: Found) -> None:
    action: BasicAction = "boost" if has("boosted", found["verb"]) else "hinder"
    draft.begin(Act(action, target=draft.target(found["who"], action)))


@clause(r"hit(?= (?:one|another) target)")
def _hit(draft: Draft, found: Found) -> None:
    require(_is_bare(draft))


@clause(rf"{YOU}(?:gain|get) a (?:boost|bonus)(?= using| with| equal to {POOL})")
def _gain_boost(draft: Draft, found: Found) -> None:
    require(not has("bonus", found[0]) or not found.string[found.end() :].startswith(" equal"))
    draft.begin(Act("boost", target=SELF))


@clause(
    rf"{YOU}(?:take|make|perform)s? (?:any one|any(?: (?P<several>two|three))?|an?|one|(?P<count>two|three))"
    r"(?P<different> different)? basic actions?"
)
def _basic_actions(draft: Draft, found: Found) -> None:
    count = number(found["several"] or found["count"] or "one")
    draft.begin(*[Act("basic", different=bool(found["different"]))] * count)


@clause(rf"use (?P<amount>{AMOUNT}) to (?:make (?:an|another) )?(?P<verbs>{_VERBS})")
@clause(rf"(?:the )?(?P<amount>{POOL}) to (?P<verbs>{_VERBS})")
def _amount_first(draft: Draft, found: Found) -> None:
    _begin(draft, found["verbs"], found["joint"])
    draft.amend(amount=draft.amount(found["amount"]))


@clause(rf"use (?P<trait>{TRAIT}) to (?P<verbs>{_VERBS})")
def _trait_first(draft: Draft, found: Found) -> None:
    _begin(draft, found["verbs"], found["joint"])
    draft.use_trait(found["trait"])


@clause(rf"{YOU}(?:first )?rolls? (?P<die>{SINGLE})")
def _roll_single(draft: Draft, found: Found) -> None:
    draft.roll(single_die(found["die"]))
    draft.focus = ()


@clause(r"roll (?:the environment(?:'s)?|your|the|its|(?:the )?(?-i:[A-Z])[\w', -]{1,60}?) dice(?: pool)?")
def _roll_environment(draft: Draft, found: Found) -> None:
    require(draft.type == "A" and not draft.effects and not has("minions?|all|any", found[0]))


@detail(rf"(?:and )?as an? (?P<verbs>{_VERBS})(?: action)?")
@clause(rf"treat (?P<amount>{AMOUNT}) as an? (?P<verbs>{_VERBS})(?: action)?")
def _as_an_action(draft: Draft, found: Found) -> None:
    words = found.groupdict().get("amount")
    require(words or draft.single)
    _begin(draft, found["verbs"], found["joint"])
    draft.amend(amount=draft.amount(words or "that roll"))


@detail(rf"(?:(?:against|on|for|to) )?(?P<target>{TARGET})(?: again)?")
def _at_target(draft: Draft, found: Found) -> None:
    # `Defend against that target` names an attacker, not who is defended.
    require(
        not (has("^against", found[0].lstrip(", ")) and any(act.action == "defend" for act in draft.acts()))
    )
    require(not found[0].startswith(","))
    aim(draft, found["target"])


@detail(rf"(?:using|with) (?:your )?(?P<trait>{TRAIT})(?: die| power| quality)?")
def _using_trait(draft: Draft, found: Found) -> None:
    draft.acts()
    require(has("using", found[0]) or not found["trait"].islower())
    if draft.type != "A" and has("die$", found[0]):
        draft.amend(amount=draft.roll(single_die(f"{found['trait']} die")))
    else:
        require(draft.type != "I")
        draft.use_trait(found["trait"])


@detail(rf"(?:each )?(?:using|with|equal to|applying|by) (?P<amount>{AMOUNT}){_EACH}")
@clause(
    rf"(?:to |{YOU})(?:use|apply)s? (?P<amount>{POOL}){_EACH}(?: (?:in|for|on) {_THIS_ATTACK})?(?: instead)?"
)
def _with_amount(draft: Draft, found: Found) -> None:
    if has(_THIS_ATTACK, found[0]):
        draft.recall("attack")
    elif draft.scope and draft.focus == (1,) and _is_a_price(draft):
        draft.focus = (0,)
    elif (
        has("^each", found[0])
        and draft.aimed
        and draft.acts()[0].action in HARMFUL
        and len(draft.effects) > 1
    ):
        aim(draft, "each of them")
    draft.amend(amount=draft.amount(found["amount"]))


def _is_a_price(draft: Draft) -> bool:
    """As in `You may take a minor twist to use your Max die`, where the dice are the first action's."""
    price = draft.effects[-1]
    hurts = isinstance(price, Act) and price.action in ("damage", "lose") and price.target == SELF
    return not draft.interrupted and not draft.unfounded and (hurts or isinstance(price, TakeTwist))


@clause(rf"add (?:(?P<amount>{POOL})|\+?(?P<number>{NUMBER})) to (?:{_THIS_ATTACK}|the damage)")
def _add_a_die(draft: Draft, found: Found) -> None:
    draft.recall("attack")
    require(all(act.plus is None for act in draft.acts()))
    draft.amend(plus=fixed(number(found["number"])) if found["number"] else draft.amount(found["amount"]))


@clause(rf"(?:(?P<who>{TARGET}) )?(?:also )?(?:gain|get|take)s? a (?P<size>\+[1-4] bonus|-[1-4] penalty)")
def _fixed_mod(draft: Draft, found: Found) -> None:
    action: BasicAction = "boost" if found["size"][0] == "+" else "hinder"
    target = draft.target(found["who"], action) if found["who"] else SELF
    draft.add(Act(action, Amount("size", number=int(found["size"][1])), target))


@detail(rf"(?:by rolling|rolling|using a roll of) (?:for )?(?P<die>{SINGLE})")
def _by_rolling(draft: Draft, found: Found) -> None:
    draft.amend(amount=draft.roll(single_die(found["die"])))


@detail(
    rf"(?:(?:with|plus) a bonus equal to|plus) (?P<amount>{AMOUNT})|(?:plus |\+ ?)(?P<number>{NUMBER})|"
    r"with a \+(?P<bonus>[0-9]) bonus"
)
def _plus(draft: Draft, found: Found) -> None:
    require(all(act.plus is None for act in draft.acts("attack", "overcome", "defend", "recover")))
    flat = found["number"] or found["bonus"]
    draft.amend(plus=fixed(number(flat)) if flat else draft.amount(found["amount"]))


@detail(r"(?:with|plus|and|adding) that bonus")
@clause(rf"(?:you may )?use (?:that bonus|the bonus you just created)(?: on {_THIS_ATTACK})?")
def _with_that_bonus(draft: Draft, found: Found) -> None:
    draft.acts("attack", "hinder", "overcome")
    boosts = [effect for effect in draft.effects[draft.readable_from :] if effect.action == "boost"]
    require(len(boosts) == 1 and isinstance(boosts[0], Act) and boosts[0].target == SELF)
    draft.amend(with_bonus=True)


@detail(r"and at least one bonus")
def _needs_a_bonus(draft: Draft, found: Found) -> None:
    [act] = draft.acts("attack")[:1]
    require(has("all (?:of )?your bonuses", draft.text))
    draft.put(draft.focus[0], replace(act, when=(*act.when, Condition("has bonus"))))


@clause(rf"add all (?:of )?your bonuses to (?:it|{_THIS_ATTACK}), destroying them")
@clause(
    rf"destroy all (?:of )?your bonuses, adding (?:each of )?them to {_THIS_ATTACK}(?: first)?"
    r"(?:, even if they are exclusive)?"
)
def _with_every_bonus(draft: Draft, found: Found) -> None:
    draft.recall("attack")
    draft.amend(with_every_bonus=True)


# One action spread over several dice: `your Max die against one target and your Mid die against another`.
_SLOT = (
    r"(?:(?:one|another|a different|a second|a third|the other|the second|the third|any|each other|all other)"
    r"(?: (?:bonus|penalty))?(?: for (?:one|another))?(?: (?:targets?|ally|hero))?|the rest|the others)"
)
_LEG = rf"(?:{POOL} (?:against|to|for|on) {_SLOT}|{_SLOT} (?:using |with )?{POOL})"
_LEGS = rf"(?P<legs>{_LEG}(?:{AND}{_LEG}){{1,2}})"


@detail(rf"(?:: )?(?:using |applying |with |to create |against )?{_LEGS}")
@clause(rf"(?:use|apply|create|make|hit) {_LEGS}")
def _spread(draft: Draft, found: Found) -> None:
    [act] = draft.acts("attack", "hinder", "boost")[:1]
    require(len(draft.focus) == 1 and act.target.who in ("open", "chosen", "self"))
    first, *others = re.findall(_LEG, found["legs"], re.I)
    require(act.target.most in (None, 1 + len(others)) or act.target.who != "chosen")
    # `One bonus and another` may well go to the same hero.
    apart = not has("bonus|penalty", first) or has("ally|hero|target", first)
    require(not apart or act.target != SELF)
    one = (
        replace(act.target, who="chosen", most=1, other=has("second|another|different", first))
        if apart
        else act.target
    )
    draft.amend(amount=draft.amount(_pool_in(first)), target=one)
    focus = draft.focus
    for leg in others:
        most = None if has("each|all|rest|others", leg) else 1
        target = replace(one, most=most, other=apart and not has("any", leg))
        when = tuple(condition for condition in act.when if condition not in draft.scope)
        draft.add(replace(act, amount=draft.amount(_pool_in(leg)), target=target, when=when, variants=()))
        focus += draft.focus
    draft.focus, draft.aimed = focus, True


_SHARE = rf"{POOL} (?:for|on) the {BASIC}"


@clause(rf"use (?P<shares>{_SHARE}(?:{AND}{_SHARE}){{1,2}})")
def _a_die_for_each_action(draft: Draft, found: Found) -> None:
    for share in re.findall(_SHARE, found["shares"], re.I):
        draft.recall(*actions_in(share))
        draft.amend(amount=draft.amount(_pool_in(share)))


def _pool_in(leg: str) -> str:
    return "+".join(re.findall(r"\b(?:max|mid|min)\b", leg, re.I))


@clause(rf"choose three basic actions|use (?P<trait>{TRAIT}) in your pool")
@clause(rf"^roll (?:using )?(?!the |your )(?P<trait>(?=\[|(?-i:[A-Z])){TRAIT})(?<! dice)(?<! die)$")
def _announce(draft: Draft, found: Found) -> None:
    require(not draft.effects and (found["trait"] or has("a third action", draft.text)))
    if found["trait"]:
        draft.use_trait(found["trait"])


@clause(r"take one action|a (?:different|third) action")
def _one_of_several_actions(draft: Draft, found: Found) -> None:
    require(has("take", found[0]) or draft.acts("basic"))
    draft.begin(Act("basic", different=True))


@detail(
    r"(?:against|for) (?:all|each|every|any) attacks?(?: (?:made )?(?:against|on) (?P<you>you|yourself))?"
    r"(?: (?:made )?(?:by|from) (?:(?P<target>that target)|(?P<others>all other targets|"
    r"targets other than that target)))?"
)
def _against_all_attacks(draft: Draft, found: Found) -> None:
    acts = draft.acts("defend")
    require(draft.aimed or not (found["target"] or found["others"]))
    draft.amend(
        lasting=True, against="target" if found["target"] else "others" if found["others"] else "anyone"
    )
    if found["you"]:
        require(acts[0].target.who in ("open", "self"))
        draft.amend(target=SELF)


@clause(
    r"(?:this|that|the) defen(?:d|se) (?:lasts|applies|works)(?= (?:against|for) (?:all|each|every)| until)"
)
def _that_defend(draft: Draft, found: Found) -> None:
    draft.recall("defend")


@detail(r"against the next attack(?: (?:made )?(?:against|on) (?:you|them))?")
def _against_the_next_attack(draft: Draft, found: Found) -> None:
    """As every Defend is."""
    draft.acts("defend")
    if has("you", found[0]):
        require(draft.acts()[0].target.who in ("open", "self"))
        draft.amend(target=SELF)


@detail(NEXT_TURN)
def _until_next_turn(draft: Draft, found: Found) -> None:
    draft.acts("defend", "boost", "hinder")
    draft.amend(lasting=True)


@detail(r"against (?:(?:that|the|this) (?:damage|attack)|it)")
def _against_that_attack(draft: Draft, found: Found) -> None:
    require(draft.acts("defend") and draft.is_set_off_by(*HITS))


_IGNORED: dict[Ignored, str] = {
    "penalties": rf"ignores? (?:all|any) penalties(?: on {_THIS_ATTACK})?",
    "defends": r"ignores? (?:all|any) defends?(?: actions)?|cannot be defended(?: against)?",
    "reactions": r"cannot be (?:affected by reactions|reacted to)",
}


@clause(rf"(?:(?:it|{_THIS_ATTACK}) )?(?:{'|'.join(_IGNORED.values())})")
@clause(rf"(?:that|the) target cannot (?P<both>defend or use reactions) against {_THIS_ATTACK}")
def _ignoring(draft: Draft, found: Found) -> None:
    draft.recall("attack")
    ignored: tuple[Ignored, ...] = tuple(what for what, words in _IGNORED.items() if has(words, found[0]))
    act = draft.acts()[0]
    so_far = [
        *act.ignores,
        *(
            what
            for variant in act.variants
            if variant.when == draft.scope
            for what in variant.changes.get("ignores", ())
        ),
    ]
    draft.amend(ignores=tuple(dict.fromkeys((*so_far, *(ignored or ("defends", "reactions"))))))


@clause(rf"(?:(?:the|this|that) damage|{_THIS_ATTACK}(?:'s damage)?) (?:is|deals) irreducible(?: damage)?")
@clause(rf"(?:(?:the|this|that) damage|{_THIS_ATTACK}'s damage) (?:cannot|can't) be reduced")
def _irreducible(draft: Draft, found: Found) -> None:
    draft.recall("attack", "damage")
    draft.amend(irreducible=True)
