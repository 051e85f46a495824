"""Playing cards on an action, and the Narrator's chance to answer with Doom."""

from longbox_rules.core.continuations import Continuation
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who
from longbox_rules.saga.cards import DOOM, DRAGONS, Card, named, read_cards, worth
from longbox_rules.saga.deck import BANK, DISCARDS, played_on
from longbox_rules.saga.hands import Chosen, chosen_cards, flip, refill
from longbox_rules.saga.state import Action, Character, Move, SagaPlay, Wound
from longbox_rules.saga.wounds import drop, pay


class Outcome(Continuation, Move):
    """What an action is for. It is played once the action is final."""

    total: int = 0
    success: bool = False


def _in_order(hero: Character, action: Action, cards: list[Card]) -> list[Card]:
    """Any number up to Edge, then one of any value. Only the last can trump, so a trump goes there."""
    edge = hero.sheet.edge or 0
    if len(high := [card for card in cards if card.value > edge]) > 1:
        rule = f"Only one card may be above your Edge of {edge}" if edge else "Play one card"
        raise Refusal(f"{rule}. Choose between the {named(high)}.")
    return sorted(cards, key=lambda card: (card.value > edge, card.suit in action.trumps))


def play_cards(play: SagaPlay, hero: Character, action: Action, chosen: Chosen) -> None:
    cards = _highest(play, hero) if chosen is None else _checked(play, hero, action, chosen)
    if not cards:
        return
    deck, table = play.state.deck, played_on(action.id)
    deck.move(cards, table)
    flipped = flip(play, action.trumps, table) if cards[-1].suit in action.trumps else []
    action.total = action.score + action.bonus + worth(cards) + worth(flipped)
    play.fact(
        f"{hero.name} plays the {named(cards)}." + (f" Trump! The {named(flipped)}." if flipped else "")
    )
    numbers = filter(None, (*(card.value for card in (*cards, *flipped)), action.bonus))
    play.aside(" ".join([f"{action.trait} {action.score}", *(f"{each:+}" for each in numbers)]))
    if any(card.suit == DRAGONS for card in cards):
        play.aside("A Dragon was played: the Narrator says whether there is a mishap.")
    deck.move([*flipped, *(card for card in cards if card.suit != DOOM)], DISCARDS)
    refill(play, hero)
    _await_doom(play, action)


def _checked(play: SagaPlay, hero: Character, action: Action, chosen: str | list[int]) -> list[Card]:
    cards = chosen_cards(play, hero, chosen)
    if isinstance(play.state.awaiting_cards(hero)[0], Wound):
        raise Refusal(f"{hero.name} has damage to pay first. /saga hand has the menu.")
    return _in_order(hero, action, cards)


def _highest(play: SagaPlay, hero: Character) -> list[Card]:
    """For a player who is not there: pay what is owed, then play the best card that brings no trouble."""
    for wound in play.state.awaiting_cards(hero):
        if isinstance(wound, Wound) and hero.hand_size:
            pay(play, hero, wound, None)
    refill(play, hero)
    return sorted(play.state.hand(hero), key=lambda card: (card.suit not in (DOOM, DRAGONS), card.value))[-1:]


def _await_doom(play: SagaPlay, action: Action) -> None:
    """The table waits for the Narrator only if the bank could still turn a success into a failure."""
    bank, total = play.state.deck.at(BANK), action.total or 0
    if not action.difficulty <= total < action.difficulty + worth(bank):
        _finish(play, action)
        return
    play.fact(
        "It succeeds, unless the Narrator spends Doom.",
        lead=f"{total} against {action.difficulty}.",
        tone="mixed",
    )
    stand = LetItStand(action=action.id).option("Let it stand")
    spends = {card.value: SpendDoom(action=action.id, cards=str(card.value)) for card in bank}
    options = [stand, *(spend.option(f"Doom +{value}") for value, spend in spends.items())]
    text = f"It takes {total - action.difficulty + 1} Doom to stop {play.state.someone(action.hero).name}."
    details = {"default": stand, "character": action.hero, "subject": action.id, "channel": action.channel}
    play.ask("doom", text, None, options, urgency="turn", **details)


def _finish(play: SagaPlay, action: Action) -> None:
    deck, total = play.state.deck, action.total or 0
    success = total >= action.difficulty
    lead = f"{total} against {action.difficulty}: {'success' if success else 'failure'}."
    play.fact("", action.hero, lead=lead, tone="good" if success else "bad")
    if doom := deck.at(played_on(action.id)):
        deck.move(doom, BANK)
        play.fact(f"The Narrator banks the {named(doom)}.")
    drop(play, action)
    if action.then:
        Outcome(total=total, success=success).filled_into(action.then).run(play)


class LetItStand(Move):
    action: int

    def run(self, play: SagaPlay) -> None:
        action = play.state.actions[self.action]
        play.title(action.title, action.hero)
        _finish(play, action)


class SpendDoom(Move):
    cards: str
    action: int | None = None
    hero: str | None = None

    def run(self, play: SagaPlay) -> None:
        play.require_gm("spend Doom")
        deck = play.state.deck
        if not deck.at(BANK):
            raise Refusal("The Doom bank is empty.")
        action, cards = self._action(play), read_cards(self.cards, deck.at(BANK), "the bank")
        deck.move(cards, DISCARDS)
        action.difficulty += worth(cards)
        play.title(action.title, action.hero)
        play.fact(f"The Narrator spends the {named(cards)}: the difficulty is {action.difficulty}.")
        if action.total is not None:
            play.close_prompts(lambda prompt: prompt.subject == action.id)
            _await_doom(play, action)

    def _action(self, play: SagaPlay) -> Action:
        if self.action:
            return play.state.actions[self.action]
        hero = play.state.someone(self.hero).id if self.hero else None
        here = [each for each in play.state.actions.values() if each.channel == play.channel]
        actions = [each for each in here if hero in (None, each.hero)]
        if not actions:
            raise Refusal("Doom is spent on an action that is not yet final, and there is no such one here.")
        if len({each.hero for each in actions}) > 1:
            raise Refusal("Several heroes have actions open. Name the hero.")
        return actions[0]


class PlayFromHand(Move):
    """Meet whatever is waiting for a hero's cards: damage, or an action."""

    cards: Chosen = None
    demand: int | None = None
    actor: Who = None
    say: str | None = None

    def run(self, play: SagaPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        play.require_control(hero.owner, hero.name)
        waiting = [each for each in play.state.awaiting_cards(hero) if self.demand in (None, each.id)]
        if not waiting:
            raise Refusal(
                f"Nothing {'more ' * bool(self.demand)}waits for {hero.name}'s cards. See /saga act."
            )
        if self.cards is None and hero in play.state.hands_held_by(play.user) and self.demand is None:
            raise Refusal("Name the cards, or pick them from the menu in /saga hand.")
        demand = waiting[0]
        play.channel = demand.channel
        play.narrate(self.say, hero.name)
        if isinstance(demand, Wound):
            pay(play, hero, demand, self.cards)
        else:
            play.title(demand.title, hero.id)
            play_cards(play, hero, demand, self.cards)
