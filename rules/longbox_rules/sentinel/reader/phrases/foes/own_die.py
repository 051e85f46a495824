"""A minion's or lieutenant's die: its size, and changes to it."""

from collections.abc import Iterator, Sequence

from longbox_rules.sentinel.effects.conditions import Compare, Relation, StoryFact, both
from longbox_rules.sentinel.effects.filters import ANYONE, Other, all_of
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.foes.own_die import (
    ChangeSize,
    DidSomething,
    OwnSize,
    SizesLost,
)
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.selectors import ME, Some, Those
from longbox_rules.sentinel.effects.values import Number, SingleDie
from longbox_rules.sentinel.reader.categories import (
    clause,
    condition,
    each_one,
    modifier,
    name,
    single,
    value,
    who,
)
from longbox_rules.sentinel.reader.markers import ThatAmount
from longbox_rules.sentinel.reader.owner import KIN
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.phrases.sentences import governed, run
from longbox_rules.sentinel.reader.phrases.who import noun, nouns

sizes = Category[int]("sizes")  # `by one die size`
die_of = Category[Selector]("die_of")  # `its die size`
resizing = Category[ChangeSize]("resizing")

STARTING = "(starting|original|full) [die] size"
_DOWN = (
    "reduces?|lowers?|decreases?|degrades?|downgrades?|reducing|lowering|shrinks?|drops?|loses?|reduced|"
    "degraded"
)


@noun.scanner
@nouns.scanner
def _kin(words: Sequence[str], start: int) -> Iterator[Found]:
    if words[start].startswith(KIN):
        yield Found(start + 1, 1, Kin(words[start].removeprefix(KIN)))


@name.scanner
def _kin_by_name(words: Sequence[str], start: int) -> Iterator[Found]:
    return (each._replace(cost=4, value=each.value.name) for each in _kin(words, start))


modifier.means("active|standing|remaining|left|still (active|standing)", ANYONE, cost=2)


@who.rule("the <sort:noun> you are <detail_of_story>")
def _whom_it_is_about(sort: Kin, detail_of_story: str) -> Selector:
    require(detail_of_story.endswith("ing") and " " not in detail_of_story)
    return Some(all_of(Other(), sort))


sizes.means("[by] (a|one|1) ([die] (size|step)|die)|by (one|1) [size|step]", 1)
sizes.means("[by] (two|2) [die] (sizes|steps)|by (two|2)", 2)
die_of.means("your [own] [current] (die [size]|size)", ME)
die_of.means("(its|their) [current] die [size]", Those(), cost=2)
value.means("your [current] die size|the size of your die", OwnSize())
single.means("your (new|current|reduced|remaining) die", SingleDie("own"), cost=0)
value.means(f"your {STARTING}", OwnSize(starting=True))
each_one.means("(for (each|every)|per) [die] size ([that] (you|it|they) (has|have) lost|lost)", SizesLost())


@die_of.rule("<who> ('s|') [current] die [size]|the die [size] of <who>")
def _die_of(who: Selector) -> Selector:
    return who


@resizing.rule(f"[you] <verb=increases?|raises?|upgrades?|increasing|{_DOWN}> (<who:die_of>|<who>) <sizes>")
@resizing.rule(
    f"(<who:die_of>|<who>) [is|are] <verb=increases?|increased|grows?|gains?|recovers?|regains?|rises?|"
    f"goes up|{_DOWN}> "
    f"[in size] <sizes>"
)
def _by_sizes(verb: str, who: Selector, sizes: int) -> ChangeSize:
    return ChangeSize(
        who, -sizes if verb.startswith(("red", "low", "de", "do", "sh", "dr", "los")) else sizes
    )


@resizing.rule("<resizing> { [to a] (maximum|max) [of] [a] }")  # its die was a picture
@resizing.rule("<resizing> [{] [to a|with a] (minimum|min) [of] [a] [d4] [}]")
def _no_lower_than_ever(resizing: ChangeSize) -> ChangeSize:
    return resizing


@resizing.rule(
    f"<resizing> [{{] ([up] [to a|with a] (maximum|max) [of]|up to) ([a] <size>|<starting=(your|its|"
    f"their) {STARTING}>) [}}]"
)
def _no_higher_than(resizing: ChangeSize, size: int = 0, starting: str = "") -> ChangeSize:
    require(resizing.steps > 0)
    return ChangeSize(resizing.who, resizing.steps, Number(size) if size else OwnSize(starting=True))


@resizing.rule(f"[you] (restores?|returns?|resets?) (<who:die_of>|<who>) to (your|its|their) {STARTING}")
@resizing.rule(f"(<who:die_of>|<who>) (returns?|resets?|(is|are) restored) to (your|its|their) {STARTING}")
def _restored(who: Selector) -> ChangeSize:
    return ChangeSize(who)


@clause.rule("<resizing>", cost=0)
def _resized(resizing: ChangeSize) -> Effect:
    return resizing


@run.rule("<clause> by <resizing>")
def _at_the_price(clause: Effect, resizing: ChangeSize) -> Effects:
    require(resizing.steps < 0)
    return (clause, resizing)


@condition.rule(
    "(your die [size] is|you are) [at|<relation>] [a] <size> [or <way=larger|higher|greater|smaller|"
    "lower|less>]"
)
def _die_is(size: int, relation: Relation = "exactly", way: str = "") -> Condition:
    if way:
        relation = "at least" if way in ("larger", "higher", "greater") else "at most"
    return Compare(OwnSize(), relation, Number(size))


@condition.rule("your die [size] is [at|<relation>] a", cost=4)
def _lost_its_icon(relation: Relation = "exactly") -> Condition:
    """The book prints a die as a picture, which a paste loses."""
    return StoryFact(f"its die is {relation} the size that the book prints")


@condition.rule(f"(your die [size] is|you are) (at|<relation>) your {STARTING}")
def _as_it_started(relation: Relation = "exactly") -> Condition:
    return Compare(OwnSize(), relation, OwnSize(starting=True))


condition.means(
    f"(your die [size] (is|has been)|you (are|have been)) (reduced|degraded|lowered) [from your {STARTING}]",
    _as_it_started("less than"),
    cost=2,
)


@governed.rule("if you do so (while|and) <condition> , <steps>", cost=0)
def _if_done_while(condition: Condition, steps: Effects) -> Effects:
    return (If(both(DidSomething(), condition), steps),)


@condition.rule("(you rolls?|the (roll|result) is) [a|an] <faces>", cost=2)
def _shows(faces: Condition) -> Condition:
    return faces


@condition.rule("(you|it) rolls? <relation> <value>|the (roll|result) is <relation> <value>")
def _rolls_more(relation: Relation, value: Value) -> Condition:
    return Compare(ThatAmount(), relation, value)
