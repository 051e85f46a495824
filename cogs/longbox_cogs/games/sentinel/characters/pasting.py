"""Forms that take a paste. After a doubt or a refusal, **Fix it** opens the form again with its text."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.confirmations import confirmations_of, offer_beside_confirming, pending_of
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, route
from longbox_cogs.interactions.services import campaign_of, channel_of, services_of
from longbox_cogs.interactions.typed import with_writing, writing
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank
from longbox_cogs.ui.pages import text_pages, with_views
from longbox_cogs.ui.text import escape
from longbox_data.store.confirmations import Pending
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal

C = TypeVar("C", bound=Command)
Reopen = Callable[[discord.Interaction, C], Awaitable[None]]

BOXES = 5
LONGEST_ECHO = 1500  # of a refused paste that is also shown, to copy
FIX_IT = "Fix it"

_REOPEN: dict[type[Command], Reopen[Any]] = {}


def reopens(command: type[C]) -> Callable[[Reopen[C]], Reopen[C]]:
    """Register how to open the form that this command came from, filled in from the command."""

    def register(reopen: Reopen[C]) -> Reopen[C]:
        _REOPEN[command] = reopen
        offer_beside_confirming(command, FIX_IT, "paste.fix")
        return reopen

    return register


def boxes(label: str, hint: str, text: str = "", least: int = 3) -> list[Blank]:
    """One long text over as many of a form's fields as it takes, with one to spare."""
    pieces = [""]
    for line in text.splitlines(keepends=True):
        if len(pieces[-1]) + len(line) >= FIELD_LENGTH and pieces[-1]:
            pieces.append("")
        pieces[-1] += line
    if len(pieces) > BOXES or any(len(piece) > FIELD_LENGTH for piece in pieces):
        raise Refusal("That is too long for a form. Change it in a file, and import that.")
    pieces += [""] * (min(max(least, len(pieces) + 1), BOXES) - len(pieces))
    more = f"If the box above is full: each holds {FIELD_LENGTH:,} characters"
    return [
        Blank(
            f"text {number}",
            f"More ({number})" if number > 1 else label,
            more if number > 1 else hint,
            piece.strip("\n"),
        )
        for number, piece in enumerate(pieces, start=1)
    ]


def pasted_text(interaction: discord.Interaction) -> str:
    """What was put in the `boxes`."""
    pieces = (text for key, text in answers(interaction).items() if key.startswith("text "))
    return "\n".join(filter(str.strip, pieces))


def cut_short(interaction: discord.Interaction) -> list[str]:
    """Discord drops the end of a paste that overfills a field, and says nothing."""
    return [
        f"A box is full, so your paste may be cut off after “{text[-30:].strip()}”. "
        "Put the rest in the next box."
        for text in answers(interaction).values()
        if len(text) >= FIELD_LENGTH - 1
    ]


async def submit(
    interaction: discord.Interaction, command: Command, *, campaign: int | None = None, secret: bool = False
) -> None:
    """Like `act`, but a refusal keeps the command behind a button."""
    try:
        await act(interaction, command, campaign=campaign, secret=secret)
    except Refusal as refusal:
        typed = writing(interaction)
        pending = Pending(
            order=command.order(),
            channel=channel_of(interaction),
            interaction=interaction.id,
            campaign=(await campaign_of(interaction)).id or None,
            typed=typed,
        )
        now = services_of(interaction.client).ledger.clock()
        key = await confirmations_of(interaction).add(interaction.user.id, pending, now)
        short = sum(map(len, typed.values())) <= LONGEST_ECHO
        text = with_writing(interaction, str(refusal)) if short else f"{refusal}\nYour text is kept."
        view = view_of([[button(FIX_IT, "paste.fix", key, main=True), button("Cancel", "cancel", key)]])
        await reply(interaction, with_views(text_pages([escape(text)]), [view]), private=True)


@route("paste.fix")
async def fix(interaction: discord.Interaction, key: int) -> None:
    """The command stays kept, since the form may be closed without saving."""
    command = Command.of((await pending_of(interaction, key)).order)
    if type(command) not in _REOPEN:
        raise Refusal(NOT_ONE_OF_MINE)
    await _REOPEN[type(command)](interaction, command)
