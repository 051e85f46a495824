"""/faserip"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.faserip.characters import Characters
from longbox_cogs.games.faserip.fights import PANEL, Areas, Fights
from longbox_cogs.games.faserip.fudge import Fudge
from longbox_cogs.games.faserip.options import names, options
from longbox_cogs.games.roster import add_group, scene_commands
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.autocomplete import suggesting_from
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import GameExtras, services_of
from longbox_cogs.ui.pages import listing
from longbox_rules.core.state import CampaignState
from longbox_rules.faserip.corrections import Correct
from longbox_rules.faserip.d100 import CLASSIC_ATTACKS, RollChart
from longbox_rules.faserip.harm import Damage, Heal, Restore
from longbox_rules.faserip.menus import ChooseRoll
from longbox_rules.faserip.points import ChangePoints
from longbox_rules.faserip.ranks import COLOURS, RANKS, Chart
from longbox_rules.faserip.setup import EndIssue, SetUp
from longbox_rules.faserip.state import Edition, FaseripState

HELP = """**Your first roll**
`/faserip roll rank:Great shift:1`
That is a d100 on the chart. A classic name, like `Excellent`, reads Green, Yellow and Red instead.

**With Fudge dice**
`/faserip fudge contest rank:Great against:Decent`
I roll, and the GM names the level. `/faserip fudge attack` goes on to armour, Stamina and the rest.

**Your hero**
`/faserip character create` asks step by step. Then `/faserip roll` by itself asks what you do."""

GM_HELP = """**Running the game**
`/faserip setup` picks the rules. Then `/faserip scene start` and `/faserip character create` with `npc`.
`/faserip fight start` keeps the turns, and pings whoever is next."""


class Faserip(app_commands.Group, name="faserip", description="FASERIP, and other games on its ladder"):
    @app_commands.command(description="Roll d100 for a rank. With no options, it asks what you do")
    @options(
        chart="Bronze, Silver and Gold, or the classic Green, Yellow and Red",
        attack=("Its kind, for the classic results", suggesting_from(*CLASSIC_ATTACKS)),
        damage="Taken from the target's Health on a hit, less armour",
    )
    async def roll(
        self,
        interaction: discord.Interaction,
        rank: str | None = None,
        shift: int = 0,
        chart: Chart | None = None,
        attack: str | None = None,
        target: str | None = None,
        damage: int | None = None,
        say: str | None = None,
        as_: str | None = None,
        free: bool = False,
    ) -> None:
        roll = RollChart(
            rank=rank or "",
            shift=shift,
            chart=chart,
            attack=attack,
            target=target,
            damage=damage,
            say=say,
            actor=as_,
            free=free,
        )
        typed = roll.model_dump(exclude={"rank", "actor"}, exclude_defaults=True)
        await act_or_build(interaction, roll if rank else ChooseRoll(actor=as_, fields=typed))

    @app_commands.command(description="The ranks, and the rolls that each needs")
    @options(chart="Which names and colours, if not the campaign's")
    async def ladder(self, interaction: discord.Interaction, chart: Chart | None = None) -> None:
        state = await look(interaction, CampaignState)
        chart = chart or (state.chart if isinstance(state, FaseripState) else None) or "faserip"
        ranks = (each for each in RANKS.values() if each.chart == chart)
        rows = [f"{each}: {' / '.join(map(str, each.thresholds))}" for each in ranks]
        await reply(interaction, listing(" / ".join(COLOURS[chart][1:]), {"": rows}), private=True)

    @app_commands.command(description="Take off Health or Stamina that no roll has")
    @options(
        amount="How much. A negative number takes it back",
        armour="Armour counts, unless you say",
        target=("Whom you hurt", names.anyone),
    )
    async def damage(
        self,
        interaction: discord.Interaction,
        amount: int,
        armour: bool = True,
        as_: str | None = None,
        target: str | None = None,
    ) -> None:
        await act(interaction, Damage(amount=amount, armour=armour, actor=as_, target=target))

    @app_commands.command(description="Regain Health or Stamina")
    @options(amount="How much")
    async def heal(self, interaction: discord.Interaction, amount: int, as_: str | None = None) -> None:
        await act(interaction, Heal(amount=amount, actor=as_))

    @app_commands.command(description="GM: make someone whole, awake and free")
    @options(name=("Who", names.anyone))
    async def restore(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, Restore(name=name))

    @app_commands.command(description="Gain or spend Karma")
    @options(amount="A negative number spends", reason="What for")
    async def karma(
        self, interaction: discord.Interaction, amount: int, reason: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, ChangePoints(pool="karma", amount=amount, reason=reason, actor=as_))

    @app_commands.command(description="Fudge dice: gain or spend Determination")
    @options(amount="A negative number spends", reason="What for")
    async def determination(
        self, interaction: discord.Interaction, amount: int, reason: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, ChangePoints(pool="determination", amount=amount, reason=reason, actor=as_))

    @app_commands.command(description="GM: choose which of the three games this campaign plays")
    @options(edition="Either d100 chart, or Fudge dice", dice="How many Fudge dice a contest rolls")
    async def setup(
        self, interaction: discord.Interaction, edition: Edition, dice: int | None = None
    ) -> None:
        await act(interaction, SetUp(edition=edition, dice=dice))

    @app_commands.command(name="set", description="GM: set by hand how someone stands")
    @options(
        name=("Who", names.anyone),
        damage="All that they have taken",
        unconscious="They are out cold",
        dying="They lose a rank of Health each round",
        dead="They are dead",
        ranks_lost="Ranks of Health lost",
        prone="-1 RS on their next action",
        loses_action="They lose their next action",
        held_by=("Who holds them, or: nobody", names.anyone),
        full_hold="The hold is full, not partial",
    )
    async def set_(
        self,
        interaction: discord.Interaction,
        name: str,
        damage: int | None = None,
        unconscious: bool | None = None,
        dying: bool | None = None,
        dead: bool | None = None,
        ranks_lost: int | None = None,
        prone: bool | None = None,
        loses_action: bool | None = None,
        held_by: str | None = None,
        full_hold: bool | None = None,
    ) -> None:
        await act(
            interaction,
            Correct(
                name=name,
                damage=damage,
                unconscious=unconscious,
                dying=dying,
                dead=dead,
                ranks_lost=ranks_lost,
                prone=prone,
                loses_action=loses_action,
                held_by=held_by,
                full_hold=full_hold,
            ),
        )


class Issues(app_commands.Group, name="issue", description="The issue"):
    @app_commands.command(description="GM: end this issue. Each has a transcript of its own")
    async def end(self, interaction: discord.Interaction) -> None:
        await act(interaction, EndIssue())


async def setup(bot: commands.Bot) -> None:
    services_of(bot).games["faserip"] = GameExtras(help=HELP, gm_help=GM_HELP, turn_panel=PANEL)
    add_group(
        bot, Faserip(), Fudge(), Characters(), Fights(), Areas(), Issues(), scene_commands(FaseripState)
    )
