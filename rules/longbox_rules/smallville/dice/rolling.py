"""Throwing a pool: its costs, its dice, its helpers and its Complications."""

from collections.abc import Iterable

from longbox_rules.core.events import Rolled, ShownDie
from longbox_rules.smallville.dice.points import pay, summon
from longbox_rules.smallville.dice.pool import Pool
from longbox_rules.smallville.dice.trouble import offer_complications, pay_for_empowerment
from longbox_rules.smallville.sheets.ratings import SMALLEST
from longbox_rules.smallville.sheets.sheet import Drive
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Die, Purpose, Result, Roll
from longbox_rules.smallville.stored.state import SmallvillePlay, withdraw


def throw(play: SmallvillePlay, dice: Iterable[tuple[str, int]], *, complications: bool = True) -> list[Die]:
    thrown = [Die(name=name, size=size, face=play.roll(size)) for name, size in dice]
    one = "Complication" if complications else ""
    shown = [ShownDie(name=d.name, size=d.size, face=d.face, note=one if d.face == 1 else "") for d in thrown]
    if shown:
        play.tell(Rolled(dice=shown))
    return thrown


def unnamed(sizes: Iterable[int]) -> list[tuple[str, int]]:
    return [("", size) for size in sizes]


def call_on(play: SmallvillePlay, result: Result, name: str, size: int, *, is_extra: bool) -> None:
    """Roll a Resource's dice apart, add the best, and use one up."""
    dice = throw(play, [(name, size)] * play.state.dice_left(name), complications=False)
    live = sorted((die for die in dice if die.face > 1), key=lambda die: -die.face)
    result.helps += live[:1]
    result.reserves += live[1:] if is_extra else []
    play.state.tap(name)


def throw_pool(play: SmallvillePlay, roller: Character, pool: Pool, opponent: Character | None) -> Result:
    here = roller.at(play.channel)
    result = Result(dice=throw(play, [*pool.dice, *(("Given", size) for size in here.gifts)]))
    here.gifts = []
    for extra in pool.summoned:
        summon(play, roller, extra)
    for resource in pool.resources:
        call_on(play, result, resource.name, resource.die, is_extra=resource.kind == "extra")
    pay(play, roller, pool.cost, opponent)
    pay_for_empowerment(play, roller, (name for name, _ in pool.dice))
    if pool.new_detail:
        here.details.append(pool.new_detail)
    if pool.challenged:
        _challenge(play, roller, pool.challenged)
    withdraw(play, roller, "blackout")
    for victim, landed in play.state.just_stressed(play.channel):
        if roller.id in (victim.id, landed.winner):
            victim.at(play.channel).landed = None
    offer_complications(play, result.dice, roller, [opponent] if opponent else [])
    return result


def _challenge(play: SmallvillePlay, roller: Character, drive: Drive) -> None:
    size = roller.rating(drive)
    if size > SMALLEST:
        roller.lower(drive)
    grows = f" Growth gains a d{size}." if roller.is_lead else ""
    roller.growth += [size] if roller.is_lead else []
    play.fact(f"{drive.name} is challenged: d{roller.rating(drive)} for this episode.{grows}", roller.id)


def make_roll(
    play: SmallvillePlay, roller: Character, pool: Pool, purpose: Purpose, opponent: Character | None
) -> Roll:
    """The roller's new roll in this scene, with any Aid that was waiting for it."""
    here = roller.at(play.channel)
    result = throw_pool(play, roller, pool, opponent)
    for die in here.aid:
        play.fact(f"{die.name}'s Aid adds {die.face}.")
    here.roll = Roll(
        dice=result.dice,
        helps=[*result.helps, *here.aid],
        reserves=result.reserves,
        purpose=purpose,
        status="open" if purpose in ("free", "opening", "melee") else "pending",
        traits=pool.free,
        typed=pool.typed,
        exploited=pool.exploited,
        hit_limit=pool.hit_limit,
    )
    here.aid = []
    withdraw(play, roller, "roll", "short", "add")
    return here.roll


def tell_total(play: SmallvillePlay, result: Result, who: str = "Result") -> None:
    play.fact(f"({result.sum_text})" if result.counted else result.sum_text, lead=f"{who}: {result.total}")


def close_roll(play: SmallvillePlay, character: Character) -> None:
    if roll := character.at(play.channel).roll:
        roll.status = "closed"
    withdraw(play, character, "short", "add")


def clear_roll(play: SmallvillePlay, character: Character) -> None:
    character.at(play.channel).roll = None
    withdraw(play, character, "roll", "short", "add")
