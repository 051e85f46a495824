"""A reading in plain words, so that its owner can check it."""

from longbox_rules.core.refusal import listed
from longbox_rules.sentinel.reader.effects import (
    Act,
    AlterMods,
    Amount,
    AnyEffect,
    Bar,
    ChangeForm,
    Changes,
    Condition,
    Increase,
    MakeMinions,
    Move,
    Plain,
    Reading,
    Redirect,
    Reduction,
    Side,
    TakeTwist,
    Target,
    Trigger,
)
from longbox_rules.sentinel.sheet import BASIC_ACTIONS

_AMOUNTS = {
    "damage": "the damage",
    "pair": "the doubled number",
    "blow": "that Attack's total",
    "dealt": "the damage dealt",
    "prevented": "the damage prevented",
    "save": "that minion's save",
    "removed": "the removed mod's size",
    "targets": "the number of targets",
    "bonuses": "your number of bonuses",
    "minions": "your number of minions",
    "allies": "your number of nearby allies, minions aside",
    "heroes": "the number of heroes",
}
_SINGLES = {"own": "your die", "minion": "that minion's die"}
_NOUNS: dict[Side, tuple[str, str]] = {
    "any": ("target", "targets"),
    "ally": ("ally", "allies"),
    "foe": ("opponent", "opponents"),
    "hero": ("hero", "heroes"),
    "villain": ("villain", "villains"),
    "own minion": ("minion of yours", "minions of yours"),
    "environment": ("environment target", "environment targets"),
}
_PRONOUNS = {"self": "yourself", "actor": "whoever did it", "object": "its target", "next": "the next hero"}
_TESTS = {
    "doubles": "doubles",
    "rolled a one": "a die shows 1",
    "zone": "you are in {}",
    "scene zone": "the scene is in {}",
    "full health": "you are at full Health",
    "hero in zone": "a hero's Health is in {}",
    "has bonus": "you have a bonus",
    "has penalty": "you have a penalty",
    "only minion": "you have just one minion",
    "has ally": "you have an ally nearby",
    "target zone": "they are in {}",
    "target has penalty": "they have a penalty",
    "target has your penalty": "they have a penalty from you",
    "target is a minion": "they are a minion",
    "dealt damage": "it deals damage",
    "target damaged": "they take damage",
    "target survived": "they are still standing",
    "target changed zone": "their zone changes",
    "target has acted": "they have acted",
    "target was yours": "you attacked or hindered them last turn",
    "hero is next": "another hero goes next",
    "succeeded": "it succeeds",
    "negated": "no damage gets through",
    "would be out": "it would take you Out",
    "would change zone": "it would change your zone",
}
_PLAIN = {
    "hero_points": "every hero gains a hero point",
    "acts_next": "that target goes next",
    "advance_scene": "advance the scene tracker",
    "reroll": "reroll that pool",
    "reroll_min": "reroll the Min die",
    "negate": "ignore the damage",
    "reroll_ones": "reroll each 1 once",
}
_VERBS = {
    "basic": "a basic action",
    "damage": "damage to",
    "lose": "Health lost by",
    "recover": "Recover for",
}
_EVENTS = {
    "attack": "{by} attacks {on}",
    "damage": "{by} damages {on}",
    "hinder": "{by} hinders {on}",
    "roll": "{by} rolls a pool",
    "defeat": "{by} defeats {on}",
    "zone change": "your own zone changes",
    "turn start": "your turn starts",
    "turn end": "{by} ends a turn",
    "twist": "{by} takes a twist",
    "arrival": "{by} enters the scene",
    "called": "you say so",
}


def account(reading: Reading) -> str:
    if not reading.effects:
        rolled = f" Rolls {reading.trait}." if reading.trait else ""
        return f"Left to the table.{rolled}" if reading.by_hand else "No text."
    lead = [f"Once per {reading.limit}."] if reading.limit else []
    lead += [f"With {reading.trait}:"] if reading.trait else []
    lead += [f"When {' or '.join(map(trigger_words, reading.triggers))}:"] if reading.triggers else []
    body = "; ".join(
        _governed(reading, effect.when) + effect_words(effect, reading) for effect in reading.effects
    )
    lines = [*lead, f"{body if lead and lead[-1].endswith(':') else body[0].upper() + body[1:]}."]
    if reading.repeat_cost is not None:
        lines.append(f"Each further use in a round costs {reading.repeat_cost} Health.")
    if reading.by_hand:
        lines.append(f"Left to the table: “{' '.join(reading.by_hand)}”")
    return " ".join(lines)


