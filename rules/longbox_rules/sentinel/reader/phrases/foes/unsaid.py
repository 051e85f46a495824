"""What goes without saying in a minion's or lieutenant's ability, since it has only the one die."""

import re
from dataclasses import replace
from functools import partial

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Reroll
from longbox_rules.sentinel.effects.changes import Change
from longbox_rules.sentinel.effects.conditions import ALWAYS, Not, StoryFact
from longbox_rules.sentinel.effects.filters import Other
from longbox_rules.sentinel.effects.flow import May, Together
from longbox_rules.sentinel.effects.foes.actions import Reach
from longbox_rules.sentinel.effects.foes.minion_saves import RerollSave
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize, MyGroup, OwnSize
from longbox_rules.sentinel.effects.foes.returning import Survive
from longbox_rules.sentinel.effects.groups.dice import RemoveMinions
from longbox_rules.sentinel.effects.kinds import Effect, Effects
from longbox_rules.sentinel.effects.mods.changing import RemoveMods, ResizeMods
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort, ThoseMods
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.riders import InSituation, OfSize
from longbox_rules.sentinel.effects.scene.later import Tell
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Both, Every, Me, Some, Those, Unstated
from longbox_rules.sentinel.effects.standing.circumstances import Did
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.shaping import Shape
from longbox_rules.sentinel.effects.triggers import SAVES, Trigger, Whenever
from longbox_rules.sentinel.effects.turns.limits import Must, SeveralActions
from longbox_rules.sentinel.effects.values import Number, SingleDie, Sum, TriggerTotal
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.categories import adapters
from longbox_rules.sentinel.reader.markers import Again, EffectMarker, ThatAmount
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.scene.durations import UntilDone, with_a_challenge
from longbox_rules.sentinel.reader.phrases.triggers import given
from longbox_rules.sentinel.reader.rewriting import rewritten
from longbox_rules.sentinel.reader.unread_clauses import has


class Narrated(EffectMarker):
    """Story that follows a trigger. In anyone else's text, it is more likely a rule."""

    text: str


def as_an_underlings(effects: Effects) -> Effects:
    dice = (die.die for each in effects for die in each.find(SingleDie))
    require(
        all(re.fullmatch(r"own|its|minion|status|d[0-9]+|[A-Z\[].*", die) for die in dice)
    )  # no stray adjective
    effects = _with_endings(effects)
    if effects and isinstance(first := effects[0], May) and not first.otherwise:
        effects = (*first.then, *effects[1:])  # choosing the action is its `can`
    match effects:
        case (Act(amount=None | ThatAmount()) as act,) if act.action in BASIC_ACTIONS and _is_one_more(act):
            effects = (Whenever((Trigger(act.action, ME),), (act,), optional=True),)
        case (Together(effects=(Act(target=Those()) as act, *others)), *rest):  # `the same target`
            acts = (replace(act, target=Some()), *others)
            effects = (_with_amounts(Together(acts), ThatAmount(), None), *rest)
        case (Act(amount=ThatAmount()) | Together() as first, *rest) if not first.find(SingleDie):
            effects = (_with_amounts(first, ThatAmount(), None), *rest)
    return tuple(
        part for each in effects for part in (_rule(each) if isinstance(each, Whenever) else (each,))
    )


def _with_endings(effects: Effects) -> Effects:
    """A rule that is on `until` something happens is on unless it has. An effect gets a challenge."""
    match effects:
        case (Lasting(span=UntilDone(text=text), effects=rules), *rest) if text:
            waiting = Not(StoryFact(text))
            require(all(isinstance(each, Whenever) for each in rules))
            own = (
                replace(each, triggers=given(each.triggers, waiting))
                for each in rules
                if isinstance(each, Whenever)
            )
            return (*own, *rest)
    if any(isinstance(each, Whenever) for each in effects):
        return tuple(
            replace(each, effects=with_a_challenge(each.effects)) if isinstance(each, Whenever) else each
            for each in effects
        )
    return with_a_challenge(effects)


