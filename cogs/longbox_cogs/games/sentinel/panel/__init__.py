"""The turn panel: a whole turn from menus, in private, with no command to type.

This file follows its controls; session.py holds what has been picked, and layout.py shows it.
"""

from typing import Any

import discord

from longbox_cogs.games.sentinel.panel.gm_side import has_several_to_play, open_side
from longbox_cogs.games.sentinel.panel.layout import NO_DICE, layout_of
from longbox_cogs.games.sentinel.panel.prepared import unplayed_drafts
from longbox_cogs.games.sentinel.panel.session import PanelSession
from longbox_cogs.interactions.acting import act, after_playing, look, saving
from longbox_cogs.interactions.replies import redraw, redrawing_after, reply, whisper
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, picked, route
from longbox_cogs.interactions.services import campaign_of, services_of
from longbox_cogs.ui.controls import button, custom_id, view_of
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank, open_form
from longbox_cogs.ui.pages import Page, text_pages, with_views
from longbox_data.store.ledger import Receipt
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.pace import wait_with
from longbox_rules.sentinel.menus.turn_draft import MENUS
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.turns.commands import EndTurn
from longbox_rules.sentinel.turns.order import still_to_act_within
from longbox_rules.sentinel.turns.queued import CancelQueuedTurn, QueueTurn, TakeTurn, must_queue


async def _checked_and_kept(session: PanelSession, in_place: bool) -> discord.ui.LayoutView:
    session.dropped += session.panel.drop_stale_picks()
    await saving(session.interaction, session.keep(), in_place=in_place)
    return layout_of(session)


async def _open(session: PanelSession) -> None:
    await reply(session.interaction, [Page(view=await _checked_and_kept(session, False))], private=True)


async def _keep_and_redraw(session: PanelSession) -> None:
    await redraw(session.interaction, view=await _checked_and_kept(session, True))


async def open_panel(interaction: discord.Interaction, character: Character) -> None:
    campaign = await campaign_of(interaction)
    await _open(await PanelSession.of(interaction, campaign.id, character.id))


