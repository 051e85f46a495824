"""Threats and allies that come into the scene by name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.foes.own_die import OwnSize
from longbox_rules.sentinel.effects.foes.own_rolls import AtMost
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scene.threats import BringIn, ByHeroes
from longbox_rules.sentinel.effects.selectors import UNSTATED
from longbox_rules.sentinel.effects.values import DamageDealt, HeroCount, Number, Sum
from longbox_rules.sentinel.model.counts import headcount_in
from longbox_rules.sentinel.reader.categories import adapters, clause, much, twist, value
from longbox_rules.sentinel.reader.markers import Note, Revise
from longbox_rules.sentinel.reader.parser import Category, Found, Unread, require
from longbox_rules.sentinel.reader.rewriting import rewritten
from longbox_rules.sentinel.reader.twists import Afterthought
from longbox_rules.sentinel.reader.unread_clauses import has

threats = Category[BringIn]("threats")  # `H/2 d6 Wolves`

_KIND = "<kind=minions?|lieutenants?>"
_WHAT = (
    f"[more|additional|new|other] [<ally=allied|friendly>|hostile|enemy] [<size>] ([<title>] [<size>] "
    f"{_KIND}|<title>)"
)
_HERE = "(to|into|in) (the|this|that|a|one) (scene|location|fight|fray|battle)"
_ARRIVE = (
    "(arrives?|appears?|joins?|enters?|emerges?|shows? up|climbs?|bursts?|swarms?|pours?|rush|rushes|"
    "crawls?|rises?|"
    "steps?|march|marches|leaps?|spills?|floods?|rappels?|teleports?|hatch|hatches|are spawned|"
    "drops?|swoops?|charges?|comes?|materializes?|awakens?|wakes? up|breaks?|descends?|storms?|(is|"
    "are) (added|summoned|released|deployed))"
)


@much.scanner
@value.scanner
def _by_heroes(words: Sequence[str], start: int) -> Iterator[Found]:
    follows_a_number = start and re.fullmatch("H|[0-9]+|Max|Mid|Min|die", words[start - 1])
    for end in range(start + 1, min(start + 5, len(words)) + 1):
        text = "".join(words[start:end])
        # The book prints H as an icon, which a paste loses.
        count = headcount_in(f"H{text}" if text == "/2" and not follows_a_number else text)
        if count and count.times and "H" in text.replace("/2", "H") and "hero" not in text.lower():
            yield Found(end, 1.5, HeroCount() if str(count) == "H" else ByHeroes(tuple(count)))  # type: ignore[arg-type]


@threats.rule(
    f"(a|an|another|<count:much>|<count:single>) {_WHAT}|a number of {_WHAT} [{_HERE}] equal to <count:value>"
)
def _so_many(
    count: Value | None = None, size: int = 0, title: str = "", kind: str = "", ally: str = ""
) -> BringIn:
    require(title or kind)
    rank = "lieutenant" if kind.startswith("l") else "minion" if kind else None
    return BringIn(title, count or Number(1), Number(size) if size else None, rank, bool(ally))  # type: ignore[arg-type]


@threats.rule(f"[(a|one|another) (group|squad|pack|swarm|wave) of|some] {_WHAT}", cost=3)
def _as_on_their_sheet(title: str = "", size: int = 0, kind: str = "", ally: str = "") -> BringIn:
    require((kind or title).endswith(("s", "men")))
    return replace(_so_many(None, size, title, kind, ally), count=None)


@threats.rule(
    f"[<times=half|twice>] as many {_WHAT} [{_HERE}] as there are heroes [in the scene] "
    f"[[{{] rounded up [}}]]"
)
def _as_many_as_heroes(
    times: str = "", title: str = "", size: int = 0, kind: str = "", ally: str = ""
) -> BringIn:
    count = ByHeroes((2 if times == "twice" else 1, 2 if times == "half" else 1, 0))
    return _so_many(count, size, title, kind, ally)


@threats.rule(f"the <title> [{_KIND}]", cost=2)
def _the_one(title: str, kind: str = "") -> BringIn:
    require(not (kind or title).endswith(("s", "men")))
    return _so_many(title=title, kind=kind)


@threats.rule("<threats> (of|with|at) (the same|your [current]) [die] size [as (you|yourself)]")
def _as_large_as_the_owner(threats: BringIn) -> BringIn:
    return _sized(threats, OwnSize())


value.means("the total [amount of] damage dealt [this way]", DamageDealt())


@value.rule("<value> (minus|less|-) <number>")
def _less(value: Value, number: int) -> Value:
    return Sum(value, Number(-number))


@threats.rule(f"<threats> ({_HERE}|now)", cost=0)
def _here(threats: BringIn) -> BringIn:
    return threats


@threats.rule("<threats> (per|for (each|every)) (hero|<number> heroes) [in the scene]")
def _per_hero(threats: BringIn, number: int = 1) -> BringIn:
    require(isinstance(threats.count, Number) and number)
    assert isinstance(threats.count, Number)
    return replace(threats, count=ByHeroes((threats.count.number, number, 0)))


@threats.rule("<threats> equal to <value>")
def _equal_to(threats: BringIn, value: Value) -> BringIn:
    require(threats.count is None)
    return replace(threats, count=value)


@threats.rule("<threats> [{] ([up] [to a] (maximum|max) [of]|up to|at most) <number> [}]")
def _at_most(threats: BringIn, number: int) -> BringIn:
    if threats.count is None or isinstance(threats.count, Number):
        raise Unread
    return replace(threats, count=AtMost(threats.count, number))


@threats.rule("<threats> (at|as) a", cost=4)
def _of_a_lost_size(threats: BringIn) -> BringIn:
    """The book prints a die as a picture, which a paste loses. The sheet or the GM then says."""
    return threats


@threats.rule("<threats> (called|named) <title>")
def _called(threats: BringIn, title: str) -> BringIn:
    require(not threats.name)
    return replace(threats, name=title)


@threats.rule(
    "<threats> ([each] (of the same [die] size as|(of|with) [a] [die] size equal to) <die_size>|"
    "(at|as) [a] <size> [minions?|lieutenants?]|[each] (with|of) [a] [die] size [of] <size>|each a <size>|"
    "{ <size> [minions?|lieutenants?] })"
)
def _sized(threats: BringIn, die_size: Value | None = None, size: int = 0) -> BringIn:
    require(threats.size is None)
    return replace(threats, size=die_size or Number(size))


@threats.rule(
    "<threats> ([(that|who) (is|are)|as] ([a] hero (ally|allies)|(an ally|allies) [(of|to) the "
    "heroes]|allied (with|to) the heroes|"
    "on the heroes ' side)|ally|allies|(who|that) fights? (on the (side of the heroes|heroes ' side)|"
    "(alongside|for|beside) the heroes)|to (help|aid|assist) the heroes)"
)
def _allied(threats: BringIn) -> BringIn:
    return replace(threats, ally=True)


@threats.rule("<threats> (who|that|which) (attacks?|fights?) the heroes")
def _hostile(threats: BringIn) -> BringIn:
    return threats


@clause.rule(
    "[you] (adds?|introduces?|summons?|spawns?|deploys?|brings? in|calls? in|places?|puts?|"
    "creates?) <threats>",
    cost=6,
)
@clause.rule("[you] <description> , (adding|introducing|summoning|bringing in|creating) <threats>", cost=6)
def _bring_in(threats: BringIn, description: str = "") -> Effect:
    return threats


@twist.rule("[then] (add|introduce|summon|spawn|create) <threats> , [and] then <more:twist>", cost=-3)
def _and_then(threats: BringIn, more: Effects) -> Effects:
    return (threats, *more)


@twist.rule("[then] (add|introduce|summon|spawn|create) <threats>", cost=-3)
@twist.rule(
    "<colour> (spawns?|summons?|releases?|deploys?|creates?|produces?|unleashes|calls? in|sends? in) "
    "<threats>"
)
def _brought_in(threats: BringIn, colour: str = "") -> Effects:
    return (threats,)


@twist.rule("[then] (add|introduce|summon|spawn|create) <threats> (and|, and|plus|along with) <more:threats>")
def _two_sorts(threats: BringIn, more: BringIn) -> Effects:
    return (threats, more)


@twist.rule("<colour> : <threats> [(and|, and|plus) <more:threats>]")
def _listed(colour: str, threats: BringIn, more: BringIn | None = None) -> Effects:
    require(
        threats.kind and has("arrives?|appears?|joins?|enters?|emerges?|reinforcements|shows? up", colour)
    )
    return (threats, *filter(None, [more]))


@clause.rule(
    "(it|they|(these|those|the) (minions|lieutenants)) acts? (on|during|in) the environment ['s] turn"
)
def _as_threats_do() -> Effect:
    return Note()


@twist.rule(f"<threats> {_ARRIVE} [{_HERE}|the (scene|fight)|<colour>]")
@twist.rule("<threats> <colour> (and|to) (joins?|enters?) the (scene|fight|fray|battle)")
def _arriving(threats: BringIn, colour: str = "") -> Effects:
    """`A Police Car arrives` may be story, so it takes a count or a word of the rules."""
    require(threats.count not in (None, Number(1)) or threats.kind or threats.size)
    return (threats,)


@clause.rule(
    "<die_size> size is the die size of (the|those|that) (lieutenants?|minions?)|"
    "(their|its|the (lieutenant|minion) 's) die size is [equal to|the same as] [the size of] "
    "<die_size> ['s] [size]"
)
def _their_size(die_size: Value) -> Effect:
    return Revise(BringIn(size=die_size))


# A chart of names is story: the newcomer takes the twist's name until the GM changes it.
twist.means(
    "use the (max|mid|min) [and (max|mid|min)] (die|dice) on (this|the) (chart|table) [below] to determine "
    "(the name of the (hero|lieutenant|minion|villain)|(its|their) name)",
    (Note(),),
)


@twist.rule(
    "(it|they [each|all]|each [of them|<title>]|(these|those|the) (minions|lieutenants)) (acts?|"
    "attacks?|takes? (a|their|its) turn) "
    "[<who>] [now|at once|right away|this turn]",
    cost=-3,
)
def _at_once(title: str = "", who: Selector = UNSTATED) -> Effects:
    """Whom they go for is the GM's to say, when they act."""
    return (Revise(BringIn(acts_now=True)),)


class CountIf(Afterthought):
    """Another number of those whom the sentence before it brings in."""

    condition: Condition
    count: Value

    def applied_to(self, before: Effect) -> Effect:
        if not isinstance(before, BringIn):
            raise Unread
        return If(self.condition, (replace(before, count=self.count),), (before,))


@twist.rule("if <condition> , (add|introduce|summon) <count:much> [of them] instead")
def _another_count(condition: Condition, count: Value) -> Effects:
    return (CountIf(condition, count),)


def _from_their_sheets(effects: Effects) -> Effects:
    """The scene may hold a sheet for whoever a twist names, however it is worded."""

    def change(node: Node) -> Node | None:
        if isinstance(node, MakeMinions) and node.name:
            return BringIn(node.name, node.count, node.size, node.kind)
        return None

    return rewritten(effects, change)


adapters["T"].append(_from_their_sheets)
