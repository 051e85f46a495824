"""Attaching what a later phrase says to the earlier effect that it is about."""

from collections.abc import Iterable
from dataclasses import fields, replace
from functools import partial, reduce
from itertools import takewhile

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import ALWAYS, Not
from longbox_rules.sentinel.effects.filters import Other, all_of
from longbox_rules.sentinel.effects.flow import Choose, If, May, Together
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.riders import InSituation, Provided
from longbox_rules.sentinel.effects.scene.challenges import SetChallenge
from longbox_rules.sentinel.effects.scene.later import Later
from longbox_rules.sentinel.effects.scene.story import OnlyIf
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Both, Every, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.removal import Removable
from longbox_rules.sentinel.effects.standing.spans import NextTime
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import MID, Depending, PoolDice, SizeByChart
from longbox_rules.sentinel.reader.markers import (
    Alternative,
    Amend,
    Gap,
    IfYouDo,
    Implying,
    Instead,
    InTurn,
    Note,
    OnAFailedSave,
    OnlyTheNext,
    Otherwise,
    Revise,
    Sequel,
    Shares,
    ThatAmount,
    Using,
)
from longbox_rules.sentinel.reader.parser import Unread, require


def attached(effects: Iterable[Effect], earlier: Effects = ()) -> Effects:
    """The effects after the earlier ones, with each marker worked into what it is about."""
    return reduce(_attach, one_by_one(effects), earlier)


def one_by_one(effects: Iterable[Effect]) -> list[Effect]:
    return [part for each in effects for part in (each.effects if isinstance(each, Sequel) else [each])]


def _attach(earlier: Effects, effect: Effect) -> Effects:
    last = earlier[-1] if earlier else None
    if (
        isinstance(effect, Whenever)
        and effect.triggers
        and all(each.when == OnlyTheNext() for each in effect.triggers)
    ):
        once = tuple(replace(each, when=ALWAYS) for each in effect.triggers)
        effect = Lasting(NextTime(), (replace(effect, triggers=once),))
    if isinstance(last, Whenever) and isinstance(effect, OnAFailedSave):
        require(all(each.event == "save made" for each in last.triggers))
        effect = Whenever(tuple(replace(each, event="save failed") for each in last.triggers), effect.effects)
    if isinstance(last, Whenever) and effect.find(ThatAmount):
        effect = within(last, effect)
    if isinstance(last, Whenever) and not (effect.is_standing() or isinstance(effect, Note | Gap)):
        return (*earlier[:-1], replace(last, effects=_attach(last.effects, effect)))
    if isinstance(last, Later) and not isinstance(effect, Later | SetChallenge | Note | Gap):
        return (*earlier[:-1], replace(last, effects=_attach(last.effects, effect)))
    match effect:
        case Amend(amount=PoolDice() as dice) if last and last.find(SizeByChart) and not last.find(Act):
            return (*earlier[:-1], last.with_children(partial(_charted_with, dice)))
        case Amend():
            return _amend_earlier(earlier, effect)
        case Removable() if isinstance(last, Removable):
            return _revise_earlier(earlier, effect)
        case Revise():
            return _revise_earlier(earlier, effect.node)
        case SetChallenge(name="") if any(isinstance(each, SetChallenge) for each in earlier):
            return earlier  # its boxes have been given, and now it is described
        case Note() | SetChallenge():  # so that `this challenge` has its meaning throughout
            place = len(list(takewhile(lambda each: isinstance(each, Note | SetChallenge), earlier)))
            return (*earlier[:place], effect, *earlier[place:])
        case Effect() if effect.comes_first():
            return (effect, *earlier)
        case Whenever():
            own = attached(within(effect, each) for each in effect.effects)
            return (*earlier, replace(effect, effects=own))
        case Lasting() | Later():
            return (*earlier, replace(effect, effects=attached(effect.effects)))
        case If():
            return _attach_if(earlier, effect)
        case May():
            kept, (then, otherwise) = _branches(earlier, [effect.then, effect.otherwise])
            return (*kept, May(then, otherwise))
        case Choose():
            kept, options = _branches(earlier, effect.options)
            return (*kept, replace(effect, options=tuple(options)))
        case Alternative():
            places = [
                n for n, each in enumerate(earlier) if isinstance(each, Act) and each.action == effect.action
            ]
            require(places and not any(isinstance(each, Gap) for each in earlier))
            return (*earlier[: places[-1]], Choose((earlier[places[-1] :], attached(effect.effects))))
        case InTurn() if isinstance(last, Act):  # `the first` and `the second` are its targets
            shares = zip(effect.amounts, (Some(), Some(Other())), strict=True)
            return _amend_earlier(earlier, Amend(shares=tuple(shares)))
        case InTurn() if last:
            return (*earlier[:-1], in_turn(last, effect.amounts))
        case Otherwise(effects=(Amend(amount=PoolDice() as dice),)) if last and last.find(Depending):
            return (*earlier[:-1], last.with_children(partial(_otherwise_with, dice)))
        case Otherwise() if isinstance(last, If | May) and not last.otherwise:
            return (*earlier[:-1], replace(last, otherwise=attached(effect.effects)))
        case IfYouDo() if isinstance(last, May):
            return (*earlier[:-1], replace(last, then=attached(effect.effects, last.then)))
        case Act(action="recover", target=Those()) if isinstance(last, Act) and (
            last.action,
            last.amount,
        ) == ("recover", None):
            return (*earlier[:-1], replace(last, amount=effect.amount))  # `Heal an ally. They Recover…`
        case Act() | Together() if isinstance(last, Act) and _only_announces(last, effect.find(Act)):
            return (*earlier[:-1], amended(effect, Amend(riders=last.riders)))
    return (*earlier, effect)


