"""The options that /saga commands share, and their suggestions."""

from collections.abc import Iterable

import discord

from longbox_cogs.games.heroes import NameSuggestions
from longbox_cogs.games.roster import named_in, typed_actor
from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.autocomplete import Suggester, Suggestions, best, suggesting, suggesting_from
from longbox_cogs.interactions.options import Options
from longbox_rules.core.names import DETAIL
from longbox_rules.core.state import CampaignState
from longbox_rules.saga.actions import DIFFICULTIES
from longbox_rules.saga.cards import TRUMP_SUITS
from longbox_rules.saga.deck import BANK
from longbox_rules.saga.state import Character, SagaState


def _scores(character: Character | None) -> Iterable[str]:
    scores = character.sheet.scores if character else {}
    return (f"{name}{DETAIL}{score}" for name, score in scores.items())


def traits_of(option: str) -> Suggester:
    def traits(state: SagaState, interaction: discord.Interaction) -> Iterable[str]:
        return _scores(named_in(state, interaction, option))

    return suggesting(SagaState, traits)


def _own_traits(state: SagaState, interaction: discord.Interaction) -> Iterable[str]:
    return _scores(typed_actor(state, interaction))


def _skills(state: SagaState, interaction: discord.Interaction) -> Iterable[str]:
    hero = typed_actor(state, interaction)
    return hero.sheet.skills if hero else ()


def _hand(state: SagaState, interaction: discord.Interaction) -> Iterable[str]:
    hero = typed_actor(state, interaction)
    return dict.fromkeys(map(str, state.hand(hero))) if hero else ()


async def suits(interaction: discord.Interaction, typed: str) -> Suggestions:
    """A plain draw can be made in any game's channel, so this answers there too."""
    state = await look(interaction, CampaignState)
    own = state.deck.name if isinstance(state, SagaState) else "Marvel"
    return best(typed, TRUMP_SUITS.get(interaction.namespace.deck, TRUMP_SUITS[own]))


names = NameSuggestions(SagaState)
own_cards = suggesting(SagaState, _hand, several=True)
any_cards = suggesting(SagaState, lambda state, _: dict.fromkeys(map(str, state.deck.cards)), several=True)
doom = suggesting(SagaState, lambda state, _: map(str, state.deck.at(BANK)), several=True)

options = Options(
    **names.shared,
    ability=("An ability or power", suggesting(SagaState, _own_traits)),
    difficulty=(
        "A number, or its name",
        suggesting_from(*(f"{k}{DETAIL}{v}" for k, v in DIFFICULTIES.items())),
    ),
    skill=("A skill that applies", suggesting(SagaState, _skills)),
    cards=("From your hand. Leave it out for a menu", own_cards),
    trump=("The trump suit, if not the usual", suits),
    bonus="Added to the total",
)
