"""The faces that dice show, under the standing rules that reroll them or read them differently."""

from collections.abc import Sequence

from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.effects.scope import Happening, Incident
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.record import Action
from longbox_rules.sentinel.model.state import SentinelPlay


def throw(
    play: SentinelPlay,
    body: Ref,
    sizes: Sequence[int],
    events: tuple[Happening, ...],
    *,
    action: Action | None = None,
    rerolls_ones: str = "",
) -> list[int]:
    """`events` say what the roll is for. A pool is rolled again whole, and other dice one by one.

    `rerolls_ones` names an ability that says so for this roll alone.
    """
    rules, is_hidden = (
        tally(play, "dice", Incident(events, body, action)),
        play.state.is_hidden(body.character),
    )
    faces, is_pool = [play.roll(size) for size in sizes], bool(action and action.is_pool)
    if (name := rerolls_ones or rules.rerolls_ones) and 1 in faces:
        play.aside(f"{'Each 1' if is_hidden else f'{name}: each 1'} is rolled again.")
        faces = [play.roll(size) if face == 1 else face for size, face in zip(sizes, faces, strict=True)]
    if len({is_higher for _, is_higher in rules.rolls_twice}) == 1:  # a better and a worse cancel out
        name, is_higher = rules.rolls_twice[0]
        faces = second_throw(
            play, sizes, faces, "" if is_hidden else name, is_higher=is_higher, is_pool=is_pool
        )
    return [
        face + rules.faces.get(None if face == size else face, 0)
        for size, face in zip(sizes, faces, strict=True)
    ]


def second_throw(
    play: SentinelPlay,
    sizes: Sequence[int],
    faces: list[int],
    ability: str,
    *,
    is_higher: bool,
    is_pool: bool,
) -> list[int]:
    """The faces that count, after rolling the same dice again."""
    keep, again = max if is_higher else min, [play.roll(size) for size in sizes]
    both = " and ".join(", ".join(map(str, each)) for each in (faces, again))
    rolled = f"{ability}: rolled" if ability else "Rolled"
    play.aside(f"{rolled} {both}, and the {'higher' if is_higher else 'lower'} counts.")
    return keep(faces, again, key=_mid_then_sum) if is_pool else list(map(keep, faces, again))


def _mid_then_sum(faces: list[int]) -> tuple[int, int]:
    return sorted(faces)[len(faces) // 2], sum(faces)


def share_the_lowest(play: SentinelPlay, action: Action) -> None:
    """Where a rule says so, members of a group who have one target all use the lowest of their dice."""
    if not action.by_a_group:
        return
    first = action.steps[0]
    if name := tally(play, "dice", Incident(("roll",), first.actor)).takes_the_lowest:
        aims = [[mark.target for mark in step.marks] for step in action.steps]
        for step, aim in zip(action.steps, aims, strict=True):
            alike = (index for index, other in enumerate(aims) if other == aim)
            step.faces = (min(alike, key=lambda index: action.dice[index].face),)
        play.aside(f"{name}: those with one target share their lowest die.")
