"""Triggers that change a Stress pool, as their benefit or as their cost."""

from dataclasses import dataclass

from longbox_rules.core.english import listed
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.dice.ready import Ready
from longbox_rules.smallville.dice.stress import decreased, increased
from longbox_rules.smallville.sheets.ratings import pool_text
from longbox_rules.smallville.sheets.sheet import Trigger
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Blow, Promised
from longbox_rules.smallville.stored.state import SmallvillePlay


@dataclass(frozen=True)
class PoolChange:
    up: bool
    as_winner: bool


_CHANGES = {
    "increase": PoolChange(up=True, as_winner=True),
    "soften": PoolChange(up=False, as_winner=True),
    "decrease": PoolChange(up=False, as_winner=False),
    "expose": PoolChange(up=True, as_winner=False),
}


def pool_change(trigger: Trigger) -> PoolChange | None:
    return _CHANGES.get(trigger.benefit) or _CHANGES.get(trigger.cost)


def fits(ready: Ready, subject: Character, blow: Blow) -> bool:
    """Whether the trigger could change this pool, for the side that `subject` is on."""
    change = pool_change(ready.trigger)
    if change is None or not ready.suits(blow) or not (change.up or blow.pool):
        return False
    return subject.id == blow.winner if change.as_winner else subject.id == blow.victim and bool(blow.stress)


def change_pool(
    play: SmallvillePlay, user: Character, subject: Character, ready: Ready, blow_id: int | None
) -> None:
    """Change the pool that is about to be rolled. Before there is one, the change may be promised."""
    change = pool_change(ready.trigger)
    assert change
    for blow in play.state.blows_in(play.channel):
        if blow_id in (None, blow.id) and fits(ready, subject, blow):
            _use_up(ready, blow.fired.setdefault(user.id, []))
            blow.pool = increased(blow.pool) if change.up else decreased(blow.pool)
            if change.as_winner:
                blow.allowed = [kind for kind in blow.allowed if ready.covers(kind)]
            play.fact(f"The Stress pool is now {pool_text(blow.pool)}.")
            play.close_prompts(lambda each: each.topic == "stress" and each.subject == blow.id)  # noqa: B023
            return
    kinds = f"{listed(ready.trigger.stresses, 'or')} " if ready.trigger.stresses else ""
    side = f"{'by' if change.as_winner else 'against'} {subject.name}"
    # A die can be given only while there is a roll to come, and nobody waits for a bystander.
    is_early = ready.trigger.cost == "give" or subject is not user
    if not (is_early and play.state.is_engaged(subject, play.channel)):
        when = "Use it during their Test or Contest." if is_early else "I offer this trigger when it is."
        raise Refusal(f"No {kinds}Stress is about to be rolled {side}. {when}")
    promised = subject.at(play.channel).promised
    _use_up(ready, [each.trigger for each in promised if each.by == user.id])
    promised.append(
        Promised(
            by=user.id,
            trigger=ready.name,
            up=change.up,
            as_winner=change.as_winner,
            stresses=ready.trigger.stresses,
        )
    )
    play.fact(f"If this ends in {kinds}Stress {side}, its pool steps {'up' if change.up else 'back'}.")


def _use_up(ready: Ready, fired: list[str]) -> None:
    if ready.is_spent(fired):
        raise Refusal(f"{ready.asset.name} has already changed this Stress pool.")
    fired.append(ready.name)


def keep_promises(play: SmallvillePlay, blow: Blow) -> None:
    """Once the kind of Stress is known."""
    for each in blow.promised:
        if (not each.stresses or blow.stress in each.stresses) and (each.up or blow.pool):
            blow.pool = increased(blow.pool) if each.up else decreased(blow.pool)
            blow.fired.setdefault(each.by, []).append(each.trigger)
            play.fact(
                f"{play.state.characters[each.by].name}'s trigger makes the pool {pool_text(blow.pool)}."
            )
    blow.promised = []
