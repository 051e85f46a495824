"""/roll"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.options import Described
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.dice.bare_rolls import AddEffect, DieRoll, PoolRoll, SaveRoll

_OPPONENTS = ("Who: Bots#3, Bots x2, all foes…", suggestions.opponents)
_FRIENDS = ("Who, if not yourself", suggestions.friends)
_DAMAGE_TYPE = ("If not the power's own", suggestions.damage_types)
_NEW_MOD: dict[str, Described] = {
    "name": "What to call the mod",
    "uses": "2 costs a minor twist",
    "counter": ("An opposing mod to wear down instead", suggestions.mods_of_target),
}


class Roll(commands.GroupCog, name="roll", description="Roll for Sentinel Comics"):
    @app_commands.command(description="Use an ability, whole, from one roll")
    @options(
        ability=("Which", suggestions.abilities),
        target=("Foes and friends alike", suggestions.aims),
        damage_type=_DAMAGE_TYPE,
    )
    async def ability(
        self,
        interaction: discord.Interaction,
        ability: str,
        power: str | None = None,
        quality: str | None = None,
        target: str | None = None,
        bonuses: str | None = None,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
        choice: str | None = None,
        dice: str | None = None,
        damage_type: str | None = None,
    ) -> None:
        await act(
            interaction,
            UseAbility(
                ability=ability,
                power=power,
                quality=quality,
                target=target,
                bonuses=bonuses,
                say=say,
                actor=as_,
                next=next_,
                choice=choice,
                dice=dice,
                damage_type=damage_type,
            ),
        )

    @app_commands.command(description="Deal damage")
    @options(target=_OPPONENTS, irreducible="Ignores Defends and reduction", damage_type=_DAMAGE_TYPE)
    async def attack(
        self,
        interaction: discord.Interaction,
        power: str | None = None,
        quality: str | None = None,
        dice: str | None = None,
        target: str | None = None,
        effect: str | None = None,
        modifier: int = 0,
        bonuses: str | None = None,
        risky: bool = False,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
        irreducible: bool = False,
        damage_type: str | None = None,
    ) -> None:
        await act(
            interaction,
            BasicRoll(
                kind="attack",
                power=power,
                quality=quality,
                dice=dice,
                target=target,
                effect=effect,
                modifier=modifier,
                bonuses=bonuses,
                risky=risky,
                say=say,
                actor=as_,
                next=next_,
                irreducible=irreducible,
                damage_type=damage_type,
            ),
        )

    @app_commands.command(description="Get past an obstacle")
    @options(
        target=("A challenge, a mod, or anything", suggestions.goals),
        principle=("Use Max, and earn the team a hero point", suggestions.principles),
    )
    async def overcome(
        self,
        interaction: discord.Interaction,
        power: str | None = None,
        quality: str | None = None,
        dice: str | None = None,
        target: str | None = None,
        effect: str | None = None,
        modifier: int = 0,
        bonuses: str | None = None,
        risky: bool = False,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
        principle: str | None = None,
    ) -> None:
        await act(
            interaction,
            BasicRoll(
                kind="overcome",
                power=power,
                quality=quality,
                dice=dice,
                target=target,
                effect=effect,
                modifier=modifier,
                bonuses=bonuses,
                risky=risky,
                say=say,
                actor=as_,
                next=next_,
                principle=principle,
            ),
        )

    @app_commands.command(description="Make a bonus")
    @options(target=_FRIENDS, **_NEW_MOD)
    async def boost(
        self,
        interaction: discord.Interaction,
        power: str | None = None,
        quality: str | None = None,
        dice: str | None = None,
        target: str | None = None,
        effect: str | None = None,
        modifier: int = 0,
        bonuses: str | None = None,
        risky: bool = False,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
        name: str | None = None,
        persistent: bool = False,
        exclusive: bool = False,
        uses: int | None = None,
        counter: str | None = None,
    ) -> None:
        await act(
            interaction,
            BasicRoll(
                kind="boost",
                power=power,
                quality=quality,
                dice=dice,
                target=target,
                effect=effect,
                modifier=modifier,
                bonuses=bonuses,
                risky=risky,
                say=say,
                actor=as_,
                next=next_,
                name=name,
                persistent=persistent,
                exclusive=exclusive,
                uses=uses,
                counter=counter,
            ),
        )

    @app_commands.command(description="Make a penalty")
    @options(target=_OPPONENTS, **_NEW_MOD)
    async def hinder(
        self,
        interaction: discord.Interaction,
        power: str | None = None,
        quality: str | None = None,
        dice: str | None = None,
        target: str | None = None,
        effect: str | None = None,
        modifier: int = 0,
        bonuses: str | None = None,
        risky: bool = False,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
        name: str | None = None,
        persistent: bool = False,
        exclusive: bool = False,
        uses: int | None = None,
        counter: str | None = None,
    ) -> None:
        await act(
            interaction,
            BasicRoll(
                kind="hinder",
                power=power,
                quality=quality,
                dice=dice,
                target=target,
                effect=effect,
                modifier=modifier,
                bonuses=bonuses,
                risky=risky,
                say=say,
                actor=as_,
                next=next_,
                name=name,
                persistent=persistent,
                exclusive=exclusive,
                uses=uses,
                counter=counter,
            ),
        )

    @app_commands.command(description="Reduce the next Attack")
    @options(target=_FRIENDS)
    async def defend(
        self,
        interaction: discord.Interaction,
        power: str | None = None,
        quality: str | None = None,
        dice: str | None = None,
        target: str | None = None,
        effect: str | None = None,
        modifier: int = 0,
        bonuses: str | None = None,
        risky: bool = False,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
    ) -> None:
        await act(
            interaction,
            BasicRoll(
                kind="defend",
                power=power,
                quality=quality,
                dice=dice,
                target=target,
                effect=effect,
                modifier=modifier,
                bonuses=bonuses,
                risky=risky,
                say=say,
                actor=as_,
                next=next_,
            ),
        )

    @app_commands.command(description="Three dice, with Min, Mid and Max")
    @options(dice="Like d10 d8 d6")
    async def pool(
        self,
        interaction: discord.Interaction,
        dice: str,
        effect: str | None = None,
        modifier: int = 0,
        say: str | None = None,
    ) -> None:
        await act(interaction, PoolRoll(dice=dice, effect=effect, modifier=modifier, say=say))

    @app_commands.command(description="One die or NdM: reactions, Out abilities, anything else")
    @options(
        dice="Like d8 or 2d6+1",
        action=("What it does", suggestions.actions),
        target=_OPPONENTS,
        name="What to call a mod",
    )
    async def die(
        self,
        interaction: discord.Interaction,
        dice: str,
        action: str | None = None,
        target: str | None = None,
        modifier: int = 0,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
        bonuses: str | None = None,
        name: str | None = None,
    ) -> None:
        await act(
            interaction,
            DieRoll(
                dice=dice,
                action=action,
                target=target,
                modifier=modifier,
                say=say,
                actor=as_,
                next=next_,
                bonuses=bonuses,
                name=name,
            ),
        )

    @app_commands.command(description="A minion's or lieutenant's save, with no scene")
    @options(
        dice="Like d8, or 3d8 for three",
        kind=("minion or lieutenant", suggestions.saving_kinds),
        damage="The damage dealt",
    )
    async def save(self, interaction: discord.Interaction, dice: str, kind: str, damage: int) -> None:
        await act(interaction, SaveRoll(dice=dice, kind=kind, damage=damage))

    @app_commands.command(description="One more effect from your last roll's dice")
    @options(
        action=("What it does", suggestions.actions),
        effect=("Min, unless you say", suggestions.effects),
        target=_OPPONENTS,
        name="What to call a mod",
    )
    async def also(
        self,
        interaction: discord.Interaction,
        action: str,
        target: str | None = None,
        effect: str | None = None,
        name: str | None = None,
        persistent: bool = False,
        exclusive: bool = False,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            AddEffect(
                action=action,
                target=target,
                effect=effect,
                name=name,
                persistent=persistent,
                exclusive=exclusive,
                actor=as_,
            ),
        )
