"""What a trigger costs: in words, whether it can be paid now, and paying it."""

from longbox_rules.core.english import counted
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.catalogue import connected_to
from longbox_rules.smallville.dice.points import can_pay, earn, pay, receive
from longbox_rules.smallville.dice.ready import Ready
from longbox_rules.smallville.dice.rolling import throw
from longbox_rules.smallville.dice.trouble import (
    FEWEST_DICE,
    MOST_DICE,
    add_trouble,
    pay_for_empowerment,
    take_trouble,
)
from longbox_rules.smallville.sheets.sheet import Trigger
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.state import SmallvillePlay, SmallvilleState


def cost_text(trigger: Trigger, *, lead: bool = True) -> str:
    if trigger.cost == "spend":
        return counted(_points(trigger), "Plot Point")
    cost = {
        "add": f"a d{trigger.die} {'to' if lead else 'from'} Trouble",
        "give": f"a d{trigger.die} to the opposition",
        "choose": "a bad choice",
        "shutdown": "a Shutdown",
        "free": "when it happens",
        "expose": "Increases Stress against you",
        "soften": "Decreases the Stress you cause",
        "reward": "the other Lead earns 1 PP",
    }[trigger.cost]
    return f"{cost} and {trigger.points} PP" if trigger.points else cost


def _points(trigger: Trigger) -> int:
    return trigger.points + (trigger.cost == "spend")


def is_affordable(state: SmallvilleState, character: Character, channel: int, trigger: Trigger) -> bool:
    if _points(trigger) and not can_pay(character, channel, _points(trigger)):
        return False
    if trigger.cost == "add":
        if character.is_lead:
            return len(state.trouble) < MOST_DICE
        return len(state.trouble) > FEWEST_DICE and max(state.trouble) >= trigger.die
    if trigger.cost == "give":
        return bool(state.opponent_of(character, channel) or state.test_of(character, channel))
    if trigger.cost == "reward":
        return any(each.is_lead for each in state.opposing(character, channel))
    return True


def pay_for(play: SmallvillePlay, user: Character, ready: Ready, affected: list[Character]) -> None:
    """A Feature's Plot Points go to each Lead who is `affected`. Costs to a Stress pool are not paid here."""
    state, trigger = play.state, ready.trigger
    if points := _points(trigger):
        pay(play, user, points)
        for lead in [] if user.is_lead else affected:
            receive(play, lead, points)
    pay_for_empowerment(play, user, [ready.asset.name])
    if trigger.cost == "add" and user.is_lead:
        add_trouble(play, trigger.die)
    elif trigger.cost == "add":
        take_trouble(play, next((size for size in state.trouble if size >= trigger.die), trigger.die))
    elif trigger.cost == "give":
        _give(play, user, trigger.die)
    elif trigger.cost == "reward":
        leads = [each for each in state.opposing(user, play.channel) if each.is_lead]
        if not leads:
            raise Refusal("That trigger works only against another Lead, who earns the Plot Point.")
        earn(play, leads[0])
    elif trigger.cost == "shutdown":
        shut_down(play, user, _lost_to_shutdown(user, ready))


def _lost_to_shutdown(user: Character, ready: Ready) -> list[str]:
    """A Heritage shuts down its Abilities, and any other Asset itself."""
    if not connected_to(ready.asset):
        return [ready.asset.name]
    if names := [each.name for each in user.working_abilities if each.heritage == ready.asset.name]:
        return names
    raise Refusal(f"{user.name} has no working Ability from {ready.asset.name} to shut down.")


def shut_down(play: SmallvillePlay, character: Character, names: list[str]) -> None:
    character.shut_down += names
    for name in names:
        play.fact(f"{name} is shut down.", character.id)


def _give(play: SmallvillePlay, user: Character, size: int) -> None:
    if opponent := play.state.opponent_of(user, play.channel):
        opponent.at(play.channel).gifts.append(size)
        play.fact(f"{opponent.name}'s next roll gains a d{size}.", opponent.id)
    elif test := play.state.test_of(user, play.channel):
        test.given.setdefault(user.id, []).extend(throw(play, [("Given", size)], complications=False))
        play.fact(f"The mark for {user.name} is {test.mark_for(user.id)}.")
    else:
        raise Refusal("That trigger gives the opposition a die, so it needs a Test or Contest under way.")
