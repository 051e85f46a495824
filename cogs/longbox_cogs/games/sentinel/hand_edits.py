"""/set"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act
from longbox_rules.sentinel.corrections.hand_edits import SetChallenge, SetCharacter, SetMod, SetScene
from longbox_rules.sentinel.model.character import Lifetime


class HandEdits(commands.GroupCog, name="set", description="GM: set by hand what play keeps count of"):
    @app_commands.command(description="Points, turn, reaction, uses, Defend, rules. /health sets Health")
    @options(
        target=("Who", suggestions.friends),
        points="Hero points this issue",
        points_to_convert="Hero points from the last issue, yet to become bonuses",
        acted="Whether they have acted this round",
        reacted="Whether their reaction is spent",
        loses_turn="Whether they lose their next turn",
        used=("A collection or once-only ability to mark as used", suggestions.limited_uses_of_target),
        unused=("A collection or once-only ability to give back", suggestions.limited_uses_of_target),
        defend="Their Defend, or 0 for none",
        hidden="Hide a foe again, until /foe reveal",
        master=("The hero who controls these minions, or nobody", suggestions.heroes),
        rule="A rule for the rest of the scene, like: Ignore all fire damage",
        end_rule=("A lasting rule of theirs to end", suggestions.lasting_rules_of_target),
    )
    async def character(
        self,
        interaction: discord.Interaction,
        target: str,
        points: int | None = None,
        points_to_convert: int | None = None,
        acted: bool | None = None,
        reacted: bool | None = None,
        loses_turn: bool | None = None,
        used: str | None = None,
        unused: str | None = None,
        defend: int | None = None,
        hidden: bool | None = None,
        master: str | None = None,
        rule: str | None = None,
        end_rule: str | None = None,
    ) -> None:
        await act(
            interaction,
            SetCharacter(
                target=target,
                points=points,
                points_to_convert=points_to_convert,
                acted=acted,
                reacted=reacted,
                loses_turn=loses_turn,
                used=used,
                unused=unused,
                defend=defend,
                hidden=hidden,
                master=master,
                rule=rule,
                end_rule=end_rule,
            ),
            secret=bool(hidden),
        )

    @app_commands.command(description="Whose turn it is, the round, the tracker, twists used, your notes")
    @options(
        turn=("Who is up. Nothing ticks or expires", suggestions.next_up),
        round_="Its number",
        tracker=("Other boxes, like 3/5/3. Those marked stay marked", suggestions.trackers),
        tracker_held="Whether the tracker misses its next tick",
        villain_moved_tracker="Whether a villain has had their one Overcome of the tracker",
        point_earned="Whether a social scene has given its hero point",
        twist_used=("An environment's major twist to mark as used", suggestions.major_twist_names),
        twist_unused=("An environment's major twist to allow again", suggestions.major_twist_names),
        notes="A line to add to your notes",
        cancel="A twist whose later effects are not to happen",
    )
    async def scene(
        self,
        interaction: discord.Interaction,
        turn: str | None = None,
        round_: int | None = None,
        tracker: str | None = None,
        tracker_held: bool | None = None,
        villain_moved_tracker: bool | None = None,
        point_earned: bool | None = None,
        twist_used: str | None = None,
        twist_unused: str | None = None,
        notes: str | None = None,
        cancel: str | None = None,
    ) -> None:
        command = SetScene(
            turn=turn,
            round_=round_,
            tracker=tracker,
            tracker_held=tracker_held,
            villain_moved_tracker=villain_moved_tracker,
            point_earned=point_earned,
            twist_used=twist_used,
            twist_unused=twist_unused,
            notes=notes,
            cancel=cancel,
        )
        await act(interaction, command, secret=bool(notes or twist_used or twist_unused))

    @app_commands.command(description="A mod's size, its uses, or how long it lasts")
    @options(
        target=("Whose it is", suggestions.friends),
        name=("Which, if there are several", suggestions.mods_of_target),
        value="Like 2 or -3",
        uses="How many rolls it lasts, or 0 for persistent",
        until="How long it lasts",
    )
    async def mod(
        self,
        interaction: discord.Interaction,
        target: str,
        name: str | None = None,
        value: int | None = None,
        uses: int | None = None,
        exclusive: bool | None = None,
        until: Lifetime | None = None,
    ) -> None:
        await act(
            interaction,
            SetMod(target=target, name=name, value=value, uses=uses, exclusive=exclusive, until=until),
        )

    @app_commands.command(
        description="Hide a challenge, or reword its consequence. /challenge mark has its boxes"
    )
    @options(
        name=("Which", suggestions.challenges),
        hidden="Only the GM knows of it",
        consequence="What happens if it is triggered, or time runs out",
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        name: str,
        hidden: bool | None = None,
        consequence: str | None = None,
    ) -> None:
        await act(
            interaction,
            SetChallenge(name=name, hidden=hidden, consequence=consequence),
            secret=bool(hidden or consequence),
        )
