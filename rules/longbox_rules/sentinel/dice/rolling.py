"""Rolling the dice of an action, and showing them."""

from collections.abc import Sequence

from longbox_rules.core.events import Rolled, ShownDie, Title
from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.dice.pool import with_ranks
from longbox_rules.sentinel.dice.powers_and_qualities import Trait
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.record import Action
from longbox_rules.sentinel.model.state import SentinelPlay


def announce(
    play: SentinelPlay,
    actor: Character,
    title: str,
    say: str | None = None,
    *,
    by_itself: bool = False,
    is_turn: bool = False,
) -> None:
    """The player's narration, then the title. `title` must not name anyone who is hidden."""
    if actor.hidden:
        play.narrate(say)
        play.title(title)
    else:
        play.narrate(say, actor.name, actor.sheet.portrait)
        play.tell(Title(text=title, about=(actor.id,), is_turn=is_turn))
    if actor.owner not in (None, play.user) and play.sender.name and not by_itself:
        play.aside(f"{play.sender.name} acts for {play.state.user_name(actor.owner)}.")


def roll_action(
    play: SentinelPlay, actor: Character, title: str, dice: Sequence[Trait], *, is_pool: bool
) -> Action:
    """Roll, show the faces, and start the record that the steps will be added to."""
    shown = [
        ShownDie(size=size, face=play.roll(size), name="" if actor.hidden else name) for name, size in dice
    ]
    if any(die.face == 1 for die in shown) and (
        ability := tally(play, "dice", Incident(("roll",), Ref(actor.id))).rerolls_ones
    ):
        play.aside(f"{'Each 1' if actor.hidden else f'{ability}: each 1'} is rolled again.")
        for die in shown:
            die.face = play.roll(die.size) if die.face == 1 else die.face
    action = Action(
        id=play.state.new_id(), channel=play.channel, actor=actor.id, title=title, dice=shown, is_pool=is_pool
    )
    play.state.actions[action.id] = action
    if shown:
        show_dice(play, action)
    return action


def show_dice(play: SentinelPlay, action: Action) -> None:
    play.tell(
        Rolled(dice=with_ranks(action.dice) if action.is_pool else [die.model_copy() for die in action.dice])
    )
