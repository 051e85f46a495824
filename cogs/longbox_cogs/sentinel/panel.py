"""The turn panel: a whole turn from menus, in private, with no command to type."""

from dataclasses import dataclass
from typing import Any, Self

import discord

from longbox_cogs.desk import act, look
from longbox_cogs.routes import NOT_ONE_OF_MINE, answers, picked, route
from longbox_cogs.sentinel.odds import forecast
from longbox_cogs.services import campaign_of, services_of
from longbox_cogs.ui.controls import button, custom_id
from longbox_cogs.ui.forms import Blank, open_form
from longbox_cogs.ui.text import bold, clip, escape
from longbox_rules.core.names import DETAIL, without_detail
from longbox_rules.core.play import Sender
from longbox_rules.core.refusal import Refusal
from longbox_rules.pace import wait_with
from longbox_rules.sentinel.board import foe_line, hero_line, mod_lines
from longbox_rules.sentinel.character import Character
from longbox_rules.sentinel.drafts import MENUS, VALUE_LENGTH, Draft, Menu, Panel
from longbox_rules.sentinel.queued import TakeTurn, must_queue, rehearse, require_stamp, stamp_of
from longbox_rules.sentinel.state import SentinelState
from longbox_rules.sentinel.turns import EndTurn, acting_within, still_to_act_within


@dataclass
class Sitting:
    """Someone at an open panel. Its controls carry the campaign, the character and the turn's stamp."""

    interaction: discord.Interaction
    campaign: int
    state: SentinelState
    actor: Character
    draft: Draft

    @classmethod
    async def of(
        cls, interaction: discord.Interaction, campaign: int, key: int, stamp: int | None = None
    ) -> Self:
        state, user = await look(interaction, SentinelState, campaign), interaction.user.id
        actor = state.characters.get(key)
        if actor is None:
            raise Refusal("That character is no longer in the scene. /waiting shows what is open.")
        if not state.controls(user, actor.owner):
            raise Refusal(
                f"That turn is for {state.user_name(actor.owner)} to take. /turn panel opens your own."
            )
        if stamp is not None:
            require_stamp(state, actor, stamp)
        stored = await services_of(interaction.client).ledger.drafts.get(campaign, user, key)
        return cls(interaction, campaign, state, actor, Draft.model_validate_json(stored or "{}"))

    @property
    def channel(self) -> int:
        return self.actor.channel or self.interaction.channel_id or 0

    @property
    def ids(self) -> tuple[int, int, int]:
        return self.campaign, self.actor.id, stamp_of(self.state, self.actor)

    @property
    def panel(self) -> Panel:
        return Panel(self.state, self.actor, self.channel, self.draft)

    async def keep(self, draft: Draft) -> None:
        drafts = services_of(self.interaction.client).ledger.drafts
        await drafts.put(self.campaign, self.interaction.user.id, self.actor.id, draft.model_dump_json())

    async def open(self) -> None:
        await self.interaction.response.send_message(view=self._layout(), ephemeral=True)

    async def redraw(self) -> None:
        await self.keep(self.draft)
        await self.interaction.response.edit_message(view=self._layout())

    def _layout(self) -> discord.ui.LayoutView:
        panel, ids = self.panel, self.ids
        queues = must_queue(self.state, self.actor)
        rows: list[list[discord.ui.Item[Any]]] = []
        if not queues and len(fellows := acting_within(self.state, self.actor)) > 1:
            options = [
                discord.SelectOption(label=each.name, value=str(each.id), default=each is self.actor)
                for each in fellows[:25]
            ]
            rows.append([discord.ui.Select(custom_id=custom_id("panel.actor", *ids), options=options)])
        rows += [
            [_select(custom_id("panel.pick", *ids, MENUS.index(name)), menu, panel.picks(name))]
            for name, menu in panel.menus.items()
        ]
        rows.append([button("Edit post" if self.draft.say else "Write post", "panel.write", *ids)])
        if panel.pick("action"):
            rows[-1].append(button("Queue it" if queues else "Roll", "panel.roll", *ids, main=True))
        if panel.pick("action") and not panel.ability and self.actor.kind == "hero":
            rows[-1].append(button("Risky ✓" if self.draft.risky else "Risky?", "panel.risky", *ids))
        if not queues and self.actor.channel:
            rows[-1].append(button("Pass", "panel.pass", *ids))
        layout = discord.ui.LayoutView(timeout=None)
        layout.add_item(discord.ui.TextDisplay(clip("\n".join(self._lines(panel, queues)), 3500)))
        for row in rows:
            layout.add_item(discord.ui.ActionRow(*row))
        layout.stop()
        return layout

    def _lines(self, panel: Panel, queues: bool) -> list[str]:
        state, actor, user = self.state, self.actor, self.interaction.user
        lines = [bold(hero_line(actor) if actor.kind == "hero" else foe_line(state, actor))]
        lines += [f"-# {escape(clip(each, 400))}" for each in mod_lines(state, self.channel, actor.id)]
        lines += ["-# It isn't your turn yet, so this will play when it is."] * queues
        lines += [escape(clip(panel.ability.text, 600))] if panel.ability else []
        if move := panel.move():
            lines += [f"Aimed at {escape(clip(move.target or '', 200))}"] * bool(self.draft.typed_targets)
            try:
                lines += forecast(rehearse(state, move, Sender(user.id, user.display_name, self.channel)))
            except Refusal as refusal:
                lines.append(f"⚠️ {escape(str(refusal))}")
        lines += [f"> {escape(clip(' '.join(self.draft.say.split()), 200))}"] * bool(self.draft.say)
        return lines


