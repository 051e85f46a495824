"""A person's heroes, foes and scenes on every server: those in their campaigns, and kept copies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from longbox_data.store.campaigns import Campaign
from longbox_data.store.ledger import Ledger
from longbox_rules.core.names import fold, nearest
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.preparing.plans import part_id

MOST_KEPT = 500
MOST_BYTES = 8 * 2**20  # of one person's copies
SCENE = "scene"
KEPT = 0  # in place of a campaign's id

Work = Sheet | ScenePlan
Key = tuple[int, int, int]  # a campaign, an id within it, and for a prepared scene's foe its `part_id`


@dataclass(frozen=True)
class Entry:
    key: Key
    kind: str
    name: str
    source: str  # its campaign's or else its server's name, or when it was kept
    words: str


def kind_of(work: Work) -> str:
    return work.kind if isinstance(work, Sheet) else SCENE


def _words(work: Work) -> str:
    if isinstance(work, ScenePlan):
        return fold(" ".join([*(each.name for each in work.foes), *(each.name for each in work.challenges)]))
    named = [*(each.name for each in work.abilities), *(each.name for each in work.twists)]
    return fold(" ".join([work.alias, work.archetype, work.approach, *work.powers, *work.qualities, *named]))


def _works_in(campaign: Campaign, user: int) -> Iterator[tuple[Key, Work]]:
    """Foes in play belong to a channel, which a second GM may be unable to view."""
    state = campaign.state
    if not isinstance(state, SentinelState):
        return
    for each in state.characters.values():
        is_their_foe = each.kind not in ("hero", "extra") and state.gms == [user]
        if is_their_foe or (each.kind == "hero" and each.owner == user):
            yield (campaign.id, each.id, 0), each.sheet
    if user in state.gms:
        for key, plan in state.prepared.items():
            yield (campaign.id, key, 0), plan
            yield from (((campaign.id, key, part_id(each)), each.sheet) for each in plan.foes)
        yield from (((campaign.id, key, 0), sheet) for key, sheet in state.archive.items())


class Library:
    def __init__(self, ledger: Ledger, user: int, server_name: Callable[[int], str | None]) -> None:
        self._server_name = server_name
        self._ledger, self._database, self._user = ledger, ledger.database, user

    async def search(self, typed: str = "") -> list[Entry]:
        """Those that have every word typed, with matches of the name first; failing any, a near name."""
        entries, wanted = await self._entries(), fold(typed[:200])
        found = [
            each
            for each in entries
            if all(
                word in f"{fold(f'{each.name} {each.kind} {each.source}')} {each.words}"
                for word in wanted.split()
            )
        ]
        near = None if found else nearest(wanted, (each.name for each in entries))
        found += [each for each in entries if each.name == near]
        return sorted(
            found,
            key=lambda each: (fold(each.name) != wanted, wanted not in fold(each.name), fold(each.name)),
        )

    async def _entries(self) -> list[Entry]:
        rows = await self._database.fetch(
            "SELECT id, kind, name, words, kept FROM library WHERE user = ? ORDER BY id DESC", self._user
        )
        entries = [
            Entry((KEPT, key, 0), kind, name, f"kept {datetime.fromtimestamp(kept, UTC):%d %b %Y}", words)
            for key, kind, name, words, kept in rows
        ]
        for key in await self._ledger.reminders.players.campaigns_of(self._user):
            if campaign := await self._ledger.campaigns.get(key):
                entries += self._entries_of(campaign)
        return entries

    def _entries_of(self, campaign: Campaign) -> Iterator[Entry]:
        """A foe that is the same in play, in its scene and among earlier ones is listed once."""
        seen: dict[str, list[Work]] = {}
        source = f"in {campaign.state.name or self._server_name(campaign.guild or 0) or 'a campaign'}"
        for key, work in _works_in(campaign, self._user):
            if work not in seen.setdefault(work.name, []):
                seen[work.name].append(work)
                yield Entry(key, kind_of(work), work.name, source, _words(work))

    async def get(self, key: Key) -> Work:
        if key[0] == KEPT:
            row = await self._database.fetch_one(
                "SELECT * FROM library WHERE id = ? AND user = ?", key[1], self._user
            )
            if row:
                return (ScenePlan if row["kind"] == SCENE else Sheet).model_validate_json(row["document"])
        else:
            campaign = await self._ledger.campaigns.get(key[0])
            if campaign and (work := dict(_works_in(campaign, self._user)).get(key)):
                return work
        raise Refusal("That is no longer in your library, or has moved within it. See /library.")

    async def keep(self, work: Work) -> bool:
        """Whether it was new. An earlier copy of the same name stays beside it."""
        document = work.model_dump_json(exclude_defaults=True, exclude={"played"})
        async with self._database.transaction():
            [(count, size, same)] = await self._database.fetch(
                "SELECT count(*), total(length(document)), total(document = ? AND kind = ?)"
                " FROM library WHERE user = ?",
                document,
                kind_of(work),
                self._user,
            )
            if same:
                return False
            if count >= MOST_KEPT or size + len(document) > MOST_BYTES:
                raise Refusal(
                    f"A library keeps {MOST_KEPT} copies, and {MOST_BYTES // 2**20} MiB in all. "
                    "Yours is full, and I remove nothing by myself: delete one with /library."
                )
            await self._database.execute(
                "INSERT INTO library VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                *(self._user, kind_of(work), work.name, _words(work), self._ledger.clock(), document),
            )
        return True

    async def delete(self, key: int) -> None:
        async with self._database.transaction():
            await self._database.execute("DELETE FROM library WHERE id = ? AND user = ?", key, self._user)
