"""What sets off a reaction, and the clauses that only a reaction can have."""

from longbox_rules.sentinel.reader.draft import HITS, Draft
from longbox_rules.sentinel.reader.effects import (
    SELF,
    Act,
    Amount,
    Condition,
    Happening,
    Plain,
    Redirect,
    Side,
    Trigger,
)
from longbox_rules.sentinel.reader.grammar import Found, clause, has, phrase, require, whole
from longbox_rules.sentinel.reader.story import RULES_TALK
from longbox_rules.sentinel.reader.targets import TARGET, kinds_in, side_in
from longbox_rules.sentinel.reader.terms import (
    BASIC,
    NUMBER,
    TRAIT,
    YOU,
    ZONE_LIST,
    number,
    trait_in,
    zones_in,
)

_SOMEONE = (
    r"(?:you|someone|anyone|(?:an?|another|any|one|one of your) (?:(?:nearby|close|other|new|allied) ){0,2}"
    r"(?:ally|allies|hero|opponent|enemy|foe|villain|minions?|lieutenant|target|character)\b"
    rf"(?: (?:that )?you can see| near you| in (?:this|the) scene)?(?: in {ZONE_LIST})?)"
)
_BY, _ON = rf"(?P<by>{_SOMEONE})", rf"(?P<on>{_SOMEONE})"
_IS = r"(?:is|are|would be|gets?)"
_HOW = r"(?P<fiction> (?:at|in|with|from|by|while|during) [^,]{1,70}?)?"
_PENALISED = r"(?P<penalty> with a penalty(?: you created| from you)?)?"
_SOURCE = rf"(?: by {_BY}{_PENALISED})?{_HOW}"
_LETHAL = r"(?:go|drop|be reduced) to (?:0|zero) health|be knocked out"

_TRIGGERS: list[tuple[Happening, str]] = [
    ("attack", rf"(?:{_ON} {_IS} )?(?:attacked|hit (?:with|by) an attack){_SOURCE}"),
    ("attack", (
        rf"{_BY} (?:would )?(?:attacks?|mak(?:es?|ing) an attack(?: action)?)(?: {_ON})?"
        rf"(?: with an action| on your turn)?{_HOW}"
    )),
    ("damage", rf"(?:{_ON} {_IS} )?(?:attacked and )?(?:damaged|dealt damage){_SOURCE}"),
    ("damage", (
        rf"{_ON} (?:would )?takes? (?P<sort>[\w/\[\]]+ )?damage"
        rf"(?P<zone> that would change your zone)?{_HOW}"
    )),
    ("damage", rf"{_ON} would (?P<lethal>{_LETHAL})"),
    ("hinder", rf"(?:{_ON} {_IS} )?hindered{_SOURCE}"),
    ("hinder", rf"{_BY} hinders {_ON}"),
    ("roll", (
        rf"(?:{_BY} rolls?|rolling)(?: (?:your|their|a) dice pool)?(?: (?:for|during|on) (?:the|your|"
        r"their) turn)?"
    )),
    ("roll", rf"{_BY} rolls? a (?P<one>1) on (?:one of their dice|a die)(?: during their turn)?"),
    ("roll", rf"(?:{_BY} take|taking) (?:any|an) action using (?P<trait>{TRAIT})"),
    ("defeat", (
        rf"{_BY} (?:defeat|eliminate|destroy|knock out)s? {_ON}(?: with an attack(?: using "
        rf"(?P<trait>{TRAIT}))?)?"
    )),
    ("defeat", rf"{_ON} is (?:defeated|destroyed|knocked out)"),
    ("zone change", (
        r"your (?:personal|health) zone changes|you changes? (?:your )?(?:personal|"
        r"health) zones?"
    )),
    ("turn end", rf"{_BY} ends their turn{_HOW.replace('at|', 'near|next|close|at|')}"),
    ("twist", rf"{_BY} (?:invokes|takes) a twist"),
    ("arrival", rf"{_BY} enters the scene(?P<fiction> close to you| near you| nearby)?"),
]  # fmt: skip


@phrase("trigger", r"^(?:when(?:ever)?|after|if(?! you do\b| not\b)) (?P<words>[^,]{1,160}),")
@phrase("trigger", r"(?<=issue, |scene, )(?:when|if) (?P<words>[^,]{1,160}),")
def _trigger(draft: Draft, found: Found) -> None:
    words = found["words"]
    for event, pattern in _TRIGGERS:
        if parts := whole(pattern, words):
            set_off(draft, _trigger_from(event, parts))
            return
    require(
        draft.type == "R" and not has(rf"{RULES_TALK}|{BASIC}\w*|bonus\w*|penalt\w+|zones?|turn|would", words)
    )
    set_off(draft, Trigger("called", fiction=words))


@phrase("trigger", r"^at the (?P<end>start|beginning|end) of (?:each of )?your turns?,?")
def _on_your_turn(draft: Draft, found: Found) -> None:
    set_off(draft, Trigger("turn end" if has("end", found["end"]) else "turn start", by="self"))


def set_off(draft: Draft, *triggers: Trigger) -> None:
    require(draft.type != "A" and not draft.triggers and not draft.effects and not draft.scope)
    draft.triggers = triggers
    draft.that = Amount("damage") if draft.is_set_off_by(*HITS) else None
    draft.optional |= any(trigger.fiction for trigger in triggers)