def within(rule: Whenever, effect: Effect) -> Effect:
    """`Reduce the damage you take by 2` is a rule by itself, but after a `when` it is about that hit."""
    if isinstance(effect, May | If):
        return replace(effect, then=tuple(within(rule, each) for each in effect.then))
    answers_a_hit = all(each.event in ("attack", "damage") for each in rule.triggers)
    if answers_a_hit and isinstance(effect, Whenever) and effect.triggers == (Trigger("damage", on=ME),):
        return effect.effects[0] if len(effect.effects) == 1 else effect
    return effect


def in_turn(effect: Effect, amounts: tuple[Value, ...]) -> Effect:
    """Each of several actions, with its own amount."""
    acts = effect.find(Act)
    require(
        isinstance(effect, Together) and len(acts) == len(amounts) and not any(act.amount for act in acts)
    )
    return Together(tuple(replace(act, amount=amount) for act, amount in zip(acts, amounts, strict=True)))


def _otherwise_with(dice: PoolDice, node: Node) -> Node:
    if isinstance(node, Depending):
        require(node.otherwise == MID)
        return replace(node, otherwise=dice)
    return node.with_children(partial(_otherwise_with, dice))


def _charted_with(dice: PoolDice, node: Node) -> Node:
    """`Create a minion using Fire. Use your Min die.`"""
    return SizeByChart(dice) if node == SizeByChart(MID) else node.with_children(partial(_charted_with, dice))


def _only_announces(first: Act, then: list[Act]) -> bool:
    """`Attack using Fire. Attack one target with your Max die` is one Attack."""
    is_bare = (first.action, first.amount, first.target) == ("attack", None, UNSTATED)
    return is_bare and any(each.action == "attack" and each.target == Some() for each in then[:1])


def _attach_if(earlier: Effects, effect: If) -> Effects:
    if len(effect.then) == 1 and isinstance(instead := effect.then[0], Instead):
        # Only like replaces like, or it would be unclear how much is replaced.
        last = earlier[-1] if earlier else None
        is_alike = last and _kinds_of([last]) == _kinds_of(instead.effects)
        is_the_only_one = (
            last and all(isinstance(each, Note) for each in earlier[:-1]) and not isinstance(last, Note | Gap)
        )
        require((is_alike or is_the_only_one) and not effect.otherwise)
        return (*earlier[:-1], If(effect.condition, attached(instead.effects), earlier[-1:]))
    branches = []
    for condition, body in (effect.condition, effect.then), (Not(effect.condition), effect.otherwise):
        own: Effects = ()
        for each in one_by_one(body):
            if isinstance(each, Amend) and not any(
                _is_about(each, act) for node in own for act in node.find(Act)
            ):
                earlier = _amend_earlier(earlier, each, condition)
            else:
                own = _attach(own, each)
        branches.append(own)
    return (*earlier, If(effect.condition, *branches)) if any(branches) else earlier


def _kinds_of(effects: Iterable[Effect]) -> set[str]:
    nodes = (
        node
        for each in effects
        for node in each.walk()
        if isinstance(node, Effect) and not isinstance(node, Together | Implying)
    )
    return {node.action if isinstance(node, Act) else type(node).__name__ for node in nodes}


def _branches(earlier: Effects, options: Iterable[Effects]) -> tuple[Effects, list[Effects]]:
    """Where an option amends an earlier effect, the choice comes before that effect, and each has a copy."""
    whole = [attached(option, earlier) for option in options]
    shared = next(
        (place for place, each in enumerate(earlier) if any(option[place] != each for option in whole)),
        len(earlier),
    )
    return earlier[:shared], [option[shared:] for option in whole]


def _is_about(amend: Amend, act: Act) -> bool:
    if amend.about:
        return act.action in amend.about or (act.action == "basic" and amend.amount is not None)
    # Dice are for an action that has none yet, or whose own they replace. They are not for a price.
    return not (amend.amount or amend.shares) or act.amount is None or bool(act.amount.find(PoolDice))