def option_words(reading: Reading, choice: int, option: int) -> str:
    """What taking one option of a choice does."""
    taken = Condition("option", choice=choice, option=option)
    words = []
    for effect in reading.effects:
        if taken in effect.when:
            words.append(effect_words(effect))
        elif isinstance(effect, Act):
            words += [_changes(variant.changes) for variant in effect.variants if taken in variant.when]
    text = " and ".join(words).replace(",", " &")  # a comma would make it two answers
    return text[:1].upper() + text[1:]


def effect_words(effect: AnyEffect, reading: Reading | None = None) -> str:
    """One effect; given its reading, with its variants too."""
    match effect:
        case Act():
            variants = effect.variants if reading else ()
            return _act(effect) + "".join(
                f" ({_governed(reading, each.when)}{_changes(each.changes)})" for each in variants if reading
            )
        case AlterMods():
            plural = {"bonus": "bonuses", "penalty": "penalties", "mod": "mods"}[effect.sort]
            mods = f"all {plural}" if effect.every else f"a {effect.sort}"
            size = f" of size {effect.size}" if effect.size else ""
            whose = (
                "in the scene"
                if effect.target == Target("all", most=None)
                else f"on {target_words(effect.target)}"
            )
            return f"{'remove' if effect.action == 'remove_mods' else 'reverse'} {mods}{size} {whose}"
        case MakeMinions():
            return _minions(effect)
        case ChangeForm():
            return "change form" if effect.to == "any" else "return to your base form"
        case TakeTwist():
            return f"take a {effect.severity} twist"
        case Move():
            return f"move {target_words(effect.target)}"
        case Redirect():
            return f"redirect the Attack to {target_words(effect.target)}"
        case Reduction():
            sorts = f" (all of it counts as {effect.of})" if effect.of else ""
            return f"reduce damage by {amount_words(effect.amount)}{sorts}"
        case Increase():
            amount = (
                f"{effect.amount.number:+}" if effect.amount.number else f"add {amount_words(effect.amount)}"
            )
            return f"{amount} to each {effect.what.title() if effect.what in BASIC_ACTIONS else effect.what}"
        case Bar():
            return f"you cannot {listed(map(str.title, effect.actions), 'or')}"
        case Plain():
            return _PLAIN[effect.action]


def amount_words(amount: Amount) -> str:
    dice = "+".join(map(str.title, amount.dice))
    match amount.source:
        case "pool":
            return dice
        case "trigger":
            return f"that roll's {dice}"
        case "single":
            return _SINGLES.get(amount.die, f"one {amount.die} die")
        case "number":
            return str(amount.number)
        case "size":
            return f"size {amount.number}"
        case _:
            return _AMOUNTS[amount.source]


def target_words(target: Target) -> str:
    if target.who in _PRONOUNS:
        return _PRONOUNS[target.who]
    you = "you and " if target.with_self and target.who != "chosen" else "you or " if target.with_self else ""
    if target.who == "same" and not target.damaged:
        return you + ("that target" if target.most else "those targets")
    if target.who in ("open", "among", "named"):
        return {"open": "", "among": "one of those targets", "named": target.name}[target.who]
    one, many = _NOUNS[target.side]
    if target.kinds and target.side != "own minion":
        side = "" if target.side == "any" else f"{target.side} "
        one, many = side + " or ".join(target.kinds), side + " or ".join(f"{kind}s" for kind in target.kinds)
    if target.damaged:
        return f"the {many} damaged"
    count = "all" if target.who == "all" else {None: "any", 1: "one"}.get(target.most, f"up to {target.most}")
    words = [count, "other" * target.other, "nearby" * target.nearby, one if target.most == 1 else many]
    return you + " ".join(filter(None, words)) + (f" in {_zones(target.zones)}" if target.zones else "")


