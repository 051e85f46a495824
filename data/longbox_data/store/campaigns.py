"""Which campaign a channel plays in, and its stored document."""

import json
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import cached_property

from pydantic_core import from_json, to_json

from longbox_data.store.changes import changes_between, reverted
from longbox_data.store.database import Database
from longbox_data.transfer.discord_ids import is_placeholder
from longbox_rules.core.prompts import Wait
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState, Document
from longbox_rules.games import GAMES, new_campaign

CAMPAIGNS_IN_MEMORY = 8  # each takes about 400 kB, and a millisecond to load again
PLACES_IN_MEMORY = 2048
UNSAVED = 0


@dataclass(frozen=True)
class Place:
    guild: int | None
    channel: int
    parent: int | None = None  # of a thread


@dataclass(frozen=True)
class StoredApart:
    """One of a state's `STORED_APART` fields, as its own row has it."""

    value: Document

    @cached_property
    def largest_entry(self) -> int:
        return max(len(to_json(each)) for each in self.value.values())


@dataclass(frozen=True)
class Campaign:
    """A campaign as last committed. It is shared between readers, so nothing may change it."""

    id: int
    guild: int | None
    state: CampaignState
    entries: int = 0
    played_at: float = 0
    apart: dict[str, StoredApart] = field(default_factory=dict)

    def followed_by(self, state: CampaignState, played_at: float) -> "Campaign":
        """After one more entry. A field apart that has not changed is the very same object."""
        apart = {}
        for name in (each for each in state.STORED_APART if getattr(state, each)):
            if name in self.apart and getattr(state, name) == getattr(self.state, name, None):
                apart[name] = self.apart[name]
            else:
                apart[name] = StoredApart(state.model_dump(mode="json", include={name})[name])
        return Campaign(self.id, self.guild, state, self.entries + 1, played_at, apart)

    @cached_property
    def awaited(self) -> dict[str, Wait]:
        """What is chased, by key. An offer never is, nor is an imported scene that has no channel yet."""
        waits = (wait for wait in self.state.waits() if wait.urgency != "offer")
        return {wait.key: wait for wait in waits if not is_placeholder(wait.channel)}

    @cached_property
    def document(self) -> Document:
        """Made once: it is stored, compared for undo, and read back as the next action's working copy."""
        apart = {name: each.value for name, each in self.apart.items()}
        return self.state.model_dump(mode="json", exclude=set(apart)) | apart

    @cached_property
    def own_row(self) -> bytes:
        return to_json({name: value for name, value in self.document.items() if name not in self.apart})

    @cached_property
    def size_in_play(self) -> int:
        """The most bytes that one action may have to go through."""
        return len(self.own_row) + max((each.largest_entry for each in self.apart.values()), default=0)

    def require_id(self, named_by_a_button: int | None) -> None:
        if named_by_a_button not in (None, self.id):
            raise Refusal("That button belongs to a campaign that is no longer played here.")


def current_version(state_type: type[CampaignState]) -> int:
    return len(state_type.UPGRADES) + 1


def state_of(document: Document) -> CampaignState:
    return GAMES[document["game"]].model_validate(document)


def upgraded(document: Document, version: int) -> Document:
    state_type = GAMES.get(document["game"])
    if state_type is None or version > current_version(state_type):
        raise Refusal("This campaign was saved by a newer Longbox. Ask the host to upgrade.")
    for upgrade in state_type.UPGRADES[version - 1 :]:
        document = upgrade(json.loads(json.dumps(document)))
    return document


