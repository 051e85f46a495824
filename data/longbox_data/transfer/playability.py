"""Whether a state from a file can be played. Its types are right by now, but its contents may not be."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from longbox_data.transfer.discord_ids import LARGEST, SMALLEST, fields_in, ids_in
from longbox_data.transfer.export import LAST_MOMENT
from longbox_rules.campaign import MoveOn
from longbox_rules.core.dice import LowDice
from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.core.play import NOBODY, Answer, Command, Sender, apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState
from longbox_rules.pace import QUICKEST, SLOWEST, TimeRunsOut

LARGEST_NUMBER = 10**7
REHEARSAL_BYTES = 20 * 2**20  # each rehearsed choice copies the state; this bounds the work


class Unplayable(Exception):
    """Says what is wrong, as a clause."""


def require_playable(state: CampaignState) -> None:
    _check_numbers(state)
    try:
        _check_table(state)
        _check_records(state, state)
        _rehearse(state)
    except Unplayable:
        raise
    except Refusal as refusal:
        raise Unplayable(f"it breaks the rules ({refusal})") from None
    except Exception:  # whatever the rules would have crashed with, later and at the table
        raise Unplayable("its parts contradict each other") from None


def channels_in_play(state: CampaignState) -> list[int]:
    """Those with a scene, or something that the table waits for."""
    awaited = (wait.channel for wait in state.waits() if wait.urgency != "offer")
    return list(dict.fromkeys([*state.scenes_running(), *awaited]))


def _check_numbers(state: CampaignState) -> None:
    for name, value in fields_in(state.model_dump()):
        if isinstance(value, int) and not (abs(value) <= LARGEST_NUMBER or SMALLEST <= value <= LARGEST):
            raise Unplayable(f"its {str(name)[:40]} is out of all range")
    if not 0 <= state.last_id <= LARGEST_NUMBER or not 1 <= state.issue <= LARGEST_NUMBER:
        raise Unplayable("its counters are out of range")
    if not all(0 <= until <= 2 * LAST_MOMENT for until in state.away.values()):
        raise Unplayable("an absence has no proper end")
    if state.pace.minutes is not None and not QUICKEST <= state.pace.minutes <= SLOWEST:
        raise Unplayable("its pace is out of range")


def _check_table(state: CampaignState) -> None:
    if len(state.name) > NAME_LENGTH or any(len(name) > 100 for name in state.names.values()):
        raise Unplayable("a name is too long")
    fields = [(name, value) for name, value in fields_in(state.model_dump()) if isinstance(value, int)]
    people = {*state.gms, *state.away, *state.stand_ins, *state.stand_ins.values()}
    people |= {value for name, value in fields if name in ("owner", "user")}
    if not people <= state.names.keys():
        raise Unplayable("it refers to someone whom it does not know")
    # An id that is not a person's is replaced on import, so none can lead the bot to post elsewhere.
    places = {*channels_in_play(state), *state.x_carded}
    places |= {value for name, value in fields if name == "channel"}
    if not places.isdisjoint(state.names) or not all(
        SMALLEST <= each <= LARGEST for each in (*places, *state.names, *ids_in(state))
    ):
        raise Unplayable("a channel's or a person's id is not one")
    ids = {value for name, value in fields if name == "id"}
    if not all(wait.character in ids for wait in state.waits() if wait.character):
        raise Unplayable("it waits for a character who is not in it")
    if not all(prompt.options for prompt in state.prompts.values()):
        raise Unplayable("a choice has no options")


def _check_records(value: Any, state: CampaignState) -> None:
    if isinstance(value, BaseModel):
        state.check_imported(value)
        if not 0 <= getattr(value, "id", 0) <= state.last_id:
            raise Unplayable("it holds an id that it would give out again")
        _check_records(list(vars(value).values()), state)
    elif isinstance(value, dict):
        for key, each in value.items():
            is_by_channel = isinstance(key, int) and key >= SMALLEST
            if getattr(each, "channel" if is_by_channel else "id", key) != key:
                raise Unplayable("something is filed under another's id")
        _check_records(list(value.values()), state)
    elif isinstance(value, list):
        for each in value:
            _check_records(each, state)


def _rehearse(state: CampaignState) -> None:
    """Do on a copy what the table could do next: look, let time run out, press each button."""
    times = REHEARSAL_BYTES // len(state.model_dump_json())
    for channel in channels_in_play(state)[:times] or [SMALLEST]:
        state = apply(state, MoveOn(), Sender(NOBODY, "", channel), LowDice()).state
    for viewer in [None, *state.gms, *state.names][:times]:
        view = state.view_for(viewer)
        view.roster(), view.personas(), view.waits()
    for channel in list(state.scenes_running())[:times]:
        state.view_for(None).board(channel)
    for _, (command, channel) in zip(range(times), _next_moves(state), strict=False):
        with suppress(Refusal):
            apply(state, command, Sender(NOBODY, "", channel), LowDice()).state.waits()


def _next_moves(state: CampaignState) -> Iterator[tuple[Command, int]]:
    for wait in state.waits():
        if wait.default:
            yield TimeRunsOut(ticket=wait.ticket), wait.channel
        if wait.skip:
            yield Command.of(wait.skip), wait.channel
    for prompt in state.prompts.values():
        for choice in range(len(prompt.options)):
            yield Answer(prompt=prompt.id, choice=choice), prompt.channel
