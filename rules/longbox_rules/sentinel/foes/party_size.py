"""Groups whose size follows the party. H is counted when they enter play."""

from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.counts import parse_count
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import SentinelState


def party_size(state: SentinelState, channel: int) -> int:
    """H: the heroes in the scene, Out or not. It is 1 at a table that has none yet."""
    return max(len(state.heroes_in(channel)), 1)


def dice_for(sheet: Sheet, heroes: int) -> list[int]:
    return sheet.dice[:1] * parse_count(sheet.count).members(heroes) if sheet.count else sheet.dice


def fit_to_party(state: SentinelState, group: Character) -> None:
    """A group that was set out earlier enters play, and heroes may have come or gone since."""
    if not group.sized_for or group.turns:
        return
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
