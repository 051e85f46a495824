"""The panel for the GM's whole side: a proposal for each foe, one post, and one press to roll them all."""

from dataclasses import dataclass
from typing import Any, Self

import discord

from longbox_cogs.games.sentinel.panel.selects import select_of
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import patiently, redraw, redrawing_after, whisper
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, picked, route
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.controls import Control, button, custom_id
from longbox_cogs.ui.forms import Blank, open_form
from longbox_cogs.ui.text import bold, clip, escape
from longbox_rules.core.play import Command, Sender
from longbox_rules.core.refusal import Refusal
from longbox_rules.pace import ChangeSettings
from longbox_rules.sentinel.menus.side_draft import (
    SIDE_MENUS,
    Proposal,
    SidePanel,
    action_name,
    unplayed_side,
)
from longbox_rules.sentinel.menus.turn_draft import Draft
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import MINIONS_PLAY, SentinelState
from longbox_rules.sentinel.turns.gm_side import CancelGmSide, gm_side
from longbox_rules.sentinel.turns.order import has_run_out

_CAPTIONS = {
    "changing": "Changing",
    "target": "Target",
    "choice": "Choice",
    "bonuses": "Bonus",
    "next": "Goes next",
}


def has_several_to_play(state: SentinelState, scene: Scene | None) -> bool:
    if scene is None or scene.kind != "action" or has_run_out(scene):
        return False
    side = gm_side(state, scene)
    return sum(key in state.characters for key in side.members) > side.can_play_now


@dataclass
class _Session:
    """A GM at the open panel. Its draft is stored under the scene's id."""

    interaction: discord.Interaction
    campaign: int
    state: SentinelState
    scene: Scene
    draft: Draft

    @classmethod
    async def of(cls, interaction: discord.Interaction, campaign: int, key: int) -> Self:
        state, user = await look(interaction, SentinelState, campaign), interaction.user.id
        if not state.controls(user, None):
            raise Refusal("That turn is for the GM to take. /turn panel opens your own.")
        scene = next((each for each in state.scenes.values() if each.id == key), None)
        if scene is None:
            raise Refusal("That scene has ended. /waiting has any post that you had saved for it.")
        stored = await services_of(interaction.client).ledger.drafts.get(campaign, user, key)
        draft = unplayed_side(Draft.model_validate_json(stored or "{}"), state, key, user)
        return cls(interaction, campaign, state, scene, draft)

    @property
    def ids(self) -> tuple[int, int]:
        return self.campaign, self.scene.id

    def panel(self) -> SidePanel:
        user = self.interaction.user
        return SidePanel(
            self.state, self.scene, self.draft, Sender(user.id, user.display_name, self.scene.channel)
        )

    async def keep_and_redraw(self, warning: str = "") -> None:
        drafts = services_of(self.interaction.client).ledger.drafts
        keeping = drafts.put(
            self.campaign, self.interaction.user.id, self.scene.id, self.draft.model_dump_json()
        )
        await patiently(self.interaction, keeping, in_place=True)
        await redraw(self.interaction, view=self.layout(warning))

    async def act_and_redraw(self, command: Command) -> None:
        async def as_it_stands() -> dict[str, Any]:
            return {"view": (await self.of(self.interaction, *self.ids)).layout()}

        async with redrawing_after(self.interaction, as_it_stands):
            await act(self.interaction, command, campaign=self.campaign)

    def layout(self, warning: str = "") -> discord.ui.LayoutView:
        panel, layout = self.panel(), discord.ui.LayoutView(timeout=None)
        layout.add_item(discord.ui.TextDisplay(clip("\n".join(self._lines(panel, warning)), 3800)))
        for name, (menu, picks) in panel.menus().items():
            menu_id = custom_id("side.pick", *self.ids, SIDE_MENUS.index(name))
            layout.add_item(discord.ui.ActionRow(select_of(menu_id, menu, picks, _CAPTIONS.get(name))))
        layout.add_item(discord.ui.ActionRow(*self._buttons(panel)))
        layout.stop()  # so that discord.py does not keep it in memory
        return layout

    def _lines(self, panel: SidePanel, warning: str) -> list[str]:
        lines = [bold(f"Your side, round {panel.side.round}")] + [f"⚠️ {warning}"] * bool(warning)
        if self.scene.queued_side:
            lines.append("-# These are queued. Changes count once you press Queue them.")
        elif not panel.side.can_play_now:
            lines.append("-# It isn't your turn yet, so Queue them makes these play when it is.")
        for proposal in panel.proposals:
            lines.append(f"{bold(proposal.name)}: {escape(clip(self._words(proposal), 120))}")
            lines += [f"⚠️ {escape(clip(each, 200))}" for each in proposal.warnings]
        if self.draft.say:
            lines.insert(1, f"> {escape(clip(' '.join(self.draft.say.split()), 200))}")
        return lines

    def _words(self, proposal: Proposal) -> str:
        if move := proposal.move:
            return action_name(move).removeprefix("Basic ") + f" → {move.target}" * bool(move.target)
        actor = self.state.characters.get(proposal.member)
        return "waits" if actor and actor.kind != "environment" else "time passes"

    def _buttons(self, panel: SidePanel) -> list[Control]:
        buttons: list[Control] = [
            button("Edit post" if self.draft.say else "Write post", "side.write", *self.ids)
        ]
        if panel.acting:
            label = "Roll all" if panel.side.can_play_now else "Queue them"
            buttons.append(button(label, "side.roll", *self.ids, panel.stamp, main=True))
        if self.scene.queued_side:
            buttons.append(button("Take it back", "side.unqueue", *self.ids))
        foes = [self.state.characters[key] for key in panel.side.members if key in self.state.characters]
        if foes and panel.side.can_play_now:
            buttons.append(button("One at a time", "panel.for", self.campaign, foes[0].id))
        if any(each.kind == "minion" for each in foes):
            is_on = MINIONS_PLAY in self.state.switches
            buttons.append(
                button("Minions play themselves" + " ✓" * is_on, "side.minions", *self.ids, int(not is_on))
            )
        return buttons


