"""/masks"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.masks.characters import Characters, Conditions
from longbox_cogs.games.masks.clocks import Clocks
from longbox_cogs.games.masks.influence import Influence
from longbox_cogs.games.masks.missions import Missions
from longbox_cogs.games.masks.options import labels, moves, names, options
from longbox_cogs.games.masks.sessions import Sessions
from longbox_cogs.games.masks.team import Team
from longbox_cogs.games.roster import add_group, scene_commands
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.services import GameExtras, services_of
from longbox_rules.masks.corrections import Correct
from longbox_rules.masks.growth import Advance, MarkPotential, MomentOfTruth, SetBonus
from longbox_rules.masks.labels import ShiftLabels
from longbox_rules.masks.menus import ChooseMove
from longbox_rules.masks.rolls import RollMove
from longbox_rules.masks.state import MasksState

HELP = """**Your first roll**
`/masks roll move:Directly engage a threat modifier:1`
That is 2d6 plus your modifier: 10 or more is a full hit, 7 to 9 a partial hit, and less a miss.

**Your hero**
`/masks character create` asks step by step, and `/masks move` asks what you do.
I add Labels, conditions and Influence for you.

**After the dice**
A roll stays open until you take its result. Until then, the buttons spend Team and Influence on it."""

GM_HELP = """**Running the game**
`/masks session begin`, `/masks scene start`, then `/masks character create` with `conditions` for a foe."""


class Masks(app_commands.Group, name="masks", description="Masks: A New Generation"):
    @app_commands.command(description="Roll a move. With no hero, it is 2d6 plus your modifier")
    @options(
        move=("A basic move, one of your own, or a Label", moves),
        target=("Whom it is aimed at", names.anyone),
        modifier="Anything that the sheet does not add",
    )
    async def roll(
        self,
        interaction: discord.Interaction,
        move: str | None = None,
        target: str | None = None,
        modifier: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, RollMove(move=move, target=target, modifier=modifier, say=say, actor=as_))

    @app_commands.command(description="Choose a move from menus, and roll it")
    @options()
    async def move(self, interaction: discord.Interaction, as_: str | None = None) -> None:
        await act_or_build(interaction, ChooseMove(actor=as_))

    @app_commands.command(description="Shift your Labels")
    @options()
    async def shift(
        self, interaction: discord.Interaction, up: str, down: str, as_: str | None = None
    ) -> None:
        await act(interaction, ShiftLabels(up=up, down=down, actor=as_))

    @app_commands.command(description="Mark Potential. A miss marks it for you")
    @options(amount="1, unless you say. A negative number erases")
    async def potential(
        self, interaction: discord.Interaction, amount: int = 1, as_: str | None = None
    ) -> None:
        await act(interaction, MarkPotential(amount=amount, actor=as_))

    @app_commands.command(description="Take an advance that you have earned")
    @options(
        text="Which, in a few words",
        second_list="It is from the second list",
        moment_of_truth="It unlocks your Moment of Truth",
    )
    async def advance(
        self,
        interaction: discord.Interaction,
        text: str,
        second_list: bool = False,
        moment_of_truth: bool = False,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            Advance(text=text, second_list=second_list, moment_of_truth=moment_of_truth, actor=as_),
        )

    @app_commands.command(description="Play your Moment of Truth, and lock a Label")
    @options(label=("The Label to lock", labels))
    async def truth(
        self, interaction: discord.Interaction, label: str, say: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, MomentOfTruth(label=label, say=say, actor=as_))

    @app_commands.command(description="Take a bonus or penalty forward, or ongoing")
    @options(
        forward="For the next roll. 0 drops all that you carry",
        against=("Only for a roll aimed at them", names.anyone),
        ongoing="For every roll, until you set it to 0",
    )
    async def bonus(
        self,
        interaction: discord.Interaction,
        forward: int | None = None,
        against: str | None = None,
        ongoing: int | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, SetBonus(forward=forward, against=against, ongoing=ongoing, actor=as_))

    @app_commands.command(name="set", description="GM: set by hand who is out, and advances")
    @options(
        name=("Who", names.anyone),
        out="Out of the scene here",
        unspent_advances="How many are still to take",
        advances="All that are taken, or: none",
        moment_of_truth="It is unlocked",
        lost="A gang: its boss has lost it",
    )
    async def set_(
        self,
        interaction: discord.Interaction,
        name: str,
        out: bool | None = None,
        unspent_advances: int | None = None,
        advances: str | None = None,
        moment_of_truth: bool | None = None,
        lost: bool | None = None,
    ) -> None:
        await act(
            interaction,
            Correct(
                name=name,
                out=out,
                lost=lost,
                unspent_advances=unspent_advances,
                advances=advances,
                moment_of_truth=moment_of_truth,
            ),
        )


async def setup(bot: commands.Bot) -> None:
    services_of(bot).games["masks"] = GameExtras(help=HELP, gm_help=GM_HELP)
    groups = Characters(), Conditions(), Team(), Influence(), Clocks(), Missions(), Sessions()
    add_group(bot, Masks(), *groups, scene_commands(MasksState))
