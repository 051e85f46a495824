"""/smallville set"""

import discord
from discord import app_commands

from longbox_cogs.games.smallville import suggestions
from longbox_cogs.games.smallville.options import options
from longbox_cogs.interactions.acting import act
from longbox_rules.smallville.characters.corrections import SetHeld, SetTroubleDetails, SetUsed
from longbox_rules.smallville.characters.traits import AddTrigger, SetGrowth, SetShutdown, SetTrait, TraitKind
from longbox_rules.smallville.dice.points import ChangePoints
from longbox_rules.smallville.dice.stress import SetStress
from longbox_rules.smallville.sheets.sheet import Benefit, Cost, Stress


class Corrections(app_commands.Group, name="set", description="Change a sheet by hand"):
    @app_commands.command(description="Add, change or remove a trait")
    @options(
        name=("Which", suggestions.traits),
        die=("Its rating", suggestions.ratings),
        text="Statement, notes or specialties",
        new="Its kind, to add it",
        heritage=("An Ability's Heritage", suggestions.assets),
        remove="Remove it",
    )
    async def trait(
        self,
        interaction: discord.Interaction,
        name: str,
        die: str | None = None,
        text: str | None = None,
        new: TraitKind | None = None,
        heritage: str | None = None,
        remove: bool = False,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            SetTrait(name=name, die=die, text=text, new=new, heritage=heritage, remove=remove, actor=as_),
        )

    @app_commands.command(description="Give an Asset a trigger or Special Effect")
    @options(
        text="What it does",
        benefit="If not as the text says",
        cost="If not as the text says",
        unlocks=("The rating it needs", suggestions.ratings),
        die=("For Add or Give, if not d6", suggestions.ratings),
        stresses=("The only ones it suits", suggestions.stress_kinds),
        growth=("A Growth die to buy it with", suggestions.growth_dice),
    )
    async def trigger(
        self,
        interaction: discord.Interaction,
        asset: str,
        text: str,
        benefit: Benefit | None = None,
        cost: Cost | None = None,
        unlocks: str | None = None,
        die: str | None = None,
        stresses: str | None = None,
        growth: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction,
            AddTrigger(
                asset=asset,
                text=text,
                benefit=benefit,
                cost=cost,
                unlocks=unlocks,
                die=die,
                stresses=stresses,
                growth=growth,
                actor=as_,
            ),
        )

    @app_commands.command(description="Set a Stress")
    @options(stress="Which", die=("Its rating, or none", suggestions.ratings), out="Stressed Out")
    async def stress(
        self,
        interaction: discord.Interaction,
        stress: Stress | None = None,
        die: str | None = None,
        out: bool | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, SetStress(stress=stress, die=die, out=out, actor=as_))

    @app_commands.command(description="Gain or spend Plot Points")
    @options(change="Like 1 or -1", why="What for")
    async def points(
        self, interaction: discord.Interaction, change: int, why: str | None = None, as_: str | None = None
    ) -> None:
        await act(interaction, ChangePoints(change=change, why=why, actor=as_))

    @app_commands.command(description="Shut traits down")
    @options(traits=("Which", suggestions.several_traits), restore="Restore them instead")
    async def shutdown(
        self, interaction: discord.Interaction, traits: str, restore: bool = False, as_: str | None = None
    ) -> None:
        await act(interaction, SetShutdown(traits=traits, restore=restore, actor=as_))

    @app_commands.command(description="Set a Growth pool")
    @options(dice="All of it, or none")
    async def growth(self, interaction: discord.Interaction, dice: str, as_: str | None = None) -> None:
        await act(interaction, SetGrowth(dice=dice, actor=as_))

    @app_commands.command(description="GM: set how far a Drive is lowered, or a Resource used")
    @options(trait=("Which", suggestions.traits), amount="Steps lost, or dice used")
    async def used(
        self, interaction: discord.Interaction, trait: str, amount: int, as_: str | None = None
    ) -> None:
        await act(interaction, SetUsed(trait=trait, amount=amount, actor=as_))

    @app_commands.command(description="GM: set what someone holds for now")
    @options(
        escrow="PP in escrow",
        aid="What Aid adds",
        gifts="Dice for their next roll, or none",
        details="All, like: Crowbar d6. Or none",
        grown="Their Growth roll is made",
    )
    async def held(
        self,
        interaction: discord.Interaction,
        escrow: int | None = None,
        aid: int | None = None,
        gifts: str | None = None,
        details: str | None = None,
        grown: bool | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction, SetHeld(escrow=escrow, aid=aid, gifts=gifts, details=details, grown=grown, actor=as_)
        )

    @app_commands.command(description="GM: set Watchtower's Useful Details here")
    @options(details="All, like: Smoke d8. Or none")
    async def details(self, interaction: discord.Interaction, details: str) -> None:
        await act(interaction, SetTroubleDetails(details=details))