def _select(menu_id: str, menu: Menu, picks: list[str]) -> discord.ui.Select[Any]:
    options = {}
    for label in menu.labels:
        value, detail = without_detail(label), label.partition(DETAIL)[2]
        short = len(label) <= 40
        options[value[:VALUE_LENGTH]] = discord.SelectOption(
            label=label if short else clip(value, 100),
            description=None if short else clip(detail, 100) or None,
            value=value[:VALUE_LENGTH],
            default=value in picks,
        )
    most = len(options) if menu.several else 1
    return discord.ui.Select(
        custom_id=menu_id,
        placeholder=menu.question,
        options=list(options.values()),
        min_values=0,
        max_values=most,
    )


async def open_panel(interaction: discord.Interaction, character: Character) -> None:
    await (await Sitting.of(interaction, (await campaign_of(interaction)).id, character.id)).open()


@route("panel")
async def open_for_turn(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    wait = wait_with(state, ticket)
    within = still_to_act_within(state, state.scenes[wait.channel])
    key = wait.character if wait.character in state.characters or not within else within[0].id
    await (await Sitting.of(interaction, campaign, key or 0)).open()


@route("panel.actor")
async def switch_actor(interaction: discord.Interaction, campaign: int, key: int, _stamp: int) -> None:
    other = "".join(picked(interaction))
    await (await Sitting.of(interaction, campaign, int(other) if other.isdecimal() else key)).redraw()


@route("panel.pick")
async def pick(interaction: discord.Interaction, campaign: int, key: int, stamp: int, menu: int) -> None:
    sitting = await Sitting.of(interaction, campaign, key, stamp)
    if menu >= len(MENUS):
        raise Refusal(NOT_ONE_OF_MINE)
    if MENUS[menu] == "action" and picked(interaction) != sitting.panel.picks("action"):
        sitting.draft.picks.pop("target", None)  # last turn's enemy should not be this turn's Boost
    sitting.draft.picks[MENUS[menu]] = picked(interaction)
    await sitting.redraw()


@route("panel.risky")
async def toggle_risky(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await Sitting.of(interaction, campaign, key, stamp)
    sitting.draft.risky = not sitting.draft.risky
    await sitting.redraw()


@route("panel.write")
async def write(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await Sitting.of(interaction, campaign, key, stamp)
    draft = sitting.draft
    blanks = [
        Blank("say", "Your post", text=draft.say),
        Blank(
            "targets",
            "Other targets",
            "Any that the menu lacks, like Bots x2",
            draft.typed_targets,
            long=False,
        ),
        *[Blank("dice", "Your dice", "Like d10 d8 d6", draft.dice, long=False)] * sitting.panel.needs_dice,
    ]
    await open_form(
        interaction, custom_id("panel.written", campaign, key), f"{sitting.actor.name}: this turn", blanks
    )


@route("panel.written")
async def written(interaction: discord.Interaction, campaign: int, key: int) -> None:
    """It takes no stamp: a post that took an hour to write is kept, even if the turn has moved on."""
    sitting, typed = await Sitting.of(interaction, campaign, key), answers(interaction)
    draft = sitting.draft
    draft.say, draft.typed_targets, draft.dice = (
        typed.get("say", ""),
        typed.get("targets", ""),
        typed.get("dice", draft.dice),
    )
    await sitting.redraw()


@route("panel.roll")
async def roll(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await Sitting.of(interaction, campaign, key, stamp)
    move = sitting.panel.move()
    if move is None:
        raise Refusal("That action is no longer possible. Pick another from the first menu.")
    if sitting.panel.lacks_a_target:
        raise Refusal("Pick a target first. One that the menu lacks can be typed under Write post.")
    await act(interaction, TakeTurn(character=key, stamp=stamp, turn=move.order()), campaign=campaign)
    await sitting.keep(sitting.draft.for_next_turn())


@route("panel.pass")
async def pass_the_turn(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await Sitting.of(interaction, campaign, key, stamp)
    ending = EndTurn(to=sitting.panel.pick("next"), say=sitting.draft.say or None, taker=key)
    await act(interaction, TakeTurn(character=key, stamp=stamp, turn=ending.order()), campaign=campaign)
    await sitting.keep(sitting.draft.for_next_turn())