def _trigger_from(event: Happening, found: Found) -> Trigger:
    words = {name: text for name, text in found.groupdict().items() if text}
    require(not has(rf"{RULES_TALK}|bonus\w*|penalt\w+|zones?|doubles|and", words.get("fiction")))
    require(not zones_in(words.get("by")) and not kinds_in(words.get("by", "")))
    # `When Attacked` is about you, as is `after rolling`.
    is_passive = event in (*HITS, "hinder") and not found.re.pattern.startswith(_BY)
    by = _side(words.get("by"), "any" if is_passive or event == "defeat" else "self")
    on = _side(words.get("on"), "self" if is_passive else "any")
    tests = {
        "penalty": Condition(
            "target has your penalty" if has("you", words.get("penalty")) else "target has penalty"
        ),
        "one": Condition("rolled a one"),
        "lethal": Condition("would be out"),
        "zone": Condition("would change zone"),
    }
    fiction = [words.get("sort", "") and f"{words['sort']}damage", words.get("fiction", "").strip()]
    if has("nearby|close|see|near", f"{words.get('by')} {words.get('on')}"):
        fiction.append("nearby")
    return Trigger(
        event,
        by,
        on,
        kinds=kinds_in(words.get("on", "")),
        zones=zones_in(words.get("on")),
        when=tuple(condition for name, condition in tests.items() if name in words),
        trait=trait_in(words["trait"]) if "trait" in words else "",
        fiction=", ".join(filter(None, fiction)).replace("[", "").replace("]", ""),
    )


def _side(words: str | None, default: Side) -> Side:
    if not words or words.lower() == "you":
        return "self" if words else default
    return "ally" if has("(?:an)?other (?:nearby )?hero", words) else side_in(words)


@clause(r"^(?:you may )?defend against an attack(?P<only> against only you)?")
@clause(r"^defend(?: by(?= rolling))")
def _defend_unprompted(draft: Draft, found: Found) -> None:
    """A reaction that names no trigger, but can only have one."""
    if draft.type != "A":
        set_off(
            draft, Trigger("attack", on="self", fiction="against only you" if has("only", found[0]) else "")
        )
    require(draft.type != "A" or not has("against", found[0]))
    draft.begin(Act("defend"))


@clause(rf"{YOU}becomes? the target of (?:that|the) attack(?: instead)?")
@clause(rf"{YOU}takes? (?:that|the) (?:damage|attack|hit) (?:yourself )?(?:instead|for them|in their place)")
@clause(
    rf"{YOU}redirects? (?:(?:the|that|(?P<any>an)) attack|it|that damage) to (?P<target>{TARGET})"
    r"(?: instead)?"
)
def _redirect(draft: Draft, found: Found) -> None:
    words = found.groupdict()
    if words.get("any") and not draft.triggers:
        set_off(draft, Trigger("attack", on="self"))
    require(draft.is_set_off_by(*HITS) and not any(effect.action == "defend" for effect in draft.effects))
    target = draft.target(words["target"], "damage") if words.get("target") else SELF
    require(target.most == 1)
    draft.add(Redirect(target))


@clause(
    rf"{YOU}(?:instead )?(?:(?:ignore|prevent)s? (?:that|their|the) damage(?: completely)?|reduces? "
    r"(?:that|the) damage to (?:0|zero))"
)
def _negate(draft: Draft, found: Found) -> None:
    require(draft.is_set_off_by(*HITS))
    draft.add(Plain("negate"))


_AGGRESSOR = (
    r"(?:the|a) dice pool of (?:someone|an? (?:target|hero|enemy|opponent))"
    r"(?: (?:that|who) is)? attacking or hindering you"
)
_POOL = (
    rf"{_AGGRESSOR}|(?:(?:your|their|the|that)(?: entire| whole)?(?: dice)? pool(?: on your turn)?|"
    rf"an ally's dice pool)(?: or {_AGGRESSOR})?"
)


@clause(
    rf"(?:to |you )?(?:have the attacker |(?P<ally>one (?:nearby )?ally may) )?re-?rolls? (?P<pool>{_POOL})"
)
def _reroll(draft: Draft, found: Found) -> None:
    pool = found["pool"]
    if not draft.triggers:
        triggers = [Trigger("roll", by="self")] if has("^your", pool) else []
        if found["ally"] or has("ally's", pool):
            triggers.append(
                Trigger("roll", by="ally", fiction="nearby" if has("nearby", found["ally"]) else "")
            )
        if has("attacking", pool):
            triggers += [Trigger("attack", on="self"), Trigger("hinder", on="self")]
        require(triggers and draft.type != "A")
        draft.triggers = tuple(triggers)
    else:
        is_own = draft.triggers[0].by == "self"
        require(draft.is_set_off_by("roll", "attack", "hinder") and is_own == has("^your", pool))
    draft.add(Plain("reroll"))


@clause(r"re-?roll your min die(?: before determining effects)?")
def _reroll_min(draft: Draft, found: Found) -> None:
    require(draft.is_set_off_by("roll") and draft.triggers[0].by == "self")
    draft.add(Plain("reroll_min"))


@clause(
    r"you may use this reaction (?:any number of times|more than once) (?:in )?(?:a|per|"
    r"each) round by taking "
    rf"(?P<cost>{NUMBER}) irreducible damage (?:for )?each time (?:past|after) the first"
)
def _repeatable(draft: Draft, found: Found) -> None:
    require(draft.type == "R")
    draft.repeat_cost = number(found["cost"])
