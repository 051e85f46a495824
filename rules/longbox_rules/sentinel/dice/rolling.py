"""Rolling the dice of an action, and showing them."""

from collections.abc import Collection, Sequence

from longbox_rules.core.events import Rolled, ShownDie, Title
from longbox_rules.sentinel.dice.pool import with_ranks
from longbox_rules.sentinel.dice.powers_and_qualities import Trait
from longbox_rules.sentinel.dice.rerolls import throw
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.record import Action
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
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
    play: SentinelPlay,
    actor: Character,
    title: str,
    dice: Sequence[Trait],
    *,
    is_pool: bool,
    kinds: Collection[str] = (),
) -> Action:
    """Roll, show the faces, and start the record that the steps will be added to."""
    action = Action(
        id=play.state.new_id(), channel=play.channel, actor=actor.id, title=title, dice=[], is_pool=is_pool
    )
    play.state.actions[action.id] = action
    roll_for(play, action, dice, kinds)
    return action


def roll_for(
    play: SentinelPlay,
    action: Action,
    dice: Sequence[Trait],
    kinds: Collection[str],
    *,
    rerolls_ones: str = "",
) -> None:
    """`kinds` are the basic actions that the dice are for, as far as that is known."""
    if dice:
        actor = play.state.characters[action.actor]
        events: tuple[Happening, ...] = ("roll", *(each for each in BASIC_ACTIONS if each in kinds))
        # A rule may ask which traits are being rolled, so the dice are on record before their faces are.
        action.dice = [ShownDie(size=size, face=0, name="" if actor.hidden else name) for name, size in dice]
        sizes = [die.size for die in dice]
        faces = throw(play, actor.body, sizes, events, action=action, rerolls_ones=rerolls_ones)
        for die, face in zip(action.dice, faces, strict=True):
            die.face = face
        show_dice(play, action)


def show_dice(play: SentinelPlay, action: Action) -> None:
    play.tell(
        Rolled(dice=with_ranks(action.dice) if action.is_pool else [die.model_copy() for die in action.dice])
    )
