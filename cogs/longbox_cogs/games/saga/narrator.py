"""/saga narrator and /saga trap"""

import discord
from discord import app_commands

from longbox_cogs.games.saga.options import any_cards, doom, names, options
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.autocomplete import suggesting_from
from longbox_rules.saga.cards import FIFTH_AGE_SUITS
from longbox_rules.saga.corrections import SetCards, SetHand, SetTrap
from longbox_rules.saga.narrator import EndAdventure, NextExchange
from longbox_rules.saga.results import SpendDoom
from longbox_rules.saga.setup import PairTrump
from longbox_rules.saga.sheet import ABILITIES
from longbox_rules.saga.traps import EndTrap, Escape, StartTrap


class Narrator(app_commands.Group, name="narrator", description="The Narrator's cards"):
    @app_commands.command(description="Begin an exchange, with a new Narrator card")
    @options()
    async def exchange(self, interaction: discord.Interaction, say: str | None = None) -> None:
        await act(interaction, NextExchange(say=say))

    @app_commands.command(description="Spend Doom on an action that is not yet final")
    @options(cards=("From the bank", doom), hero=("Whose, if several are open", names.heroes))
    async def doom(self, interaction: discord.Interaction, cards: str, hero: str | None = None) -> None:
        await act(interaction, SpendDoom(cards=cards, hero=hero))

    @app_commands.command(description="End the adventure. The Doom bank must be empty")
    @options(forfeit="Give up what is left in it")
    async def end(self, interaction: discord.Interaction, forfeit: bool = False) -> None:
        await act(interaction, EndAdventure(forfeit=forfeit))

    @app_commands.command(description="Fifth Age: set an ability's trump suit")
    @options(
        ability=("Which", suggesting_from(*ABILITIES["Fifth Age", "hero"])),
        suit=("Its trump", suggesting_from(*FIFTH_AGE_SUITS)),
    )
    async def trump(self, interaction: discord.Interaction, ability: str, suit: str) -> None:
        await act(interaction, PairTrump(ability=ability, suit=suit))

    @app_commands.command(name="set", description="Set the Doom bank or the Narrator card by hand")
    @options(bank="All of it, like: 3, 7. Or: none", card="Like: 5 of Agility. Or: none")
    async def set_(
        self, interaction: discord.Interaction, bank: str | None = None, card: str | None = None
    ) -> None:
        await act(interaction, SetCards(bank=bank, card=card))

    @app_commands.command(description="Choose the cards in a hero's hand")
    @options(hero=("Whose", names.heroes), cards=("All of them, like: 5 of Agility, 2 of Doom", any_cards))
    async def hand(self, interaction: discord.Interaction, hero: str, cards: str) -> None:
        await act(interaction, SetHand(hero=hero, cards=cards), secret=True)


class Traps(app_commands.Group, name="trap", description="The Doom Clock, for deathtraps"):
    @app_commands.command(description="Narrator: start a Doom Clock")
    @options(
        name="The trap",
        hero=("Who must escape", names.heroes),
        escapes="Actions needed: 2 to 5",
        ticks="Until it springs: once to twice as many",
    )
    async def start(
        self,
        interaction: discord.Interaction,
        name: str,
        hero: str,
        escapes: int = 3,
        ticks: int | None = None,
        difficulty: str = "average",
        say: str | None = None,
    ) -> None:
        await act(
            interaction,
            StartTrap(name=name, hero=hero, escapes=escapes, ticks=ticks, difficulty=difficulty, say=say),
        )

    @app_commands.command(description="Use your chance to escape")
    @options()
    async def escape(
        self,
        interaction: discord.Interaction,
        ability: str,
        skill: str | None = None,
        cards: str | None = None,
        bonus: int = 0,
        say: str | None = None,
    ) -> None:
        await act(interaction, Escape(ability=ability, skill=skill, cards=cards, bonus=bonus, say=say))

    @app_commands.command(description="Narrator: stop the Doom Clock")
    async def end(self, interaction: discord.Interaction) -> None:
        await act(interaction, EndTrap())

    @app_commands.command(name="set", description="Narrator: set the Doom Clock by hand")
    @options(escapes="Made so far", ticks="Gone so far")
    async def set_(
        self, interaction: discord.Interaction, escapes: int | None = None, ticks: int | None = None
    ) -> None:
        await act(interaction, SetTrap(escapes=escapes, ticks=ticks))
