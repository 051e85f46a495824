"""The commands of /smallville that throw dice, or stand in for a throw."""

import discord
from discord import app_commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.smallville import suggestions
from longbox_cogs.games.smallville.options import options
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.services import campaign_of
from longbox_rules.smallville.conflicts.contests import GiveIn, OpenContest
from longbox_rules.smallville.conflicts.interference import Interfere
from longbox_rules.smallville.conflicts.menus import ChooseRoll
from longbox_rules.smallville.conflicts.orders import SetOrders
from longbox_rules.smallville.conflicts.roll_choices import Deed
from longbox_rules.smallville.conflicts.tests import CallTest, Relieve
from longbox_rules.smallville.dice.rolls import Aid, RollPool
from longbox_rules.smallville.dice.spends import AddDice
from longbox_rules.smallville.sheets.sheet import Stress
from longbox_rules.smallville.stored.state import SmallvilleState


async def _roll(
    interaction: discord.Interaction,
    deed: Deed | None,
    roll: RollPool | OpenContest | Aid | Interfere | Relieve,
) -> None:
    """With no traits or dice named, they are chosen from menus."""
    if roll.names_traits or roll.dice or (roll.works_anywhere() and not await _has_a_sheet(interaction)):
        await act(interaction, roll)
        return
    fields = roll.model_dump(exclude={"actor"}, exclude_defaults=True)
    await act_or_build(interaction, ChooseRoll(actor=roll.actor, deed=deed, fields=fields))


async def _has_a_sheet(interaction: discord.Interaction) -> bool:
    state = (await campaign_of(interaction)).state
    return isinstance(state, SmallvilleState) and bool(state.playable_by(interaction.user.id))


