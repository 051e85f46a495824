"""Short wordings for making minions by the chart, and for two of their forms (pp. 86-88)."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.filters import Other
from longbox_rules.sentinel.effects.flow import Choose
from longbox_rules.sentinel.effects.groups.designs import OfMyMaker
from longbox_rules.sentinel.effects.groups.dice import SmallerDie
from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.riders import UntilNextTurn
from longbox_rules.sentinel.effects.selectors import Every, Some
from longbox_rules.sentinel.effects.values import Number, PoolDice, SizeByChart, Sum
from longbox_rules.sentinel.reader.categories import clause

_FIRST, _SECOND = SmallerDie(1), SmallerDie(2)
_BOTH_ON_ONE = (Act("attack", Some(), Sum(_FIRST, _SECOND)),)
_ONE_ON_EACH = (Act("attack", Some(), _FIRST), Act("attack", Some(Other()), _SECOND))


@clause.rule("(create|make|summon) a minion (with|from) <pool> [and another (with|from) <second:pool>]")
def _by_the_chart(pool: PoolDice, second: PoolDice | None = None) -> Effect:
    return MakeMinions(Number(1), SizeByChart(pool), more_sizes=(SizeByChart(second),) if second else ())


clause.means(
    "boost your maker and their minions until your next turn",
    Act("boost", Every(OfMyMaker()), riders=(UntilNextTurn(),)),
    cost=0,
)
clause.means(
    "attack one or two targets with two dice [that are] one size smaller than yours",
    Choose((_BOTH_ON_ONE, _ONE_ON_EACH)),
)
