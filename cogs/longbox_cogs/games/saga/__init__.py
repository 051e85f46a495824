"""/saga"""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.roster import add_group, scene_commands
from longbox_cogs.games.saga.characters import Characters
from longbox_cogs.games.saga.hand import PANEL, show_hands
from longbox_cogs.games.saga.magic import Magic
from longbox_cogs.games.saga.narrator import Narrator, Traps
from longbox_cogs.games.saga.options import names, options, own_cards, suits, traits_of
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import GameExtras, services_of
from longbox_cogs.ui.pages import listing
from longbox_rules.saga import State
from longbox_rules.saga.actions import Act
from longbox_rules.saga.cards import DeckName
from longbox_rules.saga.combat import Attack, Dodge
from longbox_rules.saga.menus import ChooseAction
from longbox_rules.saga.narrator import Draw, ReadAura
from longbox_rules.saga.results import PlayFromHand
from longbox_rules.saga.setup import SetUp
from longbox_rules.saga.state import SagaState
from longbox_rules.saga.wounds import Damage, Heal

HELP = """**Your first card**
`/saga draw score:7 difficulty:challenging trump:Agility`
That turns the top card and adds it to your score. A trump turns another.

**Your hero**
`/saga character create` asks step by step. You are dealt a hand that only you can see.

**An action**
`/saga act` asks what you do, and then for cards. `/saga hand` shows them again."""

GM_HELP = """**Running the game**
`/saga setup` picks the deck, then `/saga scene start`. Use `as` to call for a hero's action."""


class Saga(app_commands.Group, name="saga", description="SAGA: Marvel and the Fifth Age, played with cards"):
    @app_commands.command(description="Turn the top card. No sheet is needed")
    @options(score="Added to the card", trump=("The trump suit", suits), deck="If not this table's")
    async def draw(
        self,
        interaction: discord.Interaction,
        score: int = 0,
        difficulty: str | None = None,
        trump: str | None = None,
        deck: DeckName | None = None,
        say: str | None = None,
    ) -> None:
        await act(interaction, Draw(score=score, difficulty=difficulty, trump=trump, deck=deck, say=say))

    @app_commands.command(description="Ask the deck a yes-or-no question")
    @options(question="What you ask")
    async def aura(self, interaction: discord.Interaction, question: str | None = None) -> None:
        await act(interaction, ReadAura(question=question))

    @app_commands.command(description="See your hand, and pick cards for whatever is waiting")
    async def hand(self, interaction: discord.Interaction) -> None:
        await show_hands(interaction)

    @app_commands.command(name="act", description="Try something. With no options, it asks")
    @options(
        opponent=("Who resists, or their score", names.anyone),
        against=("What they resist with", traits_of("opponent")),
    )
    async def act_(
        self,
        interaction: discord.Interaction,
        ability: str | None = None,
        difficulty: str = "average",
        opponent: str | None = None,
        against: str | None = None,
        skill: str | None = None,
        cards: str | None = None,
        bonus: int = 0,
        trump: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        action = Act(
            ability=ability or "",
            difficulty=difficulty,
            opponent=opponent,
            against=against,
            skill=skill,
            cards=cards,
            bonus=bonus,
            trump=trump,
            say=say,
            actor=as_,
        )
        typed = action.model_dump(exclude={"ability", "actor"}, exclude_defaults=True)
        await act_or_build(interaction, action if ability else ChooseAction(actor=as_, fields=typed))

    @app_commands.command(description="Attack, with Strength unless you say")
    @options(target=("Whom", names.anyone), weapon="Its bonus, if not the sheet's. A power has none")
    async def attack(
        self,
        interaction: discord.Interaction,
        target: str,
        ability: str = "Strength",
        weapon: int | None = None,
        skill: str | None = None,
        cards: str | None = None,
        bonus: int = 0,
        trump: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            Attack(
                target=target,
                ability=ability,
                weapon=weapon,
                skill=skill,
                cards=cards,
                bonus=bonus,
                trump=trump,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Avoid an attack. The Narrator calls for it with as")
    @options(
        attacker=("Who attacks", names.anyone),
        against=("What they attack with", traits_of("attacker")),
        damage="If it hits, before the hero's defense",
        shield="Fifth Age: what the shield adds to",
    )
    async def dodge(
        self,
        interaction: discord.Interaction,
        attacker: str,
        against: str | None = None,
        damage: int | None = None,
        shield: Literal["defense", "dodge"] = "defense",
        skill: str | None = None,
        cards: str | None = None,
        bonus: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            Dodge(
                attacker=attacker,
                against=against,
                damage=damage,
                shield=shield,
                skill=skill,
                cards=cards,
                bonus=bonus,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Play or discard cards for whatever is waiting")
    @options(cards=("Leave it out for a menu. For another's hero, I choose", own_cards))
    async def play(
        self,
        interaction: discord.Interaction,
        cards: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        if cards or say or as_:
            await act(interaction, PlayFromHand(cards=cards, say=say, actor=as_))
        else:
            await show_hands(interaction)

    @app_commands.command(description="Take damage: cards for a hero, Health for an NPC")
    @options(amount="After defense. A negative number takes it back")
    async def damage(self, interaction: discord.Interaction, amount: int, as_: str | None = None) -> None:
        await act(interaction, Damage(amount=amount, actor=as_))

    @app_commands.command(description="Narrator: give back cards or Health")
    @options(name=("Who", names.anyone), amount="All, unless you say. A negative number takes them away")
    async def heal(self, interaction: discord.Interaction, name: str, amount: int | None = None) -> None:
        await act(interaction, Heal(name=name, amount=amount))

    @app_commands.command(description="The pile, the Narrator card and the Doom bank")
    async def deck(self, interaction: discord.Interaction) -> None:
        lines = (await look(interaction, State)).deck_lines()
        await reply(interaction, listing("The deck", {"": lines}), private=True)

    @app_commands.command(description="Narrator: choose the deck, or the budget for heroes")
    @options(
        deck="Which",
        marvel_combat="Fifth Age: fight in the Marvel style",
        hero_points="Marvel: 55, unless you say",
    )
    async def setup(
        self,
        interaction: discord.Interaction,
        deck: DeckName | None = None,
        marvel_combat: bool | None = None,
        hero_points: int | None = None,
    ) -> None:
        await act(interaction, SetUp(deck=deck, marvel_combat=marvel_combat, hero_points=hero_points))


async def setup(bot: commands.Bot) -> None:
    services_of(bot).games["saga"] = GameExtras(help=HELP, gm_help=GM_HELP, turn_panel=PANEL)
    add_group(bot, Saga(), Characters(), Narrator(), Traps(), Magic(), scene_commands(SagaState))
