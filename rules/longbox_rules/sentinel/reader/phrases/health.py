"""Recovering Health, losing it, and damage that is no Attack."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.flow import Together
from longbox_rules.sentinel.effects.kinds import Effect, Selector, Value
from longbox_rules.sentinel.effects.riders import Irreducible
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED
from longbox_rules.sentinel.effects.values import DamageTaken
from longbox_rules.sentinel.reader.categories import act, clause
from longbox_rules.sentinel.reader.markers import ThatAmount, Using

_RECOVER = "(recovers?|regains?|heals?)"
_HOW_MUCH = "[<much>|an amount of]"


@act.rule(f"(have|let) <who> [each] {_RECOVER} [{_HOW_MUCH} health]")
@act.rule(f"[<who>] [each] {_RECOVER} [{_HOW_MUCH} health]")
def _recover(who: Selector = ME, much: Value | None = None) -> Effect:
    return Act("recover", who, much)


@act.rule(f"[<who>] {_RECOVER} (that (amount|much)|the same amount|as much)")
def _recover_that_much(who: Selector = ME) -> Effect:
    return Act("recover", who, ThatAmount())


@act.rule("[you] heals? <who>|[you] uses? <trait> to heal <who>", cost=2)
def _heal(who: Selector, trait: str = "") -> Effect:
    return Act("recover", who, riders=(Using(trait),) * bool(trait))


@act.rule("use <trait> to recover [health]")
def _recover_with_a_trait(trait: str) -> Effect:
    return Act("recover", ME, riders=(Using(trait),))


clause.means(
    f"[you] {_RECOVER} that (amount|much) [of] [health] instead [of taking [that|the] damage]",
    Together((Negate(), Act("recover", ME, DamageTaken()))),
)


@act.rule(f"[<who>] [each] loses? {_HOW_MUCH} health")
def _lose(who: Selector = ME, much: Value | None = None) -> Effect:
    return Act("lose", who, much)


@act.rule(f"[[<who>] [each] (takes?|suffers?)] {_HOW_MUCH} [<irreducible=irreducible>] damage")
def _take_damage(who: Selector = ME, much: Value | None = None, irreducible: str = "") -> Effect:
    return Act("damage", who, much, (Irreducible(),) * bool(irreducible))


@act.rule(f"[you] (deals?|inflicts?) [<who>] {_HOW_MUCH} [<irreducible=irreducible>] damage")
def _deal_damage(who: Selector = UNSTATED, much: Value | None = None, irreducible: str = "") -> Effect:
    return Act("damage", who, much, (Irreducible(),) * bool(irreducible))