async def open_side(interaction: discord.Interaction, campaign: int, key: int) -> None:
    session = await _Session.of(interaction, campaign, key)
    await interaction.response.send_message(view=session.layout(), ephemeral=True)


@route("side.pick")
async def pick(interaction: discord.Interaction, campaign: int, key: int, menu: int) -> None:
    if menu >= len(SIDE_MENUS):
        raise Refusal(NOT_ONE_OF_MINE)
    session = await _Session.of(interaction, campaign, key)
    session.panel().choose(SIDE_MENUS[menu], picked(interaction))
    await session.keep_and_redraw()


@route("side.write")
async def write(interaction: discord.Interaction, campaign: int, key: int) -> None:
    session = await _Session.of(interaction, campaign, key)
    blank = Blank("say", "Your post", "One for all that your side does", session.draft.say)
    await open_form(interaction, custom_id("side.written", campaign, key), "Your side", [blank])


@route("side.written")
async def written(interaction: discord.Interaction, campaign: int, key: int) -> None:
    session = await _Session.of(interaction, campaign, key)
    session.draft.write(answers(interaction).get("say", ""))
    await session.keep_and_redraw()


@route("side.roll")
async def roll(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    session = await _Session.of(interaction, campaign, key)
    panel = session.panel()
    if panel.stamp != stamp or not panel.acting:
        await session.keep_and_redraw("Play has moved on since that panel was drawn. Here is how it stands.")
        return
    if panel.side.can_play_now:
        await act(interaction, panel.command(), campaign=campaign)
    else:
        await session.act_and_redraw(panel.command())


@route("side.unqueue")
async def unqueue(interaction: discord.Interaction, campaign: int, key: int) -> None:
    session = await _Session.of(interaction, campaign, key)
    await session.act_and_redraw(CancelGmSide(channel=session.scene.channel))


@route("side.minions")
async def let_minions_play(interaction: discord.Interaction, campaign: int, key: int, on: int) -> None:
    session = await _Session.of(interaction, campaign, key)
    if (MINIONS_PLAY in session.state.switches) == bool(on):
        await whisper(interaction, f"That is already {'on' if on else 'off'}. /campaign settings changes it.")
        return
    change = ChangeSettings(turn_on=MINIONS_PLAY) if on else ChangeSettings(turn_off=MINIONS_PLAY)
    await session.act_and_redraw(change)
