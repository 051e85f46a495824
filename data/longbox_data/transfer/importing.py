"""Storing an exported campaign as a new one, in another channel."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from longbox_data.privacy.erasure import delete_campaigns
from longbox_data.store.campaigns import UNSAVED, Campaign
from longbox_data.store.journal import EVENTS, ROWS_AT_A_TIME
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_data.story.portraits import Portrait, Portraits
from longbox_data.transfer.discord_ids import channels_in, ids_in, is_placeholder, placeholder, with_ids
from longbox_data.transfer.export_reader import Save
from longbox_data.transfer.jobs import FileJob
from longbox_data.transfer.playability import channels_in_play
from longbox_rules.core.english import counted, listed
from longbox_rules.core.play import Outcome, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState
from longbox_rules.games import new_campaign

MOST_IDLE_ENTRIES = 20  # a few trial rolls are no campaign


def channels_needed(save: Save) -> list[int]:
    """The file's open channels that need one of their own. The first becomes the channel of the import."""
    in_play = channels_in_play(save.state)
    comes_first = save.channel in ids_in(save.state) or not in_play
    needed = dict.fromkeys([save.channel] * comes_first + in_play)
    return [each for each in needed if each not in save.restricted and not is_placeholder(each)]


async def require_vacant(ledger: Ledger, request: Request) -> int:
    """Refuse a channel with a campaign worth keeping. Returns the id of any that the import will replace."""
    place = request.place
    here = await ledger.campaigns.at(place)
    if here.id != await ledger.campaigns.own_id(place.channel):
        if place.channel in channels_in_play(here.state):
            raise Refusal("The parent channel's campaign is being played in this thread. Use a new one.")
        await ledger.require_free_thread(here, request.sender)
        return UNSAVED
    if set(here.state.gms) - {request.sender.user} or await _is_worth_keeping(ledger, here):
        raise Refusal(
            "This channel has a campaign of its own, which would be lost. "
            "Import into a new channel, or have its GM run /campaign delete first."
        )
    return here.id


async def _is_worth_keeping(ledger: Ledger, campaign: Campaign) -> bool:
    if campaign.entries > MOST_IDLE_ENTRIES or campaign.state.last_id:
        return True
    [(posts, channels)] = await ledger.database.fetch(
        "SELECT (SELECT count(*) FROM journal, json_each(events)"
        "        WHERE campaign = ?1 AND json_extract(value, '$.type') = 'narration'),"
        "       (SELECT count(*) FROM channels WHERE campaign = ?1)",
        campaign.id,
    )
    return bool(posts or channels > 1)


def homes_for(save: Save, here: int) -> tuple[Save, dict[int, int]]:
    """The new id of each channel that stays apart, and the save with those ids used up.

    All but the first get a placeholder. Threads are opened only once the import stands, so that one that
    fails leaves none behind. A restricted channel's history stays under its placeholder, as if deleted.
    """
    state = save.state.duplicate()
    apart = {*channels_in_play(state), *save.restricted}
    homes = {channel: placeholder(state) for channel in sorted(apart | channels_in(state))}
    homes |= dict.fromkeys(channels_needed(save)[:1], here)
    return replace(save, state=state), homes


async def import_campaign(
    job: FileJob, ledger: Ledger, request: Request, save: Save, homes: Mapping[int, int]
) -> Receipt:
    """`save` and `homes` come from `homes_for`."""
    outcome = await asyncio.to_thread(_arrival, ledger, request, save, homes)
    apart = {*channels_in_play(save.state), *save.restricted}
    homes = {channel: home for channel, home in homes.items() if channel in apart}
    campaign_id = await _reserve(ledger, request)
    try:
        await _copy_history(job, ledger, campaign_id, save, homes, request.place.channel)
        for each in save.portraits:
            await Portraits(ledger.database).put(campaign_id, Portrait(each.name, each.user, each.image))
        blank = new_campaign(save.state.game).model_copy(update={"issue": save.state.issue})
        async with ledger.database.turn():
            replaced = await require_vacant(ledger, request)
            before = Campaign(campaign_id, request.place.guild, blank, save.entries)
            receipt = await ledger.impose(before, request, outcome, links=True)
    except Exception:
        await delete_campaigns(ledger, [campaign_id])
        raise
    if replaced:
        await delete_campaigns(ledger, [replaced])
    return receipt


