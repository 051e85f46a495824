"""Groups whose size follows the party, and villains whose Health does. H is counted when they enter play."""

from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.counts import parse_count
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.sheets.checks import MOST_HEALTH

HEALTH_A_HERO = 5


def party_size(state: SentinelState, channel: int) -> int:
    """H: the heroes in the scene, Out or not. It is 1 at a table that has none yet."""
    return max(len(state.heroes_in(channel)), 1)


def dice_for(sheet: Sheet, heroes: int) -> list[int]:
    return sheet.dice[:1] * parse_count(sheet.count).members(heroes) if sheet.count else sheet.dice


def fit_to_party(state: SentinelState, foe: Character) -> None:
    """It was made or set out earlier and now enters play, and heroes may have come or gone since."""
    if foe.sheet.health_for and not foe.turns:
        _fit_health(state, foe)
    if foe.sized_for and not foe.turns:
        _fit_members(state, foe)


def _fit_health(state: SentinelState, villain: Character) -> None:
    sheet, heroes = villain.sheet, len(state.heroes_in(villain.channel or 0))
    if heroes and sheet.health and villain.health:
        more = HEALTH_A_HERO * (heroes - sheet.health_for)
        villain.amend_sheet(health=min(max(sheet.health + more, 1), MOST_HEALTH), health_for=heroes)
        villain.health = min(max(villain.health + more, 1), MOST_HEALTH)


def _fit_members(state: SentinelState, group: Character) -> None:
    heroes = party_size(state, group.channel or 0)
    more = len(dice_for(group.sheet, heroes)) - len(dice_for(group.sheet, group.sized_for))
    members = [*group.dice.values(), *group.sheet.dice[:1] * more]
    keep_members(state, group, members[: max(len(members) + min(more, 0), 1)])
    group.sized_for = heroes


def keep_members(state: SentinelState, group: Character, dice: list[int]) -> None:
    """Give these dice to a group that the table has yet to meet. Members past the last lose their mods."""
    group.dice = dict(enumerate(dice, start=1))
    group.newcomers = [number for number in group.newcomers if number in group.dice]
    gone = [
        (held, key)
        for held in (state.mods, state.defends)
        for key, each in held.items()
        if each.holder.character == group.id and each.holder.number > len(dice)
    ]
    for held, key in gone:
        del held[key]
