"""Effects that go on after the ability that made them."""

from collections.abc import Iterable
from dataclasses import replace

from longbox_rules.sentinel.effects.kinds import Effect, Effects, Purpose, Selector, words_of
from longbox_rules.sentinel.effects.mods.picking import Holders, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.node import Node, stored
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Bodies, Some, Those
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.effects.triggers import ANYBODY, Whenever
from longbox_rules.sentinel.effects.values import Number, PoolDice
from longbox_rules.sentinel.model.character import Character, Ending, LastingRule, Ref
from longbox_rules.sentinel.model.state import SentinelPlay


class Lasting(Effect):
    """Its rules become its owner's for the span. Its other effects end with the span."""

    span: Span
    effects: Effects

    def play(self, scope: Scope) -> Effects:
        strands, use = self.span.strands(scope), scope.use
        if strands is None:
            return (_Begin(self.span, self.effects),)
        each = (
            effect
            for body, mods in strands
            for effect in (Focus.on([body], [mod.id for mod in mods]), _Begin(self.span, self.effects, True))
        )
        return (*each, Focus.on(use.those, [mod.id for mod in use.those_mods]))

    def words(self) -> str:
        return f"{self.span.words()}: {words_of(self.effects, ' and ')}"


class Focus(Effect):
    """From here on, `that target` and `that mod` mean these."""

    who: Bodies
    mods: tuple[int, ...]

    @classmethod
    def on(cls, bodies: list[Ref], mods: Iterable[int]) -> "Focus":
        return cls(Bodies.of(bodies), tuple(mods))

    def play(self, scope: Scope) -> None:
        known = {mod.id: mod for mod in scope.use.those_mods} | scope.state.mods
        scope.use.those = self.who.members(scope)
        scope.use.those_mods = [known[key].model_copy() for key in self.mods if key in known]

    def words(self) -> str:
        return ""


class _Begin(Effect):
    span: Span
    effects: Effects
    for_one_target: bool = False

    def play(self, scope: Scope) -> Effects:
        scope.use.ending = self.span.ending(scope)
        rules = [each for each in self.effects if isinstance(each, Whenever)]
        whom = f"on {scope.state.public_label(scope.use.those[0])}" if self.for_one_target else "lasting"
        if rules:
            _keep(scope, scope.me, rules, whom)
        return (*(each for each in self.effects if each not in rules), _End())

    def words(self) -> str:
        return ""


class _End(Effect):
    def play(self, scope: Scope) -> None:
        scope.use.ending = None

    def words(self) -> str:
        return ""


class GiveRule(Effect):
    """Someone else has a rule for a while. Within it, `you` means them."""

    who: Selector
    rule: Whenever

    def play(self, scope: Scope) -> None:
        for key in dict.fromkeys(
            body.character for body in self.who.pick(scope, Purpose(self.words(), False))
        ):
            _keep(scope, scope.state.characters[key], [self.rule], "lasting")

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, False)]

    def can_last(self) -> bool:
        return True

    def words(self) -> str:
        return f"for {self.who.words()}, {self.rule.words()}"


def _keep(scope: Scope, holder: Character, rules: list[Whenever], note: str) -> None:
    name = f"{'Something unseen' if scope.me.hidden else scope.ability.name} ({note})"
    scope.use.rules_made.append(name)
    name += f" {count}" if (count := scope.use.rules_made.count(name)) > 1 else ""
    settled = tuple(_settled(scope, rule) for rule in rules)
    add_rule(scope.play, holder, name, settled, scope.use.ending or Ending())


def add_rule(play: SentinelPlay, holder: Character, name: str, rules: Effects, ending: Ending) -> None:
    """It takes the place of any of the same name, so using an ability twice does not double it."""
    rule = LastingRule(
        name=name,
        type="I",
        text=words_of(rules),
        effects=[stored(each) for each in rules],
        channel=play.channel,
        ending=ending.model_copy(),
    )
    holder.lasting = [*(each for each in holder.lasting if each.name != name), rule]
    play.fact(f"{rule.text}.", holder.id, lead=f"{holder.name}, {ending.words}:")


def _settled(scope: Scope, rule: Whenever) -> Whenever:
    """With this roll's dice, mods and targets in place of the words for them."""

    def settle(node: Node, *, targets: bool) -> Node:
        if isinstance(node, PoolDice) or (isinstance(node, ModTotal) and isinstance(node.mods, ThoseMods)):
            return Number(node.of(scope))
        if isinstance(node, Holders) or (isinstance(node, Those) and targets and scope.use.those):
            return Bodies.of(node.members(scope), scope.state)
        return node.with_children(lambda child: settle(child, targets=targets))

    # Where the trigger names someone, `they` in its effects is whoever set it off.
    parties = (party for each in rule.triggers for party in (each.by, each.on) if party != ANYBODY)
    is_named = any(isinstance(party, Some | Those | Holders) for party in parties)
    triggers = replace(rule, effects=()).with_children(lambda node: settle(node, targets=True)).triggers
    return replace(rule.with_children(lambda node: settle(node, targets=not is_named)), triggers=triggers)
