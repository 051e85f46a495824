"""Changing or withdrawing the words of a post. Nothing else in the journal is ever rewritten by play."""

from dataclasses import replace

from longbox_data.store.journal import EVENTS, Entry
from longbox_data.store.ledger import Ledger
from longbox_data.store.outbox import Outgoing
from longbox_rules.core.events import Narration


def posts_in(entry: Entry) -> dict[int, Narration]:
    """Its public narrations that stand, by position."""
    return {
        position: event
        for position, event in enumerate(entry.events)
        if isinstance(event, Narration) and event.audience == "all" and event.text
    }


def writer_of(entry: Entry, post: Narration) -> int:
    return post.writer or entry.user


def reworded(entry: Entry, position: int, text: str, editor: int) -> Entry:
    """With no text, the post is withdrawn. It keeps its position, by which messages and forms know it."""
    post = entry.events[position]
    assert isinstance(post, Narration)
    changes = {"text": text, "edited_by": "writer" if editor == writer_of(entry, post) else "gm"}
    events = list(entry.events)
    events[position] = post.model_copy(update=changes)
    return replace(entry, events=events)


async def store_rewording(ledger: Ledger, entry: Entry, position: int) -> None:
    """If a card shows the entry, the outbox then brings it into line."""
    async with ledger.database.transaction():
        await ledger.database.execute(
            "UPDATE journal SET events = ? WHERE campaign = ? AND number = ?",
            *(EVENTS.dump_json(entry.events).decode(), entry.campaign, entry.number),
        )
        payload = {"entry": entry.number, "event": position}
        await ledger.outbox.add(Outgoing(entry.campaign, entry.channel, "revise", payload, ledger.clock()))
