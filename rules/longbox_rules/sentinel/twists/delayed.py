"""Playing the parts of twists that were left for later, once their occasion has come."""

from longbox_rules.sentinel.abilities.uses import begin
from longbox_rules.sentinel.dice.powers_and_qualities import pool_of
from longbox_rules.sentinel.effects.node import restored, stored
from longbox_rules.sentinel.effects.scene.later import Later, TheirTurn
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.record import Use
from longbox_rules.sentinel.model.scene import Pending, Scene
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelPlay


def begin_what_is_due(play: SentinelPlay, scene: Scene) -> bool:
    """Whether anything was. It is only set going: its effects are played with other waiting abilities."""
    state, any_due = play.state, False
    for pending in list(scene.pending):
        later: Later = restored(pending.later)
        is_over = pending.owner not in state.characters or state.is_over(pending.ending, scene.channel)
        count = later.occasion.count(state, scene, pending)
        if count > pending.seen:
            pending.seen, pending.times_left = count, max(pending.times_left - 1, 0)
        if pending.times_left == 0 and later.repeats:
            pending.times_left = 1
        elif pending.times_left or is_over:
            continue  # a late correction that reopens its challenge will still bring it on
        else:
            scene.pending.remove(pending)
        if not is_over:
            _begin(play, pending, later)
            any_due = True
    return any_due


def _begin(play: SentinelPlay, pending: Pending, later: Later) -> None:
    state = play.state
    body = pending.those[0] if later.occasion == TheirTurn() else Ref(pending.owner)
    if (challenge := state.challenges.get(pending.ending.challenge or 0)) and not later.repeats:
        challenge.plan.timer = challenge.ticks = challenge.plan.timer or 1
        play.fact("", challenge.id, lead=f"Too late for {challenge.name}!", tone="bad")
    else:
        play.fact("", pending.owner, lead=f"{pending.name}.")
    moment = state.moment(body, play.channel)
    use = Use(
        ability=Ability(name=pending.name),
        body=body,
        moment=moment,
        remaining=[stored(each) for each in later.effects],
        those=pending.those,
    )
    needs_dice = any("pool" in node.NEEDS for node in later.walk())
    begin(play, use, pool_of(state, body, play.channel, moment, None, None) if needs_dice else [])
