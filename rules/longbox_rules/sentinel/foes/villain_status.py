"""A villain's status die, which follows from its archetype (p. 220)."""

import re
from collections.abc import Callable

from longbox_rules.core.names import fold
from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import ZONES
from longbox_rules.sentinel.model.state import SentinelState

Count = Callable[[SentinelState, Character, int], int]

USUAL_STATUS = 8


def _fellows(state: SentinelState, villain: Character, channel: int, *kinds: str) -> int:
    """Hidden ones are left out, since the die would give them away."""
    return sum(
        len(each.bodies)
        for each in state.others_in(channel)
        if each.kind in kinds and each.id != villain.id and each.ally == villain.ally
        if not (each.is_out or each.hidden or each.threat)
    )


def _zone(state: SentinelState, villain: Character, channel: int) -> int:
    return ZONES.index(villain.own_zone)


def _minions(state: SentinelState, villain: Character, channel: int) -> int:
    return _fellows(state, villain, channel, "minion")


def _underlings(state: SentinelState, villain: Character, channel: int) -> int:
    return _fellows(state, villain, channel, "minion", "lieutenant")


def _other_villains(state: SentinelState, villain: Character, channel: int) -> int:
    return _fellows(state, villain, channel, "villain")


def _hindered_heroes(state: SentinelState, villain: Character, channel: int) -> int:
    hindered = {mod.holder.character for mod in state.mods_in(channel) if mod.value < 0}
    return sum(hero.id in hindered for hero in state.heroes_in(channel))


def _inventions(state: SentinelState, villain: Character, channel: int) -> int:
    return sum(
        mod.creator == villain.id or (mod.value > 0 and mod.holder.character == villain.id)
        for mod in state.mods_in(channel)
    )


def _domain(state: SentinelState, villain: Character, channel: int) -> int:
    threats = sum(len(each.bodies) for each in state.others_in(channel) if each.threat and not each.hidden)
    return threats + sum(each.is_open and not each.plan.hidden for each in state.challenges_in(channel))


def _parts_overcome(state: SentinelState, villain: Character, channel: int) -> int:
    """A Titan's challenges are those that carry its name."""
    own = (each for each in state.challenges_in(channel) if fold(villain.name) in fold(each.name))
    return sum(max(each.successes.values(), default=0) for each in own)


# What each archetype counts, and its die from each count upwards. The rest depend on the fiction.
_ARCHETYPES: dict[str, tuple[Count, dict[int, int]]] = {
    "bruiser": (_zone, {0: 6, 1: 8, 2: 10}),
    "fragile": (_zone, {0: 10, 1: 8, 2: 6}),
    "domain": (_domain, {0: 6, 1: 8, 3: 10}),
    "indomitable": (_zone, {0: 8}),
    "inhibitor": (_hindered_heroes, {0: 6, 1: 8, 3: 10}),
    "inventor": (_inventions, {0: 6, 1: 8, 2: 10, 4: 12}),
    "legion": (_minions, {0: 12, 1: 10, 3: 8, 5: 6, 9: 4}),
    "overlord": (_underlings, {0: 4, 1: 6, 3: 8, 5: 10, 9: 12}),
    "loner": (_other_villains, {0: 10, 1: 8, 3: 6}),
    "squad": (_other_villains, {0: 6, 1: 8, 3: 10}),
    "titan": (_parts_overcome, {parts: stepped(12, -parts) for parts in range(5)}),
}
_UNTIL_PICKED = {"formidable": 12, "guerrilla": 6, "predator": 10}

# For a sheet with no archetype that we know: what its conditions speak of.
_COUNTED_WORDS: dict[str, Count] = {
    "environment": _domain,
    "lieutenant": _underlings,
    "minion": _minions,
    "villain": _other_villains,
    "heroes with": _hindered_heroes,
    "invention": _inventions,
}


def computed_status(state: SentinelState, villain: Character, channel: int) -> int | None:
    """None where it depends on something that only the GM can judge."""
    sheet = villain.sheet
    by_zone = sheet.status or {
        zone: die
        for condition, die in sheet.statuses.items()
        for zone in ZONES
        if zone in fold(condition).split()
    }
    if villain.own_zone in by_zone:
        return by_zone[villain.own_zone]
    if len(sheet.statuses) == 1:
        return next(iter(sheet.statuses.values()))
    conditions = fold(" ".join(sheet.statuses))
    by_words = next((count for words, count in _COUNTED_WORDS.items() if words in conditions), None)
    count, dice = _ARCHETYPES.get(_archetype(villain), (by_words, {}))
    dice = _thresholds(sheet.statuses) or dice
    if count is None or not dice:
        return None
    counted = count(state, villain, channel)
    return dice[max((least for least in dice if least <= counted), default=min(dice))]


def villain_status(state: SentinelState, villain: Character, channel: int) -> int:
    return (
        villain.status_pick
        or computed_status(state, villain, channel)
        or _UNTIL_PICKED.get(_archetype(villain))
        or next(iter(villain.sheet.statuses.values()), USUAL_STATUS)
    )


def _archetype(villain: Character) -> str:
    words = re.findall("[a-z]+", fold(villain.sheet.archetype))
    return next((word for word in words if word in _ARCHETYPES or word in _UNTIL_PICKED), "")


def _thresholds(statuses: dict[str, int]) -> dict[int, int]:
    """`2-3 minions` starts at 2. If any condition has no number, none is trusted."""
    starts = [re.match(r"([0-9]{1,3})(?! or (?:fewer|less))|no\b|[0-9]", fold(each)) for each in statuses]
    if not all(starts):
        return {}
    return {int(start[1] or 0): die for start, die in zip(starts, statuses.values(), strict=True) if start}
