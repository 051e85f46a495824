"""The basic actions, Recover and damage, with all that can be so of one."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.dice.spreads import AmendAttacks
from longbox_rules.sentinel.effects.kinds import Rider, Value
from longbox_rules.sentinel.effects.mods.riders import ForTheSameAction, WithABonus
from longbox_rules.sentinel.effects.riders import (
    AgainstAttackers,
    Exclusive,
    Ignoring,
    InSituation,
    Irreducible,
    Larger,
    OfSize,
    OnlyFor,
    Persistent,
    Plus,
    Provided,
    UntilNextTurn,
)
from longbox_rules.sentinel.effects.scene.challenges import AgainstAChallenge
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Actor, Those
from longbox_rules.sentinel.effects.standing.damage import OfType
from longbox_rules.sentinel.effects.standing.recovery import SharedDefends
from longbox_rules.sentinel.effects.standing.spans import Expiring
from longbox_rules.sentinel.effects.values import (
    MID,
    Depending,
    Number,
    PoolDice,
    SingleDie,
    Sum,
    TriggerDice,
)
from longbox_rules.sentinel.writer.english import Unwritable, always, english
from longbox_rules.sentinel.writer.phrases.people import subject, verb

_IGNORED = {
    "penalties": "it ignores any penalties",
    "defends": "it ignores any Defends",
    "reduction": "it ignores any damage reduction",
    "reactions": "it cannot be reacted to",
}

always(UntilNextTurn, " until your next turn")


@english.register
def _act(node: Act) -> str:
    amount = node.amount
    if amount is None:
        raise Unwritable(repr(node))
    if provided := [each for each in node.riders if isinstance(each, Provided)]:
        plain = english(replace(node, riders=tuple(each for each in node.riders if each not in provided)))
        return ". ".join([plain, *map(english, provided)])
    if isinstance(amount, Depending):
        usual = english(replace(node, amount=amount.otherwise))
        return f"{usual}; if {english(amount.condition)}, use {english(amount.then)} instead"
    if node.action in ("damage", "lose", "recover"):
        return _health(node, amount)
    if isinstance(amount, OfSize):
        sort = "bonus" if node.action == "boost" else "penalty"
        gets = f"{subject(node.target)} {verb(node.target, 'get')}"
        return f"{gets} a {sort} equal to {english(amount)}{_riders(list(node.riders))}"
    if ForTheSameAction() in node.riders:
        return (
            f"{english(node.target)} who takes the same action on the same target"
            f" gets a bonus from {english(amount)}"
        )
    basic = f"take a {'different ' * node.different}basic action"
    return act_words(node, basic if node.action == "basic" else node.action.title())


def act_words(node: Act, doing: str) -> str:
    """A basic action, after these words for its verb."""
    amount = node.amount or MID
    situations = [each for each in node.riders if isinstance(each, InSituation)]
    words = [doing]
    words += [english(node.target)] if node.target != UNSTATED else []
    words += [each.text for each in situations]
    words += [
        "with" if isinstance(amount, PoolDice | SingleDie | TriggerDice | Sum) else "for",
        english(amount),
    ]
    return " ".join(words) + _riders([each for each in node.riders if each not in situations])


def _riders(riders: list[Rider]) -> str:
    """Each rider's wording begins with whatever joins it to the action."""
    text = "".join(map(english, sorted(riders, key=lambda each: not isinstance(each, AgainstAttackers))))
    return text.replace("persistent, making it exclusive", "persistent and exclusive")


def _health(node: Act, amount: Value) -> str:
    who = node.target
    what = "Health" if node.action != "damage" else "irreducible " * (Irreducible() in node.riders) + "damage"
    if node.action == "damage" and who != ME and not isinstance(who, Those | Actor):
        return f"deal {what} equal to {english(amount)} to {english(who)}"
    much = f"{amount.number} {what}" if isinstance(amount, Number) else f"{what} equal to {english(amount)}"
    does = {"damage": "take", "lose": "lose", "recover": "Recover"}[node.action]
    return f"{does} {much}" if who == ME else f"{subject(who)} {verb(who, does)} {much}"


always(Persistent, ", making it persistent")
always(Exclusive, ", making it exclusive")
always(WithABonus, ", using a different bonus")
always(Irreducible, "; the damage is irreducible")


always(SharedDefends, "; if one target Defends, that Defend counts for both")
always(AgainstAChallenge, " against a challenge")


@english.register
def _against_attackers(node: AgainstAttackers) -> str:
    return f" against all Attacks by {english(node.who) if node.only else 'all other targets'}"


@english.register
def _provided(node: Provided) -> str:
    [rider] = node.riders
    then = (
        f"add {english(rider.amount)} to that Attack"
        if isinstance(rider, Plus)
        else english(rider).lstrip("; ")
    )
    return f"If {english(node.condition)}, {then}"


@english.register
def _ignoring(node: Ignoring) -> str:
    return f"; {_IGNORED[node.what]}"


@english.register
def _only_for(node: OnlyFor) -> str:
    return f" to their next {' or '.join(action.title() for action in node.actions)}"


@english.register
def _plus(node: Plus) -> str:
    return f", with a bonus equal to {english(node.amount)}"


@english.register
def _larger(node: Larger) -> str:
    return f"; increase that mod by {english(node.amount)}"


@english.register
def _of_type(node: OfType) -> str:
    return f"; damage dealt with that bonus is {node.damage_type}"


@english.register
def _expiring(node: Expiring) -> str:
    span = english(node.span)
    return f" {span}" if node.every_time else f"; that bonus must be spent {span.replace('until', 'by')}"


@english.register
def _amend_attacks(node: AmendAttacks) -> str:
    [more] = node.riders
    if not isinstance(more, Plus):
        raise Unwritable(repr(node))
    amount, each, counted = english(more.amount).partition(" for each ")
    return f"add {amount} to that Attack{each}{counted}"
