"""A hand, shown to its player alone, with a menu for whatever is waiting for cards."""

import discord

from longbox_cogs.interactions.acting import act, after_playing, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, picked, route
from longbox_cogs.interactions.services import campaign_of
from longbox_cogs.ui.controls import Control, button, custom_id, view_of
from longbox_cogs.ui.pages import Page, listing, with_views
from longbox_data.store.ledger import Receipt
from longbox_rules.core.english import listed
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.saga.actions import Act
from longbox_rules.saga.cards import DOOM, Card
from longbox_rules.saga.combat import Attack, Dodge
from longbox_rules.saga.hands import Deal
from longbox_rules.saga.magic import Cast, GivePoints
from longbox_rules.saga.results import PlayFromHand
from longbox_rules.saga.sheet_entry import AddSheet, BuyHero, WriteSheet
from longbox_rules.saga.state import Action, Character, SagaState, Wound
from longbox_rules.saga.traps import Escape
from longbox_rules.saga.wounds import Damage

PANEL = "saga.hand"


def _note(card: Card, hero: Character, demand: Wound | Action | None) -> str | None:
    if not isinstance(demand, Action):
        return None
    notes = {
        "trump": card.suit in demand.trumps,
        "within Edge": card.value <= (hero.sheet.edge or 0),
        "goes to the Narrator": card.suit == DOOM,
    }
    return ", ".join(note for note, holds in notes.items() if holds) or None


def _advice(hero: Character, demand: Wound | Action) -> list[str]:
    if isinstance(demand, Wound):
        return [f"Discard cards worth {demand.amount} or more. They are not replaced."]
    edge = hero.sheet.edge
    how = f"Pick any cards of {edge} or less, and one of any value." if edge else "Pick one card."
    needed = max(demand.difficulty - demand.score - demand.bonus, 0)
    return [f"{demand}.", f"You need {needed}. Trump: {listed(demand.trumps) or 'none'}.", how]


def _pages(campaign: int, state: SagaState, hero: Character) -> list[Page]:
    hand, demand = state.hand(hero), next(iter(state.awaiting_cards(hero)), None)
    sections = {"": list(map(str, hand)) or ["No cards."], "Now": _advice(hero, demand) if demand else []}
    pages = listing(f"{hero.name}'s hand", sections)
    if demand is None or not hand:
        return pages
    small = sum(card.value <= (hero.sheet.edge or 0) for card in hand)
    menu: Control = discord.ui.Select(
        custom_id=custom_id("saga.play", campaign, hero.id, demand.id),
        placeholder="Discard…" if isinstance(demand, Wound) else "Play…",
        max_values=len(hand) if isinstance(demand, Wound) else min(small + 1, len(hand)),
        options=[
            discord.SelectOption(label=str(card), value=str(card.id), description=_note(card, hero, demand))
            for card in hand
        ],
    )
    return with_views(pages, [view_of([[menu]])])


async def _show(interaction: discord.Interaction, only: set[int] | None = None) -> None:
    state, campaign = await look(interaction, SagaState), await campaign_of(interaction)
    for hero in state.hands_held_by(interaction.user.id):
        if only is None or hero.id in only:
            await reply(interaction, _pages(campaign.id, state, hero), private=True)


async def show_hands(interaction: discord.Interaction) -> None:
    state = await look(interaction, SagaState)
    heroes = state.hands_held_by(interaction.user.id)
    if not heroes:
        raise Refusal(f"You have no hero here, and so no hand. Make one with {state.CREATE}.")
    if any(len(state.hand(hero)) < hero.hand_size for hero in heroes):
        await act(interaction, Deal())
    await _show(interaction)


async def _show_concerned(interaction: discord.Interaction, _command: Command, receipt: Receipt) -> None:
    """Show the sender each hand of theirs that a command concerned."""
    await _show(interaction, {hero for event in receipt.entry.events for hero in event.about})


for _each in (
    Act,
    Attack,
    Dodge,
    Cast,
    Escape,
    PlayFromHand,
    Damage,
    GivePoints,
    WriteSheet,
    AddSheet,
    BuyHero,
):
    after_playing(_each)(_show_concerned)


@route("saga.play")
async def play(interaction: discord.Interaction, campaign: int, hero: int, demand: int) -> None:
    values = picked(interaction)
    if not all(value.isdecimal() and len(value) < 4 for value in values):
        raise Refusal(NOT_ONE_OF_MINE)
    command = PlayFromHand(actor=hero, demand=demand, cards=list(map(int, values)) or None)
    await act(interaction, command, campaign=campaign)


@route(PANEL)
async def take_the_turn(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    state, user = await look(interaction, SagaState, campaign), interaction.user.id
    wait = next((each for each in state.waits() if each.ticket == ticket), None)
    if wait is None or wait.character is None or wait.default is None:
        raise Refusal(state.closed_prompt_text())
    hero = state.someone(wait.character)
    if hero in state.hands_held_by(user):
        await show_hands(interaction)
    elif state.controls(user, hero.owner):
        blind = button(
            f"Use {wait.default.label}", "saga.play", campaign, hero.id, state.awaiting_cards(hero)[0].id
        )
        page = Page(content="Only its player sees a hand, but I can choose from it.", view=view_of([[blind]]))
        await reply(interaction, [page], private=True)
    else:
        raise Refusal(f"That is for {state.user_name(hero.owner)} to play.")
