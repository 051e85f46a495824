"""Bringing the defeated back, and being spared a defeat."""

from dataclasses import replace

from longbox_rules.sentinel.effects.foes.own_die import ChangeSize, GetBackUp, Split
from longbox_rules.sentinel.effects.foes.returning import Revive, Survive
from longbox_rules.sentinel.effects.foes.saves import KeepSize
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.selectors import ME, Those
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.model.sheet import Kind
from longbox_rules.sentinel.reader.categories import clause, sentence
from longbox_rules.sentinel.reader.markers import Note
from longbox_rules.sentinel.reader.parser import Category, require

fallen = Category[Revive]("fallen")  # `two defeated Guards`

_DEFEATED = "(defeated|destroyed|fallen|knocked out|dead)"
_IS_DEFEATED = "(destroyed|defeated|knocked out|removed)"


@fallen.rule(
    f"(a|an|one|another|[up to] <count:much>|<every=all [of] [the]|each|every>) [previously] {_DEFEATED} "
    "[allied|friendly] (<name> [<kind=minions?|lieutenants?>]|<kind=minions?|lieutenants?>|ally|allies)"
)
def _fallen(count: Value | None = None, every: str = "", name: str = "", kind: str = "") -> Revive:
    rank: Kind | None = "lieutenant" if kind.startswith("l") else "minion" if kind else None
    return Revive(name, rank, None if every else count or Number(1))


_AT = (
    "[(at|as|with) ([a] <size> [minions?|lieutenants?|die]|"
    "(its|their|your) (starting|original|full) [die] sizes?|full strength)]"
)
_BACK = "[back] [(to|into) (the scene|play|life|the fight)]"


@clause.rule(f"[you] (returns?|restores?|revives?|raises?|reanimates?|brings?) [back] <fallen> {_BACK} {_AT}")
@clause.rule(
    f"<fallen> (returns?|rises?|comes?|(gets?|stands?) back up|(is|are) (restored|revived)) {_BACK} {_AT}"
)
def _revive(fallen: Revive, size: int = 0) -> Effect:
    return replace(fallen, size=Number(size) if size else None)


@clause.rule(
    f"(you (is|are) not {_IS_DEFEATED} [;|,] [but] [instead] [,] <resizing> [instead]|"
    f"<resizing> (instead of being|rather than being) {_IS_DEFEATED})",
    cost=-2,
)
def _spared(resizing: ChangeSize) -> Effect:
    require(resizing.who in (ME, Those()) and resizing.steps == -1)
    return Survive()


@clause.rule("instead [,] <resizing>|<resizing> instead", cost=2)
def _shrinks_instead(resizing: ChangeSize) -> Effect:
    return _spared(resizing)


sentence.means(
    f"if (you are|your die is) [already] [at] a d4 , you are {_IS_DEFEATED} [as normal|instead]",
    (Note(),),
    cost=-4,
)
sentence.means(
    "you (saves?|rolls? saves|makes? saves|takes? damage) (like|as) [if you (is|are|were)] "
    "(a lieutenant|lieutenants)",
    (
        Whenever((Trigger("save made", ME),), (KeepSize(),)),
        Whenever((Trigger("save failed", ME),), (Survive(),)),
    ),
)


@clause.rule(f"(instead of|rather than) being {_IS_DEFEATED} [,] <clause>")
@clause.rule(f"<clause> (instead of|rather than) being {_IS_DEFEATED}")
def _in_place_of_falling(clause: Effect) -> Effect:
    """Each of these undoes the defeat."""
    require(isinstance(clause, Split | GetBackUp))
    return clause
