"""/faserip fudge"""

from typing import Literal

import discord
from discord import app_commands

from longbox_cogs.games.faserip.options import names, options, ranks_of
from longbox_cogs.games.heroes import keeps_secret
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.autocomplete import suggesting_from
from longbox_rules.faserip.attacks import KINDS, Attack
from longbox_rules.faserip.contests import Contest
from longbox_rules.faserip.effects import CallCheck, Effect
from longbox_rules.faserip.harm import NextRound, Pass, Stabilise
from longbox_rules.faserip.holds import Crush, Escape, Release
from longbox_rules.faserip.interruptions import Catch, Interpose


class Fudge(app_commands.Group, name="fudge", description="The Fudge-dice game on the same ladder"):
    @app_commands.command(description="One rank against another. The GM names the level")
    @options(
        against=("A rank, or the target's ability or power", ranks_of("target")), dice="How many to roll"
    )
    async def contest(
        self,
        interaction: discord.Interaction,
        rank: str,
        against: str,
        target: str | None = None,
        shift: int = 0,
        determination: int = 0,
        dice: int | None = None,
        say: str | None = None,
        as_: str | None = None,
        free: bool = False,
    ) -> None:
        await act(
            interaction,
            Contest(
                rank=rank,
                against=against,
                target=target,
                shift=shift,
                determination=determination,
                dice=dice,
                free=free,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Attack or grapple")
    @options(
        kind=("Blunt melee, unless you say", suggesting_from(*KINDS)),
        damage=("A power, rank or number. In melee, Strength unless you say", ranks_of("as")),
        trick="A trick shot, which needs Major",
        sweep="Sweep an area with something huge: -3 RS",
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        target: str,
        kind: str = "Blunt melee",
        damage: str | None = None,
        shift: int = 0,
        trick: bool = False,
        sweep: bool = False,
        determination: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        command = Attack(
            target=target,
            kind=kind,
            damage=damage,
            shift=shift,
            trick=trick,
            sweep=sweep,
            determination=determination,
            say=say,
            actor=as_,
        )
        # The damage option may name a hidden power.
        await act(interaction, command, secret=bool(damage) and await keeps_secret(interaction, as_))

    @app_commands.command(description="Take an attack meant for another. It costs your next action")
    @options(target=("Whom you shield", names.anyone))
    async def interpose(
        self,
        interaction: discord.Interaction,
        target: str | None = None,
        shift: int = 0,
        determination: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            Interpose(target=target, shift=shift, determination=determination, say=say, actor=as_),
        )

    @app_commands.command(description="Catch a missile, or what falls. It costs your next action")
    @options()
    async def catch(
        self,
        interaction: discord.Interaction,
        shift: int = 0,
        determination: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, Catch(shift=shift, determination=determination, say=say, actor=as_))

    @app_commands.command(description="Break out of a hold")
    @options(using="Combat, unless you say")
    async def escape(
        self,
        interaction: discord.Interaction,
        using: Literal["Combat", "Strength"] = "Combat",
        shift: int = 0,
        determination: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction, Escape(using=using, shift=shift, determination=determination, say=say, actor=as_)
        )

    @app_commands.command(description="Crush someone in your full hold")
    @options()
    async def crush(
        self,
        interaction: discord.Interaction,
        target: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, Crush(target=target, say=say, actor=as_))

    @app_commands.command(description="Let go of someone")
    @options()
    async def release(
        self, interaction: discord.Interaction, target: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, Release(target=target, actor=as_))

    @app_commands.command(description="Stop someone dying, or spend Determination on yourself")
    @options()
    async def stabilise(
        self,
        interaction: discord.Interaction,
        target: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, Stabilise(target=target, say=say, actor=as_))

    @app_commands.command(name="pass", description="Spend the action that a slam or stun took")
    @options()
    async def pass_(
        self, interaction: discord.Interaction, say: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, Pass(say=say, actor=as_))

    @app_commands.command(description="GM: have someone resist a slam, stun or kill")
    @options(effect="Which", damage="Before armour")
    async def check(self, interaction: discord.Interaction, target: str, effect: Effect, damage: int) -> None:
        await act(interaction, CallCheck(target=target, effect=effect, damage=damage))

    @app_commands.command(description="GM: begin a round. The dying lose a rank of Health")
    async def round(self, interaction: discord.Interaction) -> None:
        await act(interaction, NextRound())