def _arrival(ledger: Ledger, request: Request, save: Save, homes: Mapping[int, int]) -> Outcome:
    state, sender = save.state.duplicate(), request.sender
    kept = {*channels_in_play(state), *channels_needed(save)}
    state.prompts = {key: each for key, each in state.prompts.items() if each.channel in kept}
    state.x_carded = [channel for channel in state.x_carded if channel in kept]
    state = with_ids(state, homes)
    # The seat is the importer's, as it would be after /campaign start. A file appoints nobody.
    unseated = [state.user_name(gm) for gm in state.gms if gm != sender.user]
    state.gms, state.names[sender.user] = [sender.user], sender.name
    state.away.pop(sender.user, None)
    state.stand_ins.pop(sender.user, None)
    play = Play(state, sender, ledger.dice)
    play.title(f"{state.name or 'A campaign'} continues here")
    play.fact(
        f"{sender.name} imported it from a file and is its GM: {state.TITLE}, issue {state.issue}, "
        f"with {counted(save.actions, 'action')} of history."
    )
    if unseated:
        play.fact(f"It was run by {listed(unseated)}. /campaign gm can appoint them again.")
    if elsewhere := channels_needed(save)[1:]:
        play.fact(f"What was under way elsewhere goes on in {counted(len(elsewhere), 'new thread')}.")
    play.aside("Old buttons, queued turns and /undo don't survive the move. /waiting shows what is open.")
    return _outcome_of(play)


def _outcome_of(play: Play[CampaignState]) -> Outcome:
    play.state.settle(play)  # such as dealing the hands that the GM could not see
    state = play.state
    # A turn's buttons come with its notice.
    choices = [
        each for each in state.prompts.values() if (each.channel, each.urgency) == (play.channel, "choice")
    ]
    return Outcome(state, play.events, choices, play.channel, needs_gm_to_undo=True)


def homeless(state: CampaignState) -> list[int]:
    """The placeholders under which imported scenes, choices and foes wait for a channel."""
    set_out = [each.channel for each in state.personas() if each.channel]
    return [each for each in dict.fromkeys(channels_in_play(state) + set_out) if is_placeholder(each)]


async def place_homeless(ledger: Ledger, request: Request, campaign_id: int, waiting: int) -> Receipt:
    """Move what waits under a placeholder, with its history, to the request's channel."""
    async with ledger.database.turn():
        campaign, channel = await ledger.campaigns.at(request.place), request.place.channel
        campaign.require_id(campaign_id)
        Play(campaign.state, request.sender, ledger.dice).require_gm("continue an imported scene")
        if waiting not in homeless(campaign.state):
            raise Refusal("That already has a channel. /waiting shows where play is.")
        if channel in channels_in(campaign.state):
            raise Refusal("Something is set out here already. Use /campaign settings in a new thread.")
        play = Play(with_ids(campaign.state, {waiting: channel}), request.sender, ledger.dice)
        board = play.state.view_for(None).board(channel)
        play.title(f"{board.title if board else 'Play'} continues here")
        receipt = await ledger.impose(campaign, request, _outcome_of(play))
        await ledger.database.execute(
            "UPDATE journal SET channel = ? WHERE campaign = ? AND channel = ?", channel, campaign.id, waiting
        )
        return receipt


async def _reserve(ledger: Ledger, request: Request) -> int:
    """A row that no channel leads to yet. If a crash leaves it so, `erasure.clear_unfinished` removes it.

    Its id is at least the time in seconds, so it is not the one in any button that another host posted.
    """
    [(campaign_id,)] = await ledger.database.fetch(
        "INSERT INTO campaigns (id, guild, version, state)"
        " SELECT max(?, coalesce(max(seq), 0) + 1), ?, 0, '' FROM sqlite_sequence WHERE name = 'campaigns'"
        " RETURNING id",
        int(ledger.clock()),
        request.place.guild,
    )
    return int(campaign_id)


async def _copy_history(
    job: FileJob, ledger: Ledger, campaign: int, save: Save, homes: Mapping[int, int], here: int
) -> None:
    all_rows = (
        (
            *(campaign, each.number, homes.get(each.channel, here), each.scene, each.issue),
            *(each.user, each.author, each.at, EVENTS.dump_json(each.events).decode(), each.undone_by),
        )
        for each in save.history
    )
    job.done, job.total = 0, save.actions
    while rows := await asyncio.to_thread(lambda: list(islice(all_rows, ROWS_AT_A_TIME))):
        job.done += len(rows)
        async with ledger.database.transaction():
            await ledger.database.execute_many(
                "INSERT INTO journal"
                " (campaign, number, channel, scene, issue, user, author, at, events, undone_by)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                rows,
            )
