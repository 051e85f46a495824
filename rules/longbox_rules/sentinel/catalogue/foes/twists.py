"""The twists that an environment may have in each zone, at the book's strengths (pp. 244-245).

The book leaves an action open, and an "other effect". Here the harmful actions fall on heroes and the helpful
ones on their foes, and the other effect is a Hinder.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from longbox_rules.sentinel.catalogue.shorthand import (
    FOE,
    FOR_GOOD,
    HERO,
    MAX,
    MAX_MIN,
    MID_MIN,
    MIN,
    MINION,
    OTHER,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.filters import AnyOf, OfKind, OnSide, all_of
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize
from longbox_rules.sentinel.effects.kinds import Effects, Selector
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.scene.challenges import AgainstAChallenge, MarkSuccesses, SetChallenge
from longbox_rules.sentinel.effects.scene.later import EnvironmentTurn, Later
from longbox_rules.sentinel.effects.scene.threats import BringIn
from longbox_rules.sentinel.effects.selectors import Every, Some, Those
from longbox_rules.sentinel.effects.standing.spans import UntilResolved
from longbox_rules.sentinel.effects.turn import AdvanceTracker
from longbox_rules.sentinel.effects.values import MID, Number, PoolDice
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction, Severity, Zone
from longbox_rules.sentinel.writer import write_ability

PAGE = 244

Reach = Literal["one", "two", "all", "the same one", "another", "the others", "them all"]


class _Strength(NamedTuple):
    """Of one basic action."""

    reach: Reach
    dice: PoolDice
    lasting: bool = False  # persistent and exclusive


@dataclass(frozen=True)
class TwistOption:
    label: str
    # An action's name, `Two actions`, `Minions`, `Lieutenant`, `Recovery`, `Challenge` or `Tracker`.
    sort: str
    effects: Effects

    @property
    def reading(self) -> Reading:
        return Reading(self.effects, rolls_pool=any(each.find(PoolDice) for each in self.effects))

    @property
    def text(self) -> str:
        return write_ability(self.reading)


_S, _LASTING = _Strength, True
# Each is of one action, or of two.
_STRENGTHS: dict[tuple[Zone, Severity], list[tuple[_Strength, ...]]] = {
    ("green", "minor"): [(_S("one", MID),), (_S("all", MIN),)],
    ("green", "major"): [(_S("one", MAX),), (_S("one", MID), _S("another", MIN)), (_S("all", MIN),)],
    ("yellow", "minor"): [
        (_S("one", MAX),),
        (_S("one", MID, _LASTING),),
        (_S("one", MID), _S("the same one", MIN)),
        (_S("one", MID), _S("another", MID)),
        (_S("two", MIN, _LASTING),),
        (_S("all", MIN),),
    ],
    ("yellow", "major"): [
        (_S("one", MID_MIN),),
        (_S("one", MAX, _LASTING),),
        (_S("one", MAX), _S("the same one", MID)),
        (_S("one", MID), _S("another", MID)),
        (_S("one", MID), _S("another", MIN, _LASTING)),
        (_S("all", MID),),
        (_S("all", MIN, _LASTING),),
        (_S("one", MAX), _S("the others", MIN)),
    ],
    ("red", "minor"): [
        (_S("one", MAX_MIN),),
        (_S("one", MAX), _S("the same one", MAX, _LASTING)),
        (_S("one", MAX), _S("the same one", MID, _LASTING)),
        (_S("one", MID, _LASTING), _S("one", MID, _LASTING)),
        (_S("two", MID, _LASTING),),
        (_S("one", MID), _S("another", MIN)),
        (_S("one", MIN, _LASTING), _S("one", MIN, _LASTING)),
        (_S("all", MID),),
        (_S("one", MAX), _S("the others", MID)),
    ],
    ("red", "major"): [
        (_S("all", MAX),),
        (_S("all", MID, _LASTING), _S("all", MID, _LASTING)),
        (_S("all", MID), _S("them all", MIN)),
    ],
}


def _minions(count: PoolDice | None = None) -> TwistOption:
    label = f"{count.dice[0].title()} minions" if count else "One minion"
    return TwistOption(label, "Minions", (BringIn(count=count or Number(1), size=Number(6), kind="minion"),))


def _lieutenant(size: int) -> TwistOption:
    arrives = BringIn(count=Number(1), size=Number(size), kind="lieutenant")
    return TwistOption(f"A d{size} lieutenant", "Lieutenant", (arrives,))


def _restoring(whom: str, who: Selector) -> TwistOption:
    return TwistOption(f"Restore {whom}", "Recovery", (ChangeSize(who),))


def _with_a_hinder(option: TwistOption) -> TwistOption:
    effects = (*option.effects, Act("hinder", Some(HERO), MIN))
    return TwistOption(f"{option.label}, and a Hinder", option.sort, effects)


_THREAT, _LIEUTENANT = OnSide("environment"), OfKind("lieutenant")
_SIMPLE = TwistOption("A simple challenge", "Challenge", (SetChallenge(),))
_HARDER = (
    TwistOption("A timed challenge", "Challenge", (SetChallenge(timer=2),)),
    TwistOption("A challenge of two steps", "Challenge", (SetChallenge(steps=2),)),
)
_TICK = AdvanceTracker(Number(1))
_TRACKER = TwistOption("Advance the tracker", "Tracker", (_TICK,))
_DOOMSDAY = (SetChallenge(steps=3), Later(EnvironmentTurn(), (_TICK,), UntilResolved(), repeats=True))

_OTHERS: dict[tuple[Zone, Severity], list[TwistOption]] = {
    ("green", "minor"): [_minions(), _SIMPLE],
    ("green", "major"): [
        _minions(MIN),
        _with_a_hinder(_minions()),
        _lieutenant(8),
        TwistOption("Set a challenge back", "Challenge", (MarkSuccesses(-1),)),
        _TRACKER,
    ],
    ("yellow", "minor"): [_minions(MID), _with_a_hinder(_minions(MIN)), _lieutenant(8), *_HARDER],
    ("yellow", "major"): [
        _with_a_hinder(_minions(MID)),
        _restoring("its minions", Every(all_of(_THREAT, MINION))),
        _with_a_hinder(_lieutenant(8)),
        _lieutenant(10),
        _with_a_hinder(_SIMPLE),
        _TRACKER,
    ],
    ("red", "minor"): [
        _minions(MAX),
        _lieutenant(10),
        _restoring("one lieutenant", Some(all_of(_THREAT, _LIEUTENANT))),
        *map(_with_a_hinder, _HARDER),
    ],
    ("red", "major"): [
        _restoring("all its threats", Every(all_of(_THREAT, AnyOf((MINION, _LIEUTENANT))))),
        _with_a_hinder(_lieutenant(10)),
        TwistOption("A doomsday device", "Challenge", _DOOMSDAY),
        _TRACKER,
    ],
}


@cache
def twist_options(zone: Zone, severity: Severity) -> tuple[TwistOption, ...]:
    actions = (option for each in _STRENGTHS[zone, severity] for option in _of_strength(each))
    return (*actions, *_OTHERS[zone, severity])


def _of_strength(strengths: tuple[_Strength, ...]) -> Iterator[TwistOption]:
    first = strengths[0]
    choices: list[tuple[BasicAction, ...]]
    if len(strengths) == 2:
        choices = [("hinder", "boost") if first.lasting else ("attack", "hinder")]
    elif first.lasting:
        choices = [("hinder",), ("boost",)]
    else:
        choices = [(each,) for each in BASIC_ACTIONS if each != "overcome" or first.reach == "one"]
    for actions in choices:
        pairs = list(zip(actions, strengths, strict=True))
        yield TwistOption(
            "; ".join(_label(*pair) for pair in pairs),
            "Two actions" if actions[1:] else actions[0].title(),
            tuple(_act(*pair) for pair in pairs),
        )


def _label(action: BasicAction, strength: _Strength) -> str:
    dice = "+".join(map(str.title, strength.dice.dice))
    return f"{action.title()} {strength.reach}, {dice}{', persistent' * strength.lasting}"


def _act(action: BasicAction, strength: _Strength) -> Act:
    if action == "overcome":
        return Act(action, amount=strength.dice, riders=(AgainstAChallenge(),))
    side = HERO if action in ("attack", "hinder") else FOE
    targets: dict[Reach, Selector] = {
        "one": Some(side),
        "two": Some(side, 2),
        "all": Every(side),
        "the same one": Those(side),
        "another": Some(all_of(OTHER, side)),
        "the others": Every(all_of(OTHER, side)),
        "them all": Those(side, several=True),
    }
    return Act(action, targets[strength.reach], strength.dice, FOR_GOOD * strength.lasting)
