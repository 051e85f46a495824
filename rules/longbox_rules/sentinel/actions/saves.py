"""Damage saves of minions and lieutenants, and massive damage (p. 17)."""

from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.actions.mods import declare, spend
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.dice.rerolls import throw
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import DEFEATED, Character
from longbox_rules.sentinel.model.record import Mark
from longbox_rules.sentinel.model.sheet import DIE_SIZES
from longbox_rules.sentinel.model.state import MODS_ON_SAVES, SentinelPlay


def is_massive(kind: str, die: int, damage: int) -> bool:
    """Twice a lieutenant's die size defeats it with no save."""
    return kind == "lieutenant" and damage >= 2 * die


def needs_save(kind: str, die: int, damage: int) -> bool:
    return damage > 0 and not is_massive(kind, die, damage)


def die_after_hit(kind: str, die: int, damage: int, save: int) -> int:
    if damage <= 0:
        return die
    if is_massive(kind, die, damage):
        return DEFEATED
    if kind == "minion":
        return stepped(die, -1) if save >= damage else DEFEATED
    if save >= damage:
        return die
    return DEFEATED if die == DIE_SIZES[0] else stepped(die, -1)


def fate(before: int, after: int) -> str:
    if after == DEFEATED:
        return "defeated"
    return f"stays at d{after}" if after == before else f"drops to d{after}"


def roll_save(play: SentinelPlay, mark: Mark, group: Character, damage: int) -> str | None:
    die = mark.die_before
    if die == DEFEATED:
        return "is already defeated"
    if mark.save is None and needs_save(group.kind, die, damage):
        [mark.save] = throw(play, mark.target, [die], ("save",))
        own = (
            group.sheet.bonuses.get("save", 0) + tally(play, "result", Incident(("save",), mark.target)).total
        )
        mark.save_bonus = own + _mods_on_save(play, mark)
    save = (mark.save or 0) + mark.save_bonus
    was, mark.die_after = mark.die_after, die_after_hit(group.kind, die, damage, save)
    if group.dice.get(mark.target.number) == was:
        group.dice[mark.target.number] = mark.die_after
    elif was != mark.die_after:
        label = play.state.label(mark.target)
        leave_to_gm(
            play, f"{label} has changed since; after that hit it {fate(die, mark.die_after)}.", group.id
        )
    if damage == 0:
        return None if was == die else f"is back at d{die}"
    if is_massive(group.kind, die, damage):
        return "is defeated by massive damage, with no save"
    if mark.save == 0:
        return f"gets no save: {fate(die, mark.die_after)}"
    shown = f"{mark.save}{mark.save_bonus:+}={save}" if mark.save_bonus else save
    return (
        f"{'saves' if save >= damage else 'fails its save'} (d{die} → {shown}): {fate(die, mark.die_after)}"
    )


def change_save(play: SentinelPlay, mark: Mark, bonus: int = 0, face: int | None = None) -> None:
    """Correct a save that has been rolled."""
    if mark.save is not None and (group := play.state.characters.get(mark.target.character)):
        mark.save, mark.save_bonus = face or mark.save, mark.save_bonus + bonus
        if result := roll_save(play, mark, group, mark.amount or 0):
            play.fact(f"{play.state.label(mark.target)} {result}.", group.id)


def _mods_on_save(play: SentinelPlay, mark: Mark) -> int:
    if MODS_ON_SAVES not in play.state.switches:
        return 0
    held = play.state.mods_on(mark.target, play.channel)
    return sum(spend(play, each.mod).value for each in declare(held, None, ["save"]))
