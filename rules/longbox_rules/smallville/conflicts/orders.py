"""Standing orders, so that a Contest need not wait a day for each roll."""

from longbox_rules.core.english import counted, listed
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.smallville.conflicts.contests import give_in, give_in_cost
from longbox_rules.smallville.dice.points import can_pay
from longbox_rules.smallville.dice.pool import Recipe
from longbox_rules.smallville.dice.rolls import answer, hand_of
from longbox_rules.smallville.dice.spends import checked_spend, total_of
from longbox_rules.smallville.sheets.ratings import pool_text
from longbox_rules.smallville.sheets.sheet import Stress
from longbox_rules.smallville.stored.character import Character, Orders
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, acting, require_present, withdraw

HIGHEST_MARK = 200
BY_ORDERS = ", by standing orders"


class SetOrders(Move):
    """Kept secret. They last for the Contest under way in this channel, or else the next one."""

    traits: str | None = None
    dice: str | None = None
    give_in_at: int | None = None
    spend: int = 0
    harm: Stress | None = None
    cancel: bool = False
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        character = acting(play, self.actor)
        here = character.at(play.channel)
        play.audience = play.user
        if self.cancel:
            if here.orders is None:
                raise Refusal(f"{character.name} has no standing orders here.")
            here.orders = None
            play.title(f"{character.name}'s standing orders are cancelled", character.id)
            return
        require_present(character, play.channel)
        here.orders = Orders(by=play.user, budget=checked_spend(self.spend), harm=self.harm)
        if self.give_in_at is not None:
            here.orders.give_in_at = require_range("The mark to Give In at", self.give_in_at, 0, HIGHEST_MARK)
        if self.traits or self.dice:
            recipe = Recipe(more=self.traits, dice=self.dice)
            pool = hand_of(play.state, character, play.channel).pool(recipe)
            if pool.cost:
                raise Refusal(
                    "Orders roll only free traits: a Value, a Relationship, an Asset, your Details."
                )
            here.orders.traits, here.orders.typed = pool.free, pool.typed
        play.title(f"Standing orders for {character.name}", character.id)
        play.fact(orders_text(here.orders))
        play.aside("Only you see them. They last for one Contest in this scene.")
        if (
            play.state.opponent_of(character, play.channel)
            and play.state.contests[play.channel].trading_rolls
        ):
            withdraw(play, character, "roll")


def orders_text(orders: Orders) -> str:
    pool = listed([*orders.traits, *([pool_text(orders.typed)] if orders.typed else [])])
    sentences = [f"Fight on with {pool or 'the usual pool'}."]
    if orders.budget:
        sentences.append(
            f"Spend up to {counted(orders.budget, 'Plot Point')} in all, where that wins a round."
        )
    if orders.give_in_at is not None:
        sentences.append(f"Give In to {orders.give_in_at} or more.")
    if orders.harm:
        sentences.append(f"On a win, make them {orders.harm}.")
    return " ".join(sentences)


def follow_orders(play: SmallvillePlay, character: Character) -> bool:
    """Take the character's turn in the Contest, if their orders say how."""
    state, channel = play.state, play.channel
    here, opponent = character.at(channel), state.opponent_of(character, channel)
    orders = here.orders
    if orders is None or opponent is None or not state.contests[channel].trading_rolls:
        return False
    if orders.give_in_at is not None and total_of(opponent, channel) >= orders.give_in_at:
        if not can_pay(character, channel, give_in_cost(character, channel)):
            return False  # which Drive to step back is the player's to say
        play.title(f"{character.name} Gives In{BY_ORDERS}", character.id)
        give_in(play, character)
        return True
    hand = hand_of(state, character, channel)
    pool = hand.free_pool(orders.traits, orders.typed)
    roll = answer(play, character, pool if pool.dice else hand.usual_pool(), orders.budget, BY_ORDERS)
    roll.final, roll.harm = True, orders.harm or roll.harm
    orders.budget -= sum(die.added for die in roll.dice)
    return True
