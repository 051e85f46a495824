"""The turn panel: a whole turn from menus, in private, with no command to type.

This file follows its controls; sitting.py holds what has been picked, and layout.py shows it.
"""

import discord

from longbox_cogs.games.sentinel.panel.layout import NO_DICE, layout_of
from longbox_cogs.games.sentinel.panel.prepared import unplayed_drafts
from longbox_cogs.games.sentinel.panel.session import PanelSession
from longbox_cogs.interactions.acting import act, after_playing, look
from longbox_cogs.interactions.replies import reply, whisper
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, picked, route
from longbox_cogs.interactions.services import campaign_of, services_of
from longbox_cogs.ui.controls import button, custom_id, view_of
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank, open_form
from longbox_cogs.ui.pages import text_pages, with_views
from longbox_data.store.ledger import Receipt
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.pace import wait_with
from longbox_rules.sentinel.menus.turn_draft import MENUS
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.turns.order import EndTurn, still_to_act_within
from longbox_rules.sentinel.turns.queued import CancelQueuedTurn, QueueTurn, TakeTurn


async def _checked_and_kept(sitting: PanelSession) -> discord.ui.LayoutView:
    sitting.dropped += sitting.panel.drop_stale_picks()
    await sitting.keep()
    return layout_of(sitting)


async def _open(sitting: PanelSession) -> None:
    await sitting.interaction.response.send_message(view=await _checked_and_kept(sitting), ephemeral=True)


async def _keep_and_redraw(sitting: PanelSession) -> None:
    await sitting.interaction.response.edit_message(view=await _checked_and_kept(sitting))


async def open_panel(interaction: discord.Interaction, character: Character) -> None:
    campaign = await campaign_of(interaction)
    await _open(await PanelSession.of(interaction, campaign.id, character.id))


