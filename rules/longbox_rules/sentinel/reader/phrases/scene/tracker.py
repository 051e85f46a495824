"""Moving the scene tracker, and twists that set off twists."""

from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.scene.tracker import SetTracker
from longbox_rules.sentinel.effects.scene.twists import SpringTwist
from longbox_rules.sentinel.effects.turn import AdvanceTracker
from longbox_rules.sentinel.effects.values import Number, negative
from longbox_rules.sentinel.model.sheet import Zone
from longbox_rules.sentinel.reader.categories import clause
from longbox_rules.sentinel.reader.parser import Category, require

spaces = Category[Value]("spaces")  # `two spaces`

TRACKER = "the [scene ['s]] tracker"
_SPACES = "[more|additional|extra|further] (spaces?|box|boxes|steps?)"


@spaces.rule(
    f"[by] (<value:much> {_SPACES}|(a|an) {_SPACES}|a number of {_SPACES} equal to <value>)|by <value>"
)
def _spaces(value: Value | None = None) -> Value:
    return value or Number(1)


@clause.rule(
    f"[you] (advances?|moves?|push) {TRACKER} [forward|ahead] [<spaces>]|{TRACKER} (advances|moves "
    f"(forward|ahead)) [<spaces>]|"
    f"(mark|check) [off] <spaces> (on|of) {TRACKER}"
)
def _advance(spaces: Value | None = None) -> Effect:
    return AdvanceTracker(spaces or Number(1))


@clause.rule(
    f"[you] (moves?|sets?|turn) {TRACKER} (back|backwards?) <spaces>|{TRACKER} moves back <spaces>|"
    f"(erase|unmark|uncheck) <spaces> (on|of|from) {TRACKER}"
)
def _move_back(spaces: Value) -> Effect:
    return AdvanceTracker(negative(spaces))


@clause.rule(
    f"((set|advance|move) {TRACKER}|{TRACKER} (advances|moves|jumps)) [<later=(for|of|in) the next "
    f"scene>] to "
    "[the (start|beginning|first (space|box)) of|<halfway=halfway through|the middle of>] (<zones>|"
    "the next zone|the first <zones> (space|box))"
)
def _set_tracker(later: str = "", halfway: str = "", zones: tuple[Zone, ...] = ()) -> Effect:
    require(len(zones) == 1 or not (zones or later or halfway))
    return SetTracker(zones[0] if zones else None, bool(halfway), bool(later))


@clause.rule(
    "[you] (activates?|triggers?|sets? off|invokes?) (one of the environment ['s] twists|(an|one) "
    "environment twist) "
    "[(in|from|of) (its|the|your) current zone [<early=or one zone closer to red>]]"
)
def _spring(early: str = "") -> Effect:
    return SpringTwist(int(bool(early)))


@clause.rule(
    "[you] (activates?|triggers?|sets? off|invokes?|uses?|plays?) "
    "(a|an|one|another|one of (the [environment 's]|its)) [<zones>] "
    "[<severity=minor|major>] [environment] twists? "
    "[(from|of|in) (this environment|the current zone|<zones>)]",
    cost=2,
)
def _spring_a_sort(zones: tuple[Zone, ...] = (), severity: str = "") -> Effect:
    require(zones or severity)
    return SpringTwist(
        zones=zones, severity="minor" if severity == "minor" else "major" if severity else None
    )
