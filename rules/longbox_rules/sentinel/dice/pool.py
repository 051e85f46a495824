"""Dice pools, and the effect die (p. 21)."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from longbox_rules.core.dice import Expression, parse_dice
from longbox_rules.core.english import quoted
from longbox_rules.core.events import ShownDie
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import DIE_SIZES

Rank = Literal["max", "mid", "min"]
Effect = tuple[Rank, ...]  # the dice that are added up

RANKS: tuple[Rank, ...] = ("max", "mid", "min")
MID: Effect = ("mid",)
UNTRAINED = 4

_RANK_WORDS: dict[str, Rank] = {
    **{rank: rank for rank in RANKS},
    "maximum": "max",
    "middle": "mid",
    "minimum": "min",
}


def parse_game_dice(text: str, *, signed_counts: bool = False) -> Expression:
    expression = parse_dice(text, signed_counts=signed_counts)
    for size in expression.sizes:
        if size not in DIE_SIZES:
            raise Refusal(f"There is no d{size} in this game. Use d4, d6, d8, d10 or d12.")
    return expression


def parse_pool(text: str) -> Expression:
    pool = parse_game_dice(text)
    if len(pool.sizes) < len(RANKS):
        pool = parse_game_dice(text, signed_counts=True)
    if len(pool.sizes) != len(RANKS):
        raise Refusal(
            f"A pool is three dice (power, quality, status), and {quoted(text)} has {len(pool.sizes)}. "
            "Write it like d10 d8 d6; a missing trait is a d4."
        )
    return pool


def parse_die(text: str) -> int:
    die = parse_game_dice(text)
    if len(die.sizes) != 1 or die.modifier:
        raise Refusal(f"I need one die here, such as d8, not {quoted(text)}.")
    return die.sizes[0]


def parse_effect(text: str | None, default: Effect = MID) -> Effect:
    """Read `mid`, `Max + Min` or `max and min dice`."""
    words = [
        word
        for word in re.split(r"[\s+,&/]+", (text or "").lower())
        if word not in ("", "and", "die", "dice")
    ]
    ranks = [_RANK_WORDS.get(word) for word in words]
    if None in ranks or len(set(ranks)) < len(ranks):
        raise Refusal(
            f"I can't read {quoted(text or '')} as an effect die. "
            "Use min, mid, max, or a sum with each at most once, such as max+min."
        )
    return tuple(rank for rank in RANKS if rank in ranks) or default


def dice_text(sizes: Iterable[int]) -> str:
    return " ".join(f"d{size}" for size in sizes)


def effect_name(effect: Effect) -> str:
    return "+".join(rank.title() for rank in effect)


def ranked(dice: Sequence[ShownDie]) -> dict[Rank, ShownDie]:
    """The faces alone decide, before any mod. A lone die is its own Min, Mid and Max."""
    by_face = sorted(dice, key=lambda die: (die.face, die.size))
    return {"max": by_face[-1], "mid": by_face[len(by_face) // 2], "min": by_face[0]}


def effect_value(dice: Sequence[ShownDie], effect: Effect) -> int:
    return sum(ranked(dice)[rank].face for rank in effect)


def with_ranks(dice: Sequence[ShownDie]) -> list[ShownDie]:
    notes = {id(die): rank.title() for rank, die in ranked(dice).items()}
    return [die.model_copy(update={"note": notes[id(die)]}) for die in dice]


def stepped(size: int, steps: int) -> int:
    """A die some sizes up or down, within d4 to d12."""
    return min(max(size + 2 * steps, DIE_SIZES[0]), DIE_SIZES[-1])
