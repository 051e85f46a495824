"""A twist's text speaks to the table: its `you` is the hero whom it befalls, never the environment."""

from abc import abstractmethod
from dataclasses import replace
from typing import cast

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.changes import Change
from longbox_rules.sentinel.effects.conditions import Doubles
from longbox_rules.sentinel.effects.filters import OfKind
from longbox_rules.sentinel.effects.flow import Select
from longbox_rules.sentinel.effects.kinds import Effect, Selector
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scene.later import Later, TheirTurn
from longbox_rules.sentinel.effects.scene.story import Victim
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Every, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import GiveRule, Lasting
from longbox_rules.sentinel.effects.standing.spans import Expiring, NextTime, RestOfScene, Span, UntilTurn
from longbox_rules.sentinel.effects.triggers import ANYBODY, Whenever
from longbox_rules.sentinel.reader.markers import Amend, Definite, EffectMarker, Gap, Note
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.rewriting import rewritten

_THE_HERO = Definite(OfKind("hero"))
# What these mean before the rules have named anyone, as when only the story has mentioned a hero.
_AT_FIRST: dict[Node, Selector] = {
    _THE_HERO: Victim(),
    Those(OfKind("hero")): Victim(),
    Those(several=True): Every(),
}


class ForSpan(EffectMarker):
    """`This lasts until…`, of the sentence before it."""

    span: Span


class Afterthought(EffectMarker):
    """A sentence that changes the one before it."""

    @abstractmethod
    def applied_to(self, before: Effect) -> Effect: ...


def as_a_twist(effects: list[Effect]) -> list[Effect]:
    effects = _with_spans(effects)
    if any(each.find(Doubles) for each in effects if not isinstance(each, Later | Lasting)):
        effects.insert(0, Note(rolls_pool=True))  # though it may name no die
    has_a_target = False

    def change(node: Node) -> Node:
        nonlocal has_a_target
        if isinstance(node, GiveRule | Span) or (isinstance(node, Later) and node.occasion == TheirTurn()):
            return node
        if isinstance(node, Selector):
            node = Victim() if node == ME else node if has_a_target else _AT_FIRST.get(node, node)
        has_a_target |= "target" in node.gives() and node != UNSTATED
        has_a_target |= isinstance(node, Gap)  # what went unread may have named someone
        return node.with_children(change)

    done: list[Effect] = []
    for effect in effects:
        if not has_a_target and any(each.who == _THE_HERO for each in effect.find(UntilTurn)):
            done.append(Select(Victim()))  # whose turn it is has to be known first
            has_a_target = True
        done.append(cast(Effect, change(effect)))
    return done


def _with_spans(effects: list[Effect]) -> list[Effect]:
    """A rule that a twist lays down lasts for the scene, unless it is given a span."""
    done: list[Effect] = []
    for effect, after in zip(effects, [*effects[1:], None], strict=False):
        span = after.span if isinstance(after, ForSpan) else None
        if isinstance(effect, ForSpan):
            require(done and not isinstance(done[-1], Gap))
        elif isinstance(effect, Afterthought) and done:
            done[-1] = effect.applied_to(done[-1])
        elif isinstance(effect, Whenever):
            # After an action, `if a hero takes damage` is more likely to be about that action.
            require(span or not any(each.find(Act) for each in done) or _is_every_turn(effect))
            require(all(each.event != "called" for each in effect.triggers))
            done += _aimed(Lasting(span or RestOfScene(), (effect,)))
        elif span and isinstance(effect, Later) and effect.repeats:
            done.append(replace(effect, span=span))
        elif span and effect.can_last():
            done.append(Lasting(span, (effect,)))
        elif span:
            done += [effect, Amend(("boost", "hinder"), riders=(Expiring(span),))]
        else:
            done += _aimed(effect) if isinstance(effect, Lasting) else [effect]
    return done


def _is_every_turn(rule: Whenever) -> bool:
    return all(each.event in ("turn start", "turn end") for each in rule.triggers)


def _aimed(lasting: Lasting) -> list[Effect]:
    """`One hero cannot Attack` is about a hero who is picked now, and not about whichever hero Attacks."""
    rules = [each for each in lasting.effects if isinstance(each, Whenever)]
    takers = {each.by for rule in rules for each in rule.triggers}
    is_a_change = all(isinstance(each, Change) for rule in rules for each in rule.effects)
    who = next(iter(takers), ANYBODY)
    named = {each for effect in lasting.effects for each in effect.find(Some)}
    if not rules and lasting.span.find(Those) and len(named) == 1:
        who = named.pop()  # `until their next turn` has to know who they are
    elif len(takers) > 1 or type(who) is not Some or who == ANYBODY or not is_a_change:
        return [lasting]
    if lasting.span == NextTime():
        return [lasting]
    return [Select(who), *rewritten((lasting,), lambda node: Those() if node == who else None)]
