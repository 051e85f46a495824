"""Foes who wait unseen, and bringing them in: all at once, or a few at a time."""

import re
from collections.abc import Iterator

from longbox_rules.core.names import find, fold, matches
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.targets import terms
from longbox_rules.sentinel.effects.kinds import capitalised
from longbox_rules.sentinel.foes.followers import hidden_with
from longbox_rules.sentinel.foes.party_size import dice_for, party_size
from longbox_rules.sentinel.foes.roster import bring_in, describe_foe
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.counts import parse_count, typed_count
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.scenes.challenges import set_hidden

_COUNT_LAST = re.compile(r"(?P<name>.+) [x×*] ?(?P<count>\S+)")
_COUNT_FIRST = re.compile(r"(?P<count>\S+) (?P<name>.+)")


def is_endless(foe: Character) -> bool:
    """A group with a count of 0 comes in whatever numbers are called for."""
    return foe.sheet.count == "0"


def waiting_in(state: SentinelState, channel: int) -> list[Character]:
    return [each for each in state.others_in(channel) if each.hidden or each.reserve or is_endless(each)]


def _waiting_dice(state: SentinelState, group: Character) -> list[int]:
    if not group.hidden:
        return group.reserve
    if group.sized_for:
        return dice_for(group.sheet, party_size(state, group.channel or 0))
    return [*group.dice.values(), *group.reserve]


def ways_to_bring_in(state: SentinelState, channel: int) -> Iterator[tuple[Character, int]]:
    """Each foe who waits, with how many might come: 0 for all, and for a group also 1, H/2 and H."""
    heroes = party_size(state, channel)
    for foe in waiting_in(state, channel):
        waiting = len(_waiting_dice(state, foe))
        if waiting or not foe.rolls_one_die:
            yield foe, 0
        few = sorted({1, (heroes + 1) // 2, heroes})
        yield from ((foe, count) for count in few if count < waiting or is_endless(foe))


def _name_and_count(typed: str, names: list[str]) -> tuple[str, str | None]:
    splits = (pattern.fullmatch(typed) for pattern in (_COUNT_LAST, _COUNT_FIRST))
    split = next((each for each in splits if each and typed_count(each["count"])), None)
    return (split["name"], split["count"]) if split and not matches(typed, names) else (typed, None)


def _names_and_counts(typed: str, names: list[str]) -> Iterator[tuple[str, str | None]]:
    """Of `Thugs x2, 3 Rats and Baron`. A foe's own name is never taken apart."""
    for term in terms(typed, names):
        is_one_foe = matches(_name_and_count(term, names)[0], names)
        for piece in [term] if is_one_foe else re.split(r" (?:and|&) ", term):
            yield _name_and_count(piece, names)


class RevealFoe(Move):
    name: str  # one, several with commas between, or `all`. `Thugs x2` or `2 Thugs` is two
    count: str | None = None
    ambush: bool = False
    say: str | None = None

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("reveal a foe")
        arrivals = self._arrivals(waiting_in(play.state, play.channel))
        if not arrivals:
            raise Refusal("Nobody is hidden here.")
        play.narrate(self.say)
        challenges = []
        for foe, _ in list(arrivals):
            followers, own = hidden_with(play.state, play.channel, foe)
            named = [each.id for each, _ in arrivals]
            arrivals += [(each, None) for each in followers if each.id not in named]
            challenges += own
        for challenge in challenges:  # first, since a villain's status die may go by it
            set_hidden(play.state, challenge, False)
        for foe, count in arrivals:
            dice = self._dice(play, foe, count)
            play.title(f"Revealed: {foe.name}!" if foe.hidden else f"More {foe.name} arrive", foe.id)
            bring_in(play, foe, dice, ambush=self.ambush)
            play.fact(f"{capitalised(describe_foe(play.state, foe))}.", foe.id)
        for challenge in challenges:
            play.fact(f"{challenge.describe()}.", challenge.id, lead="A new challenge:")

    def _arrivals(self, waiting: list[Character]) -> list[tuple[Character, str | None]]:
        if fold(self.name) in ("all", "all foes"):
            counted = (each for each in waiting if (each.hidden and not each.is_out) or each.reserve)
            return [(each, self.count if each.rolls_one_die else None) for each in counted]
        names = [each.name for each in waiting]
        arrivals: dict[int, tuple[Character, str | None]] = {}
        for name, typed in _names_and_counts(self.name[:2000], names):
            count = typed or self.count
            foe = find(name, waiting, "hidden foe", lambda each: each.name)
            arrivals.setdefault(foe.id, (foe, count if foe.rolls_one_die else None))
        return list(arrivals.values())

    @staticmethod
    def _dice(play: SentinelPlay, foe: Character, count: str | None) -> list[int] | None:
        waiting = _waiting_dice(play.state, foe)
        number = parse_count(count).members(party_size(play.state, play.channel)) if count else None
        if number == 0 or (number is None and foe.rolls_one_die and not waiting):
            raise Refusal(f"Say how many of {foe.name} come in, like count:2 or count:H.")
        return None if number is None else [*filter(None, waiting), *foe.sheet.dice[:1] * number][:number]