def _as_it_is_meant(rule: Whenever, node: Node) -> Node:
    """What only the rule's triggers can tell."""
    events = {each.event for each in rule.triggers}
    is_own = all(each.by == ME for each in rule.triggers)
    is_anothers = not any(ME in (each.by, each.on) for each in rule.triggers)
    match node:
        # What others do sets a rule off once for the whole group.
        case Act(action="boost", target=Me(), amount=OfSize()) if is_anothers:
            return replace(node, target=MyGroup())
        case ChangeSize(who=Me(), steps=1 | 2) if is_anothers:
            return replace(node, who=MyGroup())
        case Reroll() if events <= set(SAVES):
            return RerollSave()  # and not the Attack
        case Narrated():
            return Tell(node.text)
        case ChangeSize(who=Me() | Those(), steps=-1) if events == {"defeat"} and rule.triggers[0].on == ME:
            return Survive() if node.who == ME else node
        case Add(to="size") if not events & {"boost", "hinder"}:
            held = [each for trigger in rule.triggers for each in trigger.on.find(ModSort)]
            require(len(held) == 1)
            return ResizeMods(ModsOn(held[0], Those()), node.amount)
        case Trigger(event="damage") if all(isinstance(each, Shape) for each in rule.effects):
            return replace(node, event="attack")  # since otherwise no damage might get through
        case Trigger():
            return _done_to_the_owner(node)
        case Survive():
            require(events <= {"defeat", "save failed"})
        case RemoveMods(mods=ThoseMods(sort="mod")) if rule.triggers == (Trigger("attack", ME),):
            return RemoveMinions(ME)  # `after it Attacks, destroy it`
        case Act(target=Both(parts=(Me(), Some(most=1))), amount=None | ThatAmount()) if (
            is_own and events == {node.action}
        ):
            return replace(node, target=Some(most=2))  # one of whom it has reached already
        case Act(action="damage", target=Unstated(), amount=None) if is_own and events == {"attack"}:
            require(node.riders)
            return Shape(node.riders)  # `it deals irreducible damage`
        case Act(target=Unstated(), amount=None) if is_own and events == {node.action} and node.riders:
            return Shape(node.riders)  # `it Defends against all Attacks`, which is no second Defend
        case Act(action="damage", target=Unstated(), amount=amount) if (
            amount and is_own and "attack" in events
        ):
            # `It deals damage equal to its roll plus 2` is about that Attack, and is no second hit.
            if amount.find(SingleDie):
                require(isinstance(amount, Sum) and isinstance(amount.second, Number))
                return Add("result", amount.find(Number)[0])
        case Act(amount=None, action=action) if action in BASIC_ACTIONS and not rule.find(SingleDie):
            is_again = is_own and events == {action} and node.target == UNSTATED
            if is_again or not (is_own and events <= {*BASIC_ACTIONS, "damage"}):
                return replace(node, amount=SingleDie("own"))
    return node.with_children(partial(_as_it_is_meant, rule)) if isinstance(node, Effect) else node


def _done_to_the_owner(node: Node) -> Node:
    """In `a target that Attacked them`, nobody else has been mentioned."""
    if isinstance(node, Did) and node.other == Those():
        return replace(node, other=ME)
    return node.with_children(_done_to_the_owner)


def _is_one_more(act: Act) -> bool:
    return type(act.target) is Some and Other() in act.target.walk() and act.harms is True


def _with_amounts(effect: Effect, old: Node | None, new: TriggerTotal | None) -> Effect:
    def change(node: Node) -> Node | None:
        if isinstance(node, Act):
            # Health goes by `that much` damage, and an action by the roll.
            is_unsaid = node.amount == old and (node.action != "recover" or new is None)
            return replace(node, amount=new) if is_unsaid else node
        return None

    return rewritten((effect,), change)[0]


def _rule(rule: Whenever) -> Effects:
    require(not rule.find(InSituation))  # which is a principle's wording
    # In `+1 to Defend, and can Defend as a reaction`, the second part is a rule of its own.
    offered = {act.action for each in rule.find(May) for act in each.find(Act) if act.target == ME}
    require(not (rule.find(Add) and offered & {each.event for each in rule.triggers}))
    called = (fact for each in rule.triggers if each.event == "called" for fact in each.facts())
    require(not any(has("(?:start|beginning|end) of", fact) for fact in called))  # that is no mere story
    if isinstance(next(iter(rule.effects), None), Must | SeveralActions):
        require(len(rule.effects) == 1)
        return (rule,)
    rule = rule.with_children(partial(_as_it_is_meant, rule))
    if rule.find(OwnSize) or all(each.event.startswith("turn") for each in rule.triggers):
        rule = rule.with_children(_with_its_own_die)
    changes = tuple(each for each in rule.effects if isinstance(each, Change) and each.quantity() == "dice")
    if changes and changes != rule.effects:  # the dice are settled before the rest can be
        others = tuple(each for each in rule.effects if each not in changes)
        return (*_rule(replace(rule, effects=changes)), *_rule(replace(rule, effects=others)))
    triggers = tuple(
        replace(each, event=event)
        for each in rule.triggers
        for event in (BASIC_ACTIONS if _is_any_action(each, bool(changes)) else (each.event,))
    )
    rule = replace(rule, triggers=triggers)
    if not all(each.by == ME and each.event in (*BASIC_ACTIONS, "damage") for each in triggers) or rule.find(
        SingleDie
    ):
        return (rule,)
    for unsaid in (None, ThatAmount()):
        rule = replace(
            rule, effects=tuple(_with_amounts(each, unsaid, TriggerTotal()) for each in rule.effects)
        )
    events = {each.event for each in triggers}

    def spread(node: Node) -> Node:
        if isinstance(node, Again) and events == {node.action} and isinstance(node.target, Some):
            return Reach(node.target)
        if isinstance(node, Act) and node.amount == TriggerTotal() and not node.riders:
            is_the_same = events == {"attack" if node.action == "damage" else node.action}
            if is_the_same and isinstance(who := node.target, Some) and who != UNSTATED:
                is_in_all = not (isinstance(who, Every) or Other() in who.walk() or who.most == 1)
                return Reach(who, is_in_all)
        return node.with_children(spread) if isinstance(node, Effect) else node

    return (rule.with_children(spread),)


def _with_its_own_die(node: Node) -> Node:
    """In `if its die is a d4, increase it`, `it` is the die."""
    if isinstance(node, ChangeSize) and node.who == Those():
        return replace(node, who=ME)
    return node.with_children(_with_its_own_die)


def _is_any_action(trigger: Trigger, changes_dice: bool) -> bool:
    """It rolls no pool, so its `roll` is noticed only as the action that it is."""
    return (trigger.event, trigger.by) == ("roll", ME) and not (changes_dice and trigger.when == ALWAYS)


adapters["M"].append(as_an_underlings)
