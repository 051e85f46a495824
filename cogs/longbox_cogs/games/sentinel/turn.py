"""/turn"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.games.sentinel.panel import open_panel
from longbox_cogs.games.sentinel.panel.gm_side import has_several_to_play, open_side
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.services import campaign_of, channel_of
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.characters.lookup import NO_HERO, default_actor
from longbox_rules.sentinel.heroes.roster import JoinScene, LeaveScene
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.turns.commands import EndTurn, SkipTurn
from longbox_rules.sentinel.turns.queued import CancelQueuedTurn, QueueTurn

_HERO = ("Which hero, if not yours", suggestions.own_heroes)


class Turns(commands.GroupCog, name="turn", description="The turn order"):
    @app_commands.command(description="Take your turn from menus, with the odds; or queue it for later")
    @options()
    async def panel(self, interaction: discord.Interaction, as_: str | None = None) -> None:
        state, channel = await look(interaction, SentinelState), channel_of(interaction)
        usual = default_actor(state, interaction.user.id, channel)
        scene = state.scenes.get(channel)
        is_for_a_side = state.is_gm(interaction.user.id) and not (as_ or (usual and usual.kind == "hero"))
        if scene and is_for_a_side and has_several_to_play(state, scene):
            await open_side(interaction, (await campaign_of(interaction)).id, scene.id)
            return
        actor = find(as_, state.cast(channel), "character", lambda each: each.name) if as_ else usual
        if actor is None or actor.kind == "extra":
            raise Refusal(NO_HERO)
        await open_panel(interaction, actor)

    @app_commands.command(name="next", description="End the turn and hand it on. The GM may name anyone")
    @options(to=("Who is next", suggestions.next_up))
    async def next_(
        self, interaction: discord.Interaction, to: str | None = None, say: str | None = None
    ) -> None:
        await act(interaction, EndTurn(to=to, say=say))

    @app_commands.command(description="GM: move on from someone who isn't here")
    @options(name=("Who, if not whoever is up", suggestions.next_up))
    async def skip(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await act(interaction, SkipTurn(name=name))

    @app_commands.command(description="Write your turn now. It plays when you are handed the turn")
    @options(
        ability=("An ability", suggestions.abilities),
        action="Or a basic action",
        target=("Who or what", suggestions.aims),
        as_=_HERO,
    )
    async def queue(
        self,
        interaction: discord.Interaction,
        ability: str | None = None,
        action: BasicAction | None = None,
        power: str | None = None,
        quality: str | None = None,
        dice: str | None = None,
        target: str | None = None,
        bonuses: str | None = None,
        say: str | None = None,
        as_: str | None = None,
        next_: str | None = None,
        choice: str | None = None,
    ) -> None:
        move: BasicRoll | UseAbility
        if ability and not action:
            move = UseAbility(
                ability=ability,
                choice=choice,
                power=power,
                quality=quality,
                dice=dice,
                target=target,
                bonuses=bonuses,
                say=say,
                actor=as_,
                next=next_,
            )
        elif action and not (ability or choice):
            move = BasicRoll(
                kind=action,
                power=power,
                quality=quality,
                dice=dice,
                target=target,
                bonuses=bonuses,
                say=say,
                actor=as_,
                next=next_,
            )
        else:
            raise Refusal("Give either an ability or a basic action. /turn panel queues a turn from menus.")
        await act(interaction, QueueTurn(turn=move.order()), secret=True)

    @app_commands.command(description="Take back your queued turn")
    @options(as_=_HERO)
    async def cancel(self, interaction: discord.Interaction, as_: str | None = None) -> None:
        await act(interaction, CancelQueuedTurn(hero=as_))

    @app_commands.command(description="Bring a hero into this scene's turn order")
    @options(as_=_HERO)
    async def join(self, interaction: discord.Interaction, as_: str | None = None) -> None:
        await act(interaction, JoinScene(hero=as_))

    @app_commands.command(description="Take a hero out of this scene's turn order")
    @options(as_=_HERO)
    async def leave(self, interaction: discord.Interaction, as_: str | None = None) -> None:
        await act(interaction, LeaveScene(hero=as_))