@route("panel")
async def open_for_turn(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    wait = wait_with(state, ticket)
    if wait.owner is None and has_several_to_play(state, scene := state.scenes[wait.channel]):
        await open_side(interaction, campaign, scene.id)
        return
    within = still_to_act_within(state, state.scenes[wait.channel])
    key = wait.character if wait.character in state.characters or not within else within[0].id
    await _open(await PanelSession.of(interaction, campaign, key or 0))


@route("panel.for")
async def open_for_character(interaction: discord.Interaction, campaign: int, key: int) -> None:
    """If the character has gone, or is now someone else's, the post is handed back instead."""
    state, user = await look(interaction, SentinelState, campaign), interaction.user.id
    if any(scene.id == key for scene in state.scenes.values()):
        await open_side(interaction, campaign, key)
        return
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
    drafts = services_of(interaction.client).ledger.drafts
    await saving(interaction, drafts.remove(campaign, interaction.user.id, key), in_place=True)
    await redraw(interaction, content="Discarded.", embeds=[], view=None)


@route("panel.actor")
async def switch_actor(interaction: discord.Interaction, campaign: int, key: int, _stamp: int) -> None:
    other = "".join(picked(interaction))
    await _keep_and_redraw(
        await PanelSession.of(interaction, campaign, int(other) if other.isdecimal() else key)
    )


@route("panel.pick")
async def pick(interaction: discord.Interaction, campaign: int, key: int, stamp: int, menu: int) -> None:
    session = await PanelSession.of(interaction, campaign, key, stamp)
    if menu >= len(MENUS):
        raise Refusal(NOT_ONE_OF_MINE)
    draft = session.draft
    if MENUS[menu] == "action" and picked(interaction) != session.panel.picks("action"):
        draft.picks.pop("target", None)  # last turn's enemy should not be this turn's Boost
        draft.typed = {name: typed for name, typed in draft.typed.items() if name in ("bonuses", "next")}
    if MENUS[menu] == "target" and draft.queued and not session.panel.picks("target"):
        draft.typed_targets = ""  # they are the queued turn's, which this pick replaces
    draft.choose(MENUS[menu], picked(interaction))
    await _keep_and_redraw(session)


@route("panel.risky")
async def toggle_risky(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    session = await PanelSession.of(interaction, campaign, key, stamp)
    session.draft.risky = not session.draft.risky
    await _keep_and_redraw(session)


@route("panel.write")
async def write(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    session = await PanelSession.of(interaction, campaign, key, stamp)
    draft = session.draft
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
    if session.panel.needs_dice:
        blanks.append(Blank("dice", "Your dice", "Like d10 d8 d6", draft.dice, long=False))
    await open_form(
        interaction, custom_id("panel.written", campaign, key), f"{session.actor.name}: this turn", blanks
    )


@route("panel.written")
async def written(interaction: discord.Interaction, campaign: int, key: int) -> None:
    """It takes no stamp: a post that took an hour to write is kept, even if the turn has moved on."""
    session, typed = await PanelSession.of(interaction, campaign, key), answers(interaction)
    draft = session.draft
    draft.write(typed.get("say", "") + typed.get("rest", ""))
    draft.typed_targets = typed.get("targets", "")
    draft.dice = typed.get("dice", draft.dice)
    await _keep_and_redraw(session)


@route("panel.roll")
async def roll(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    session = await PanelSession.of(interaction, campaign, key, stamp)
    move = session.panel.move()
    if move is None:
        raise Refusal("That action is no longer possible. Pick another from the first menu.")
    if dropped := session.panel.drop_stale_picks():
        session.dropped = dropped
        await _keep_and_redraw(session)
        return
    if session.panel.lacks_a_target:
        raise Refusal("Pick a target first. One that the menu lacks can be typed under Write post.")
    if session.panel.lacks_dice:
        raise Refusal(NO_DICE.format(session.actor.name))
    await _take_turn(session, move)


@route("panel.queue")
async def queue(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    session = await PanelSession.of(interaction, campaign, key, stamp)
    if session.actor.channel is None:
        raise Refusal(f"{session.actor.name} is no longer in a scene. Your turn is kept in /turn panel.")
    await roll(interaction, campaign, key, stamp)


@route("panel.pass")
async def pass_the_turn(interaction: discord.Interaction, campaign: int, key: int, stamp: int) -> None:
    session = await PanelSession.of(interaction, campaign, key, stamp)
    await _take_turn(
        session, EndTurn(to=session.panel.pick("next"), say=session.draft.say or None, taker=key)
    )


async def _take_turn(session: PanelSession, move: Command) -> None:
    campaign, key, stamp = session.ids
    turn = TakeTurn(character=key, stamp=stamp, turn=move.order(), draft=session.draft.number)
    if must_queue(session.state, session.actor):
        await _act_and_redraw(session, turn)
    else:
        await act(session.interaction, turn, campaign=campaign)


async def _act_and_redraw(session: PanelSession, command: Command) -> None:
    async def as_it_stands() -> dict[str, Any]:
        now = await PanelSession.of(session.interaction, session.campaign, session.actor.id)
        return {"view": await _checked_and_kept(now, True)}

    async with redrawing_after(session.interaction, as_it_stands):
        await act(session.interaction, command, campaign=session.campaign)


@route("panel.unqueue")
async def unqueue(interaction: discord.Interaction, campaign: int, key: int) -> None:
    session = await PanelSession.of(interaction, campaign, key)
    await _act_and_redraw(session, CancelQueuedTurn(hero=session.actor.name))


@route("panel.earlier")
async def bring_back_a_post(interaction: discord.Interaction, campaign: int, key: int) -> None:
    session = await PanelSession.of(interaction, campaign, key)
    session.draft.bring_back_a_post()
    await _keep_and_redraw(session)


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
        session = await PanelSession.at(interaction, receipt.campaign.id, view, actor)
        if actor.queued and actor.queued != before.characters[actor.id].queued:
            session.take_in(actor.queued)  # even if it is word for word one that was taken back
        if actor.queued or actor.kind != "hero":  # a hero's is left, for an undo to bring back
            await session.keep()
        if session.replaced:
            advice = "That replaces this post. Earlier post, in /turn panel, brings it back:"
            await whisper(interaction, f"{advice}\n{session.replaced}")