# A campaign's row, with its fields apart as one JSON object.
WHOLE_ROWS = """SELECT *, (
    SELECT '{' || coalesce(group_concat('"' || name || '":' || value), '') || '}'
    FROM fields_apart WHERE campaign = campaigns.id
) AS apart FROM campaigns"""


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: OrderedDict[int, Campaign] = OrderedDict()
        self._ids: dict[Place, int] = {}

    async def at(self, place: Place) -> Campaign:
        """The campaign played there. If there is none yet, a blank one that is stored at its first action."""
        if place in self._ids and (campaign := await self.get(self._ids[place])):
            return campaign
        is_current = self._database.watch()
        found = await self.own_id(place.channel) or (place.parent and await self.own_id(place.parent))
        if not found or not (campaign := await self.get(found)):
            return Campaign(UNSAVED, place.guild, new_campaign())
        if len(self._ids) > PLACES_IN_MEMORY:
            self._ids.clear()
        if is_current():
            self._ids[place] = found
        return campaign

    def in_memory(self, place: Place) -> Campaign | None:
        return self._recent.get(self._ids.get(place, UNSAVED))

    async def own_id(self, channel: int) -> int | None:
        row = await self._database.fetch_one("SELECT campaign FROM channels WHERE id = ?", channel)
        return row["campaign"] if row else None

    async def get(self, campaign_id: int) -> Campaign | None:
        if campaign_id in self._recent:
            self._recent.move_to_end(campaign_id)
            return self._recent[campaign_id]
        is_current = self._database.watch()
        row = await self._database.fetch_one(f"{WHOLE_ROWS} WHERE id = ? AND version", campaign_id)
        if row is None:
            return None
        fields = from_json(row["apart"])
        stored = from_json(row["state"]) | fields
        state = state_of(upgraded(stored, row["version"]))
        campaign = Campaign(row["id"], row["guild"], state, row["entries"], row["played"])
        if row["version"] < current_version(type(state)):
            if not self._database.has_turn():
                return campaign  # the next writer stores the upgrade
            await self._store_upgrade(campaign, stored, row["version"])
        else:
            campaign.apart.update({name: StoredApart(value) for name, value in fields.items()})
        if is_current():
            self.remember(campaign)
        return campaign

    async def _store_upgrade(self, campaign: Campaign, stored: Document, version: int) -> None:
        """Rebuild each earlier state from its undo image, upgrade it too, and take the difference afresh."""
        async with self._database.transaction():
            after = upgraded(stored, version)
            for image in await self._database.fetch(
                "SELECT number, changes FROM undo_images WHERE campaign = ? ORDER BY number DESC", campaign.id
            ):
                stored = reverted(stored, json.loads(image["changes"]))
                before = upgraded(stored, version) if stored["game"] == campaign.state.game else stored
                await self._database.execute(
                    "UPDATE undo_images SET changes = ? WHERE campaign = ? AND number = ?",
                    json.dumps(changes_between(before, after)),
                    campaign.id,
                    image["number"],
                )
                after = before
            await self._database.execute("DELETE FROM fields_apart WHERE campaign = ?", campaign.id)
            await self.save(campaign, before=campaign)

    async def create(self, guild: int | None, channel: int) -> int:
        """Within a transaction, make an empty row for `save` to fill."""
        [(campaign_id,)] = await self._database.fetch(
            "INSERT INTO campaigns (guild, version, state) VALUES (?, 0, '') RETURNING id", guild
        )
        await self.link(channel, campaign_id)
        return int(campaign_id)

    async def link(self, channel: int, campaign_id: int) -> None:
        await self._database.execute("INSERT OR REPLACE INTO channels VALUES (?, ?)", channel, campaign_id)
        self._ids.clear()

    async def unlink(self, channel: int) -> None:
        await self._database.execute("DELETE FROM channels WHERE id = ?", channel)
        self._ids.clear()

    async def channels_of(self, campaign_id: int) -> list[int]:
        """Those that lead to it, the one with most play first. Their threads are not listed."""
        rows = await self._database.fetch(
            "SELECT id FROM channels WHERE campaign = ?1"
            " ORDER BY (SELECT count(*) FROM journal WHERE campaign = ?1 AND channel = channels.id) DESC",
            campaign_id,
        )
        return [row["id"] for row in rows]

    async def save(self, campaign: Campaign, before: Campaign) -> None:
        for name in before.apart.keys() - campaign.apart.keys():
            query = "DELETE FROM fields_apart WHERE campaign = ? AND name = ?"
            await self._database.execute(query, campaign.id, name)
        for name, each in campaign.apart.items():
            if each is not before.apart.get(name):
                query = "INSERT OR REPLACE INTO fields_apart VALUES (?, ?, ?)"
                await self._database.execute(query, campaign.id, name, to_json(each.value).decode())
        await self._database.execute(
            "UPDATE campaigns SET version = ?, entries = ?, played = ?, state = ? WHERE id = ?",
            current_version(type(campaign.state)),
            campaign.entries,
            campaign.played_at,
            campaign.own_row.decode(),
            campaign.id,
        )

    def remember(self, campaign: Campaign) -> None:
        """Keep a campaign in memory. Only what has been committed belongs here."""
        self._recent[campaign.id] = campaign
        if len(self._recent) > CAMPAIGNS_IN_MEMORY:
            self._recent.popitem(last=False)

    def forget(self, campaign_id: int) -> None:
        self._recent.pop(campaign_id, None)
        self._ids.clear()