class Rolls(app_commands.Group):
    """Only a holder: its commands go straight into /smallville."""

    @app_commands.command(description="Roll, or answer a Test or Contest. With no options, it asks")
    @options(demand="What you now want")
    async def roll(
        self,
        interaction: discord.Interaction,
        value: str | None = None,
        relationship: str | None = None,
        asset: str | None = None,
        dice: str | None = None,
        more: str | None = None,
        challenge: str | None = None,
        detail: str | None = None,
        stress: str | None = None,
        limit: str | None = None,
        resource: str | None = None,
        summon: str | None = None,
        spend: int = 0,
        demand: str | None = None,
        harm: Stress | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await _roll(
            interaction,
            None,
            RollPool(
                value=value,
                relationship=relationship,
                asset=asset,
                dice=dice,
                more=more,
                challenge=challenge,
                detail=detail,
                stress=stress,
                limit=limit,
                resource=resource,
                summon=summon,
                spend=spend,
                demand=demand,
                harm=harm,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Make a demand, and roll")
    @options(
        target=("Against whom", suggestions.anyone), demand="What you want", first="Vie with another opening"
    )
    async def contest(
        self,
        interaction: discord.Interaction,
        target: str,
        demand: str,
        value: str | None = None,
        relationship: str | None = None,
        asset: str | None = None,
        dice: str | None = None,
        more: str | None = None,
        challenge: str | None = None,
        detail: str | None = None,
        stress: str | None = None,
        limit: str | None = None,
        resource: str | None = None,
        summon: str | None = None,
        spend: int = 0,
        harm: Stress | None = None,
        first: bool = False,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await _roll(
            interaction,
            "contest",
            OpenContest(
                target=target,
                demand=demand,
                value=value,
                relationship=relationship,
                asset=asset,
                dice=dice,
                more=more,
                challenge=challenge,
                detail=detail,
                stress=stress,
                limit=limit,
                resource=resource,
                summon=summon,
                spend=spend,
                harm=harm,
                first=first,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(name="give-in", description="Grant the demand, and take no Stress")
    @options(drive=("Step it back instead of paying", suggestions.drives))
    async def give_in(
        self,
        interaction: discord.Interaction,
        drive: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, GiveIn(drive=drive, say=say, actor=as_))

    @app_commands.command(description="Add your best die to someone's next roll")
    @options(target=("Whom you help", suggestions.anyone))
    async def aid(
        self,
        interaction: discord.Interaction,
        target: str,
        value: str | None = None,
        relationship: str | None = None,
        asset: str | None = None,
        dice: str | None = None,
        more: str | None = None,
        challenge: str | None = None,
        detail: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await _roll(
            interaction,
            "aid",
            Aid(
                target=target,
                value=value,
                relationship=relationship,
                asset=asset,
                dice=dice,
                more=more,
                challenge=challenge,
                detail=detail,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Pay 1 PP to try to stop a Contest")
    @options()
    async def interfere(
        self,
        interaction: discord.Interaction,
        value: str | None = None,
        relationship: str | None = None,
        asset: str | None = None,
        dice: str | None = None,
        more: str | None = None,
        challenge: str | None = None,
        detail: str | None = None,
        resource: str | None = None,
        summon: str | None = None,
        spend: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await _roll(
            interaction,
            "interfere",
            Interfere(
                value=value,
                relationship=relationship,
                asset=asset,
                dice=dice,
                more=more,
                challenge=challenge,
                detail=detail,
                resource=resource,
                summon=summon,
                spend=spend,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Try to relieve someone's Stress")
    @options(target=("Whose", suggestions.anyone), ease=("Which Stress", suggestions.their_stress))
    async def relieve(
        self,
        interaction: discord.Interaction,
        target: str,
        ease: str,
        value: str | None = None,
        relationship: str | None = None,
        asset: str | None = None,
        dice: str | None = None,
        more: str | None = None,
        challenge: str | None = None,
        detail: str | None = None,
        resource: str | None = None,
        summon: str | None = None,
        spend: int = 0,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await _roll(
            interaction,
            "relieve",
            Relieve(
                target=target,
                ease=ease,
                value=value,
                relationship=relationship,
                asset=asset,
                dice=dice,
                more=more,
                challenge=challenge,
                detail=detail,
                resource=resource,
                summon=summon,
                spend=spend,
                say=say,
                actor=as_,
            ),
        )

    @app_commands.command(description="Add more of the dice you rolled, 1 PP each")
    @options(count="How many")
    async def spend(self, interaction: discord.Interaction, count: int = 1, as_: str | None = None) -> None:
        await act(interaction, AddDice(count=count, actor=as_))

    @app_commands.command(description="Secret orders that play a Contest for you")
    @options(
        traits=("What to roll, if not your usual pool", suggestions.pool_traits),
        give_in_at="Give In to this total or more",
        spend="Most PP to spend, in all",
        cancel="Take them back",
    )
    async def orders(
        self,
        interaction: discord.Interaction,
        traits: str | None = None,
        dice: str | None = None,
        give_in_at: int | None = None,
        spend: int = 0,
        harm: Stress | None = None,
        cancel: bool = False,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            SetOrders(
                traits=traits,
                dice=dice,
                give_in_at=give_in_at,
                spend=spend,
                harm=harm,
                cancel=cancel,
                actor=as_,
            ),
            secret=True,
        )

    @app_commands.command(description="GM: roll Trouble for someone to beat")
    @options(
        who=("Who must roll", suggestions.takers),
        about="What it is for",
        threat="Stress on a failure",
        extra=("Opposing: Guards 2d8", suggestions.opposing_extras),
        stress=("Theirs, to roll too", suggestions.their_stress),
        detail=("Your Useful Details", suggestions.trouble_details),
        dice="In place of Trouble",
    )
    async def test(
        self,
        interaction: discord.Interaction,
        who: str,
        about: str | None = None,
        threat: Stress | None = None,
        extra: str | None = None,
        stress: str | None = None,
        detail: str | None = None,
        dice: str | None = None,
        say: str | None = None,
    ) -> None:
        await act(
            interaction,
            CallTest(
                who=who,
                about=about,
                threat=threat,
                extra=extra,
                stress=stress,
                detail=detail,
                dice=dice,
                say=say,
            ),
        )
