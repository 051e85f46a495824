"""Taking back one action's own changes, and nothing else."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from pydantic_core import from_json, to_json

from longbox_data.store.campaigns import Campaign, state_of
from longbox_data.store.changes import Change, created_ids, overlap, reverted
from longbox_data.store.database import Database
from longbox_data.store.journal import Entry
from longbox_rules.core.english import counted
from longbox_rules.core.events import Fact, Rolled, Title
from longbox_rules.core.play import Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState

UNDO_DEPTH = 100  # actions in each campaign
MOST_NAMED = 5  # of the later actions that an undo leaves standing

UndoBy = Literal["sender", "gm", "nobody"]


@dataclass(frozen=True)
class Image:
    entry: Entry
    undo_by: UndoBy
    changes: list[Change]


class UndoImages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, entry: Entry, undo_by: UndoBy, changes: list[Change]) -> None:
        await self._database.execute(
            "INSERT INTO undo_images VALUES (?, ?, ?, ?)",
            entry.campaign,
            entry.number,
            undo_by,
            to_json(changes).decode(),
        )
        if entry.number % (UNDO_DEPTH // 4) == 0:
            await self._database.execute(
                "DELETE FROM undo_images WHERE campaign = ? AND number <= ?",
                entry.campaign,
                entry.number - UNDO_DEPTH,
            )

    async def standing(self, campaign: Campaign) -> list[Image]:
        """The actions that can still be undone, latest first."""
        rows = await self._database.fetch(
            "SELECT * FROM undo_images JOIN journal USING (campaign, number)"
            " WHERE campaign = ? AND undone_by IS NULL AND undo_by != 'nobody' ORDER BY number DESC",
            campaign.id,
        )
        return [Image(Entry.from_row(row), row["undo_by"], from_json(row["changes"])) for row in rows]


def undoable_here(images: list[Image], state: CampaignState, user: int, channel: int) -> list[Image]:
    """Someone else's private action is passed over: even a GM's /undo should not stumble on it."""
    return [image for image in images if image.entry.channel == channel and image.entry.seen_by(user, state)]


def undo(
    play: Play[CampaignState],
    campaign: Campaign,
    images: list[Image],
    number: int | None,
    viewed: Collection[int] = (),
) -> Entry:
    """Take back the numbered action, or else the channel's latest, and return it."""
    state = campaign.state
    here = undoable_here(images, state, play.user, play.channel)
    image = next((each for each in here if number in (None, each.entry.number)), None)
    if image is None:
        which = "nothing" if number is None else f"no action #{number}"
        raise Refusal(f"There is {which} to undo in this channel. Undo reaches back {UNDO_DEPTH} actions.")
    entry = image.entry
    _check_rights(play, image)
    if later := _dependent(image, images):
        where = "" if later.channel == entry.channel else ", in another channel or thread"
        what = f", {later.headline(play.user, state)}" if later.channel in (play.channel, *viewed) else ""
        raise Refusal(
            f"A later action depends on that one: #{later.number}{what}{where}. "
            "Undo it first, or correct things by hand."
        )
    play.state = state_of(reverted(campaign.document, image.changes))
    audience = "all" if entry.seen_by(None, state) else entry.seen_by(play.user, state)[0].audience
    headline = _described(entry, state) if audience == "all" else entry.headline(play.user, state)
    play.tell(Title(text=f"Undone: {headline}", audience=audience))
    since = [each.entry for each in images if each.entry.number > entry.number]
    for line in _what_stands(entry, since, state):
        play.tell(Fact(text=line, audience=audience))
    play.state.after_undo(play)
    return entry


def _what_stands(undone: Entry, since: list[Entry], state: CampaignState) -> list[str]:
    """Later actions may have used what is taken back without changing it, as a roll uses a lasting bonus."""
    public = [each for each in since if each.seen_by(None, state)]
    if not public:
        everything = f"Everything that #{undone.number} changed is as it was."
        return [f"What #{undone.number} changed is put back." if since else everything]
    here = [each for each in public if each.channel == undone.channel]
    # Likeliest to have used it: rolls by the same characters, and the earliest of those.
    here.sort(key=lambda each: (not _has_roll(each), not _about(each) & _about(undone), each.number))
    named = sorted(here[:MOST_NAMED], key=lambda each: each.number)
    lines = [f"What #{undone.number} changed is put back, but what was played since stands as it was rolled."]
    lines += [f"Still stands: #{each.number}, {_described(each, state)}" for each in named]
    if others := len(public) - len(named):
        lines.append(f"Also standing: {counted(others, 'later action')}, here or in other channels.")
    return lines


def _described(entry: Entry, state: CampaignState) -> str:
    """A post is not quoted, since neither withdrawing nor erasing it would reach the quotation."""
    has_title = any(isinstance(event, Title) for event in entry.seen_by(None, state))
    return entry.headline(None, state) if has_title else f"a post by {entry.author or 'the bot'}"


def _has_roll(entry: Entry) -> bool:
    return any(isinstance(event, Rolled) for event in entry.events)


def _about(entry: Entry) -> set[int]:
    return {character for event in entry.events for character in event.about}


def _check_rights(play: Play[CampaignState], image: Image) -> None:
    if play.is_gm or (image.entry.user == play.user and image.undo_by == "sender"):
        return
    whose = "a roll, or a GM's move" if image.entry.user == play.user else "someone else's action"
    advice = "" if play.state.gms else " Nobody is the GM yet: /campaign start takes the seat."
    headline = image.entry.headline(play.user, play.state)
    raise Refusal(f"“{headline}” is {whose}, so only the GM can undo it.{advice}")


def _dependent(image: Image, images: list[Image]) -> Entry | None:
    created = created_ids(image.changes)
    changed_game = any(change["path"] == ["game"] for change in image.changes)
    for later in images:
        if later is image:
            break
        mentioned = _about(later.entry)
        if overlap(image.changes, later.changes) or created & mentioned or (changed_game and later.changes):
            return later.entry
    return None