def _amend_earlier(earlier: Effects, amend: Amend, condition: Condition | None = None) -> Effects:
    start = max((place + 1 for place, each in enumerate(earlier) if isinstance(each, Gap)), default=0)
    places = [
        place
        for place in range(start, len(earlier))
        if any(_is_about(amend, act) for act in earlier[place].find(Act))
    ]
    if amend.otherwise and not places and not start:
        return (*earlier, If(condition, (amend.otherwise,)) if condition else amend.otherwise)
    require(places)
    if amend.every and "damage" in amend.about:  # `that damage` is either what is dealt or what is paid
        is_paid = [all(act.target == ME for act in earlier[place].find(Act)) for place in places]
        places = [place for place, paid in zip(places, is_paid, strict=True) if paid == is_paid[-1]]
    places = places if amend.every else places[-1:]
    return tuple(
        amended(each, amend, condition) if place in places else each for place, each in enumerate(earlier)
    )


def amended(effect: Effect, amend: Amend, condition: Condition | None = None) -> Effect:
    """The effect with each action in it that the phrase can be about, changed."""

    acts = effect.find(Act)
    if isinstance(effect, Together) and amend.shares and len({act.action for act in acts}) == 1:
        # There are several already, so the dice are dealt among them.
        return in_turn(effect, tuple(dice for dice, _ in amend.shares))

    def change(node: Node) -> Node:
        if isinstance(node, Act):
            return _amended_act(node, amend, condition) if _is_about(amend, node) else node
        return node.with_children(change) if isinstance(node, Effect) else node

    changed = change(effect)
    if changed == effect and not any(_is_about(amend, act) for act in effect.find(Act)):
        raise Unread
    assert isinstance(changed, Effect)
    return changed


def _amended_act(act: Act, amend: Amend, condition: Condition | None) -> Effect:
    if amend.shares:
        require(condition or act.amount is None)
        spread = _spread(replace(act, target=amend.target or act.target), amend.shares)
        return If(condition, (spread,), (act,)) if condition else spread
    if amend.only:
        require(isinstance(act.target, Some))
        assert isinstance(act.target, Some)
        only = OnlyIf(condition, amend.only) if condition else amend.only
        return replace(act, target=replace(act.target, sort=all_of(act.target.sort, only)))
    if amend.target and act.action == "overcome":
        act = replace(act, riders=(*act.riders, InSituation(amend.target.words())))
    elif amend.target:
        require(act.target in (UNSTATED, amend.target) and not condition)
        act = replace(act, target=amend.target)
    if amend.amount and condition:
        act = replace(act, amount=Depending(condition, amend.amount, act.amount or MID))
    elif amend.amount:
        # An amount that is already stated is replaced only by a choice that says so.
        require(act.amount in (None, amend.amount) or amend.about)
        act = replace(act, amount=amend.amount)
    require(not (condition and any(isinstance(each, Using) for each in amend.riders)))
    riders = (Provided(condition, amend.riders),) if condition and amend.riders else amend.riders
    return replace(act, riders=tuple(dict.fromkeys(act.riders + riders)))


def _spread(act: Act, shares: Shares) -> Effect:
    """The act's own target says what sort each of the shares is for."""
    if isinstance(act.target, Both):
        # One target is fixed, so the choice is which of the dice falls on it.
        fixed, rest = act.target.parts[0], replace(act, target=act.target.parts[-1])
        places = [who for _, who in shares]
        options = []
        for own, _ in reversed(shares):
            others = tuple(zip((dice for dice, _ in shares if dice != own), places, strict=False))
            options.append((replace(act, target=fixed, amount=own), _spread(rest, others)))
        return Choose(tuple(options))
    require(isinstance(act.target, Some) or all(who == UNSTATED for _, who in shares))

    def narrowed(who: Selector, is_first: bool) -> Selector:
        # In `two heroes, one with Max and one with Mid`, the second is not the first again.
        is_counted = type(act.target) is Some and act.target.most == len(shares)
        if not is_first and (isinstance(who, Every) or (type(who) is Some and is_counted)):
            who = replace(who, sort=all_of(Other(), who.sort))
        if type(who) is Some and isinstance(act.target, Some):
            return Some(all_of(who.sort, act.target.sort), who.most)
        return act.target if who == UNSTATED else who

    acts = (replace(act, amount=dice, target=narrowed(who, not at)) for at, (dice, who) in enumerate(shares))
    return Together(tuple(acts))


def _revise_earlier(earlier: Effects, revision: Node) -> Effects:
    found = [node for each in earlier for node in each.find(type(revision))]
    require(found and not isinstance(earlier[-1], Gap))
    unset = [each.name for each in fields(revision) if getattr(found[-1], each.name) == each.default]
    revised = replace(found[-1], **{name: getattr(revision, name) for name in unset})
    require(revised != found[-1])

    def change(node: Node) -> Node:
        return revised if node is found[-1] else node.with_children(change)

    return Together(earlier).with_children(change).effects
