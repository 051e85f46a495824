"""Bringing minions and lieutenants into the scene."""

from dataclasses import replace

from longbox_rules.sentinel.effects.flow import Together
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.minions import MakeMinions, SizeOfDie, SizeOfStatus
from longbox_rules.sentinel.effects.values import MID, Number, PoolDice, SizeByChart
from longbox_rules.sentinel.reader.categories import clause
from longbox_rules.sentinel.reader.markers import Note, Revise
from longbox_rules.sentinel.reader.parser import Category, require

arrivals = Category[MakeMinions]("arrivals")  # `two d6 Guard minions`
die_size = Category[Value]("die_size")

_WHAT = "[<size>] ([<name>] <kind=minions?|lieutenants?>|<name>)"
_HERE = "[to the (scene|location)]"


@arrivals.rule(
    f"(a|an|<count:much>) {_WHAT} {_HERE}|a number of {_WHAT} {_HERE} equal to <count:value> {_HERE}"
)
def _arrivals(count: Value | None = None, size: int = 0, name: str = "", kind: str = "") -> MakeMinions:
    # `Add a Rockslide` could be anything; a rolled number of something is a crowd of minions.
    require(kind or (count and not isinstance(count, Number)))
    die = Number(size) if size else None
    return MakeMinions(count or Number(1), die, "lieutenant" if kind.startswith("l") else "minion", name)


@arrivals.rule("<arrivals> ((of|with) the same [die] size as|(of|with) [a] [die] size equal to) <die_size>")
def _sized(arrivals: MakeMinions, die_size: Value) -> MakeMinions:
    require(arrivals.size is None)
    return replace(arrivals, size=die_size)


@die_size.rule("<pool>")
def _size_of_a_die(pool: PoolDice) -> Value:
    require(len(pool.dice) == 1)
    return SizeOfDie(pool.dice[0])


@die_size.rule(
    "[<lower=one die size (lower|smaller) than>] your [current] status [die] "
    "[<counting={ (including|counting) the (new|newly made) minion }>]"
)
def _size_of_status(lower: str = "", counting: str = "") -> Value:
    return SizeOfStatus(-1 if lower else 0, bool(counting))


@clause.rule("[use <trait> to] (creates?|adds?|summons?|introduces?) <arrivals>")
def _make(arrivals: MakeMinions, trait: str = "") -> Effect:
    return Together((Note(trait=trait), arrivals)) if trait else arrivals


@clause.rule("create a minion (using|with) [your] <trait>")
def _make_by_the_chart(trait: str) -> Effect:
    return Together((Note(trait=trait), MakeMinions(Number(1), SizeByChart(MID))))


clause.means("reference the minion chart to see what size of minion it is", Note())
# Which is when anyone's own minions act.
clause.means("(it|they [all]) acts? (at|on) the start of your turns?", Note())


@clause.rule(
    "the [starting] die size (for|of) (those|these|the) minions is [the same as] [the size of] <die_size>"
)
def _their_size(die_size: Value) -> Effect:
    return Revise(MakeMinions(Number(1), die_size))