@route("panel")
async def open_for_turn(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    wait = wait_with(state, ticket)
    within = still_to_act_within(state, state.scenes[wait.channel])
    key = wait.character if wait.character in state.characters or not within else within[0].id
    await _open(await PanelSession.of(interaction, campaign, key or 0))


@route("panel.for")
async def open_for_character(interaction: discord.Interaction, campaign: int, key: int) -> None:
    """If the character has gone, or is now someone else's, the post is handed back instead."""
    state, user = await look(interaction, SentinelState, campaign), interaction.user.id
    actor, ledger = state.characters.get(key), services_of(interaction.client).ledger
    if actor and state.controls(user, actor.owner):
        await _open(await PanelSession.at(interaction, campaign, state, actor))
        return
    draft = (await unplayed_drafts(ledger, campaign, state, user)).get(key)
    if draft is None or not draft.say:
        raise Refusal("You have no post waiting for that character.")
    posts = "\n\n".join([draft.say, *draft.earlier])
    await whisper(
        interaction, f"That character is not yours to play now. Here is what you wrote, to copy:\n{posts}"
    )
    await reply(
        interaction,
        with_views(
            text_pages(["It stays in /waiting until you discard it."]),
            [view_of([[button("Discard it", "panel.discard", campaign, key)]])],
        ),
        private=True,
    )


@route("panel.discard")
async def discard(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await services_of(interaction.client).ledger.drafts.remove(campaign, interaction.user.id, key)
    await interaction.response.edit_message(content="Discarded.", embeds=[], view=None)


@route("panel.actor")
async def switch_actor(interaction: discord.Interaction, campaign: int, key: int, _stamp: int) -> None:
    other = "".join(picked(interaction))
    await _keep_and_redraw(
        await PanelSession.of(interaction, campaign, int(other) if other.isdecimal() else key)
    )


@route("panel.pick")
async def pick(interaction: discord.Interaction, campaign: int, key: int, stamp: int, menu: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key, stamp)
    if menu >= len(MENUS):
        raise Refusal(NOT_ONE_OF_MINE)
    draft = sitting.draft
    if MENUS[menu] == "action" and picked(interaction) != sitting.panel.picks("action"):
        draft.picks.pop("target", None)  # last turn's enemy should not be this turn's Boost
        draft.typed = {name: typed for name, typed in draft.typed.items() if name in ("bonuses", "next")}
    if MENUS[menu] == "target" and draft.queued and not sitting.panel.picks("target"):
        draft.typed_targets = ""  # they are the queued turn's, which this pick replaces
    draft.choose(MENUS[menu], picked(interaction))
    await _keep_and_redraw(sitting)


@route("panel.risky")
async def toggle_risky(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key, stamp)
    sitting.draft.risky = not sitting.draft.risky
    await _keep_and_redraw(sitting)


@route("panel.write")
async def write(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key, stamp)
    draft = sitting.draft
    blanks = [
        Blank("say", "Your post", text=draft.say[:FIELD_LENGTH]),
        Blank(
            "targets",
            "Other targets",
            "Any that the menu lacks, like Bots x2",
            draft.typed_targets,
            long=False,
        ),
    ]
    if rest := draft.say[FIELD_LENGTH:]:  # a command's option holds more than a form's field
        blanks.insert(1, Blank("rest", "The rest of it", text=rest))
    if sitting.panel.needs_dice:
        blanks.append(Blank("dice", "Your dice", "Like d10 d8 d6", draft.dice, long=False))
    await open_form(
        interaction, custom_id("panel.written", campaign, key), f"{sitting.actor.name}: this turn", blanks
    )


@route("panel.written")
async def written(interaction: discord.Interaction, campaign: int, key: int) -> None:
    """It takes no stamp: a post that took an hour to write is kept, even if the turn has moved on."""
    sitting, typed = await PanelSession.of(interaction, campaign, key), answers(interaction)
    draft = sitting.draft
    draft.write(typed.get("say", "") + typed.get("rest", ""))
    draft.typed_targets = typed.get("targets", "")
    draft.dice = typed.get("dice", draft.dice)
    await _keep_and_redraw(sitting)


@route("panel.roll")
async def roll(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key, stamp)
    move = sitting.panel.move()
    if move is None:
        raise Refusal("That action is no longer possible. Pick another from the first menu.")
    if dropped := sitting.panel.drop_stale_picks():
        sitting.dropped = dropped
        await _keep_and_redraw(sitting)
        return
    if sitting.panel.lacks_a_target:
        raise Refusal("Pick a target first. One that the menu lacks can be typed under Write post.")
    if sitting.panel.lacks_dice:
        raise Refusal(NO_DICE.format(sitting.actor.name))
    await _take_turn(sitting, move)


@route("panel.queue")
async def queue(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key, stamp)
    if sitting.actor.channel is None:
        raise Refusal(f"{sitting.actor.name} is no longer in a scene. Your turn is kept in /turn panel.")
    await roll(interaction, campaign, key, stamp)


@route("panel.pass")
async def pass_the_turn(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key, stamp)
    await _take_turn(
        sitting, EndTurn(to=sitting.panel.pick("next"), say=sitting.draft.say or None, taker=key)
    )


async def _take_turn(sitting: PanelSession, move: Command) -> None:
    campaign, key, stamp = sitting.ids
    turn = TakeTurn(character=key, stamp=stamp, turn=move.order(), draft=sitting.draft.number)
    await act(sitting.interaction, turn, campaign=campaign)


@route("panel.unqueue")
async def unqueue(interaction: discord.Interaction, campaign: int, key: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key)
    await act(interaction, CancelQueuedTurn(hero=sitting.actor.name), campaign=campaign)


@route("panel.earlier")
async def bring_back_a_post(interaction: discord.Interaction, campaign: int, key: int) -> None:
    sitting = await PanelSession.of(interaction, campaign, key)
    sitting.draft.bring_back_a_post()
    await _keep_and_redraw(sitting)


@after_playing(QueueTurn)
async def after_queueing(interaction: discord.Interaction, _command: QueueTurn, receipt: Receipt) -> None:
    await _update_drafts(interaction, receipt)


@after_playing(TakeTurn)
async def after_a_turn(interaction: discord.Interaction, command: TakeTurn, receipt: Receipt) -> None:
    await _update_drafts(interaction, receipt, command.character)


async def _update_drafts(
    interaction: discord.Interaction, receipt: Receipt, acted: int | None = None
) -> None:
    """Copy queued turns to their drafts, and clear a played one, before the state can lose either fact."""
    before, view = receipt.before.state, receipt.campaign.state.view_for(interaction.user.id)
    assert isinstance(before, SentinelState)
    assert isinstance(view, SentinelState)
    for actor in (each for each in view.characters.values() if each.queued or each.id == acted):
        sitting = await PanelSession.at(interaction, receipt.campaign.id, view, actor)
        if actor.queued and actor.queued != before.characters[actor.id].queued:
            sitting.take_in(actor.queued)  # even if it is word for word one that was taken back
        if actor.queued or actor.kind != "hero":  # a hero's is left, for an undo to bring back
            await sitting.keep()
        if sitting.replaced:
            advice = "That replaces this post. Earlier post, in /turn panel, brings it back:"
            await whisper(interaction, f"{advice}\n{sitting.replaced}")
