"""Calling on a collection to change one die after the roll (p. 32)."""

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.overcome_choices import (
    correct,
    recorded_action,
)
from longbox_rules.sentinel.characters.lookup import own_hero
from longbox_rules.sentinel.corrections.late_choices import made_late
from longbox_rules.sentinel.corrections.late_successes import EXTRA as EXTRA
from longbox_rules.sentinel.dice.die_change_forecast import most_helpful, would_tell
from longbox_rules.sentinel.dice.pool import with_ranks
from longbox_rules.sentinel.dice.rolling import announce, show_dice
from longbox_rules.sentinel.heroes.collections import call_on_collection, unused_collections
from longbox_rules.sentinel.model.record import Action
from longbox_rules.sentinel.model.state import Move, SentinelPlay


class ChangeDie(Move):
    """A collection changes one die after the roll (p. 32). With no die named, the change that helps most."""

    action: int | None = None
    hero: str | None = None
    die: str | None = None
    face: int | None = None
    collection: str | None = None
    say: str | None = None

    def run(self, play: SentinelPlay) -> None:
        action, hero = recorded_action(play, self.action or self._latest(play))
        state, labels = play.state, die_labels(action)
        named = labels.index(find(self.die, labels, "die")) if self.die else None
        index = most_helpful(state, action, self.face) if named is None else named
        if index is None:
            raise Refusal(
                "No one die would raise that result. To change one anyway, name it in the die option."
            )
        die = action.dice[index]
        face = die.size if self.face is None else self.face
        if not 1 <= face <= die.size or face == die.face:
            raise Refusal(f"That d{die.size} shows {die.face}. Choose another face, from 1 to {die.size}.")
        if unused_collections(state, hero) and not would_tell(state, action, index, face):
            play.confirm(
                f"Changing the {die.face} to {face} would not change what came of that roll, "
                f"and would still use up a collection.",
                "Change it anyway",
            )
        announce(play, hero, f"{hero.name} has seen this before: the {die.face} becomes {face}", self.say)
        call_on_collection(play, hero, self.collection)
        play.needs_gm_to_undo = True
        die.face = face
        show_dice(play, action)
        with made_late(play, action.id):
            correct(play, action)

    def _latest(self, play: SentinelPlay) -> int:
        latest = play.state.latest_action(own_hero(play, self.hero).id, play.channel)
        if latest is None:
            raise Refusal("A collection changes a die of your hero's latest roll, and there is none here.")
        return latest.id


def die_labels(action: Action) -> list[str]:
    dice = with_ranks(action.dice) if action.is_pool else action.dice
    return [" ".join(filter(None, (die.note, die.name, f"d{die.size} showing {die.face}"))) for die in dice]