def trigger_words(trigger: Trigger) -> str:
    on = _party(trigger.on) if trigger.on != "any" or not trigger.kinds else f"a {' or '.join(trigger.kinds)}"
    words = _EVENTS[trigger.event].format(by=_party(trigger.by), on=on)
    if trigger.by == "self" and words.startswith("you "):
        _, verb, rest = words.split(" ", 2)
        words = f"you {verb.removesuffix('s')} {rest}"
    words += f" in {_zones(trigger.zones)}" if trigger.zones else ""
    words += f" using {trigger.trait}" if trigger.trait else ""
    words += "".join(f" and {_test(condition)}" for condition in trigger.when)
    return words + (f" (your call: {trigger.fiction})" if trigger.fiction else "")


def _party(side: Side) -> str:
    if side in ("self", "any"):
        return "you" if side == "self" else "anyone"
    noun = _NOUNS[side][0]
    return f"{'an' if noun[0] in 'aeo' else 'a'} {noun}"


def _act(act: Act) -> str:
    verb = "a different basic action" if act.different else _VERBS.get(act.action, act.action.title())
    if act.target.who == "self" and act.action in ("recover", "damage", "lose"):
        named = {"recover": "Recover", "damage": "take damage", "lose": "lose Health"}[act.action]
    else:
        named = f"{verb} {target_words(act.target) or ('a target' if act.action == 'damage' else '')}".strip()
    details = _changes(
        Changes(
            amount=act.amount,
            persistent=act.persistent,
            exclusive=act.exclusive,
            lasting=act.lasting,
            only=act.only,
            against=act.against,
            larger=act.larger,
            irreducible=act.irreducible,
            ignores=act.ignores,
            with_bonus=act.with_bonus,
            with_every_bonus=act.with_every_bonus,
        )
        | (Changes(plus=act.plus) if act.plus else Changes())
    )
    return f"{named} [{details}]" + (f" (your call: {act.situation})" if act.situation else "")


def _changes(changes: Changes) -> str:
    against = {"target": "against that target only", "others": "against all but that target"}
    words = [
        amount_words(changes["amount"]) if "amount" in changes else "",
        f"plus {amount_words(changes['plus'])}" if "plus" in changes else "",
        target_words(changes["target"]) if "target" in changes else "",
        "with that bonus" * changes.get("with_bonus", False),
        "spending every bonus" * changes.get("with_every_bonus", False),
        f"{changes['larger']} larger" if changes.get("larger") else "",
        "persistent" * changes.get("persistent", False),
        "exclusive" * changes.get("exclusive", False),
        "every time until your next turn" * changes.get("lasting", False),
        f"for {listed(map(str.title, changes['only']))} only" if changes.get("only") else "",
        against.get(changes.get("against", ""), ""),
        "irreducible" * changes.get("irreducible", False),
        f"ignoring {listed(changes['ignores'])}" if changes.get("ignores") else "",
    ]
    return ", ".join(filter(None, words))


def _minions(made: MakeMinions) -> str:
    dice = "+".join(map(str.title, made.dice))
    sizes = {
        "chart": f"sized by {dice} on the minion chart",
        "die": f"the size of the {dice} die",
        "status": "one size below your status die" if made.smaller else "the size of your status die",
        "ask": "of a size that you pick",
    }
    size = f"d{made.size}" if isinstance(made.size, int) else sizes[made.size]
    return f"create {made.name or made.kind + 's'} [{amount_words(made.count)}, {size}]"


def _governed(reading: Reading, conditions: tuple[Condition, ...]) -> str:
    words = []
    for condition in conditions:
        if condition.test != "option":
            words.append(
                f"{'unless' if condition.negated and not condition.alternative else 'if'} "
                f"{_test(condition, bare=True)}: "
            )
        elif reading.choices[condition.choice].options == 1:
            words.append("if you wish: ")
        else:
            words.append(f"option {condition.option + 1}: ")
    return "".join(words)


def _test(condition: Condition, bare: bool = False) -> str:
    words = _TESTS[condition.test].format(_zones(condition.zones))
    if condition.negated and (condition.alternative or not bare):
        words = f"not ({words})"
    return f"{words} or {_test(condition.alternative)}" if condition.alternative else words


def _zones(zones: tuple[str, ...]) -> str:
    return " or ".join(map(str.title, zones))
