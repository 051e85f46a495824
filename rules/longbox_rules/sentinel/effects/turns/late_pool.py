"""Rolling an ability's pool part of the way through it, after it has changed its owner's dice."""

from longbox_rules.core.names import lookup
from longbox_rules.sentinel.abilities.uses import SORTS
from longbox_rules.sentinel.dice.pool import UNTRAINED
from longbox_rules.sentinel.dice.powers_and_qualities import Trait, best, best_pool, pool_of, traits
from longbox_rules.sentinel.dice.rolling import roll_for
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Doubles
from longbox_rules.sentinel.effects.dice.sizes import Alter, SwapDice
from longbox_rules.sentinel.effects.kinds import Effect, Effects
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.turns.forms import ChangeForm
from longbox_rules.sentinel.model.record import Moment


def best_pool_with(scope: Scope, moment: Moment, wanted: tuple[str, ...]) -> list[Trait]:
    """Of each sort, the first of the wanted traits that its owner has, or else the best."""
    me, state = scope.me, scope.state
    usual = best_pool(state, scope.body, scope.channel, moment)
    if not (usual and me.sheet.status | me.sheet.statuses):
        return usual
    power, quality = (
        next(
            filter(None, (lookup(name, traits(me, moment, sort)) for name in wanted if name)),
            best(me, moment, sort),
        )
        for sort in SORTS
    )
    return pool_of(state, scope.body, scope.channel, moment, power, quality)


class RollPool(Effect):
    wanted: tuple[str, ...] = ()  # traits
    kinds: tuple[str, ...] = ()  # of action
    rerolls_ones: bool = False

    def play(self, scope: Scope) -> None:
        moment = scope.state.moment(scope.body, scope.channel)
        pool = best_pool_with(scope, moment, self.wanted) or [Trait("No dice", UNTRAINED)]
        scope.roll.is_pool = len(pool) == 3
        roll_for(
            scope.play, scope.roll, pool, self.kinds, rerolls_ones=scope.ability.name * self.rerolls_ones
        )

    def words(self) -> str:
        return ""


def _changes_dice(node: Node) -> bool:
    is_resized = isinstance(node, Alter) and node.traits.owner == ME and not node.lost
    return is_resized or isinstance(node, ChangeForm | SwapDice)


def _needs_the_pool(node: Node) -> bool:
    return "pool" in node.NEEDS or isinstance(node, Doubles)


def with_a_late_pool(effects: Effects, wanted: tuple[str, ...]) -> Effects | None:
    """None unless they change their owner's dice before they first use any."""
    first = next((place for place, each in enumerate(effects) if any(map(_needs_the_pool, each.walk()))), 0)
    if not any(_changes_dice(node) for each in effects[:first] for node in each.walk()):
        return None
    kinds = tuple(act.action for each in effects for act in each.find(Act))
    return (*effects[:first], RollPool(wanted, kinds), *effects[first:])
