"""Setting an exported campaign down in a new channel."""

import asyncio
from collections.abc import Mapping

from longbox_data.campaigns import UNSAVED, Campaign
from longbox_data.erasure import delete_campaigns
from longbox_data.export import ROWS_AT_A_TIME
from longbox_data.export_reader import Save
from longbox_data.journal import EVENTS
from longbox_data.ledger import Ledger, Receipt, Request
from longbox_data.snowflakes import ids_in, placeholder, with_ids
from longbox_data.soundness import channels_in_play
from longbox_rules.core.play import Outcome, Play
from longbox_rules.core.refusal import Refusal, counted, listed
from longbox_rules.games import new_campaign

MOST_IDLE_ENTRIES = 20  # a few trial rolls are no campaign


def channels_needed(save: Save) -> list[int]:
    """The file's channels that need one of their own. The first becomes the channel of the import."""
    in_play = channels_in_play(save.state)
    comes_first = save.channel in ids_in(save.state) or not in_play
    return list(dict.fromkeys([save.channel] * comes_first + in_play))


async def require_vacant(ledger: Ledger, request: Request) -> int:
    """Refuse a channel with a campaign worth keeping. Returns the id of any that the import will replace."""
    place = request.place
    here = await ledger.campaigns.at(place)
    if here.id != await ledger.campaigns.own_id(place.channel):
        if place.channel in channels_in_play(here.state):
            raise Refusal("The parent channel's campaign is being played in this thread. Use a new one.")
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


async def import_campaign(ledger: Ledger, request: Request, save: Save, homes: Mapping[int, int]) -> Receipt:
    """`homes` gives the new id of each of `channels_needed`."""
    outcome = await asyncio.to_thread(_arrival, ledger, request, save, homes)
    campaign_id = await _reserve(ledger, request)
    try:
        await _copy_history(ledger, campaign_id, save, homes, request.place.channel)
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
    state.prompts = {key: each for key, each in state.prompts.items() if each.channel in homes}
    state.x_carded = [channel for channel in state.x_carded if channel in homes]
    left_behind = ids_in(state) - state.names.keys() - homes.keys()
    state = with_ids(state, {**{channel: placeholder(state) for channel in left_behind}, **homes})
    # The seat is the importer's, as it would be after /campaign start. A file appoints nobody.
    unseated = [state.user_name(gm) for gm in state.gms if gm != sender.user]
    state.gms, state.names[sender.user] = [sender.user], sender.name
    state.away.pop(sender.user, None)
    state.stand_ins.pop(sender.user, None)
    play = Play(state, sender, ledger.dice)
    play.title(f"{state.name or 'A campaign'} continues here")
    play.fact(
        f"{sender.name} imported it from a file and is its GM: {state.TITLE}, issue {state.issue}, "
        f"with {counted(len(save.history), 'action')} of history."
    )
    if unseated:
        play.fact(f"It was run by {listed(unseated)}. /campaign gm can appoint them again.")
    if len(homes) > 1:
        play.fact(f"What was under way elsewhere goes on in {counted(len(homes) - 1, 'new thread')}.")
    play.aside("Old buttons, queued turns and /undo don't survive the move. /waiting shows what is open.")
    state.settle(play)  # such as dealing the hands that the GM could not see
    state = play.state
    # A turn's buttons come with its notice.
    choices = [
        each for each in state.prompts.values() if (each.channel, each.urgency) == (play.channel, "choice")
    ]
    return Outcome(state, play.events, choices, play.channel, needs_gm_to_undo=True)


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
    ledger: Ledger, campaign: int, save: Save, homes: Mapping[int, int], here: int
) -> None:
    for first in range(0, len(save.history), ROWS_AT_A_TIME):
        rows = [
            (
                *(campaign, each.number, homes.get(each.channel, here), each.scene, each.issue),
                *(each.user, each.author, each.at, EVENTS.dump_json(each.events).decode(), each.undone_by),
            )
            for each in save.history[first : first + ROWS_AT_A_TIME]
        ]
        async with ledger.database.transaction():
            await ledger.database.execute_many(
                "INSERT INTO journal"
                " (campaign, number, channel, scene, issue, user, author, at, events, undone_by)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                rows,
            )
