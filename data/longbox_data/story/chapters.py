"""An issue's entries as a story: what the table saw, by scene."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import filterfalse, groupby

from longbox_data.store.journal import Entry
from longbox_data.story.corrections import posts_in
from longbox_rules.core.events import Aside, Event, Fact, Title, plain_text

# The journal keeps only what was told, so these know it by its wording.
_ISSUE_TITLE = re.compile(r"(?:The end of Issue #|Episode )\d+: (?!tag scenes$)(.+)")
_DIALOG = re.compile(r"Before the \w+ ends, these are still open")
_COMMAND = re.compile(r"(?<![^\s(])/[a-z]{3,}\b")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")

Told = tuple[Entry, list[Event]]


def _titles(entry: Entry) -> list[str]:
    return [event.text for event in entry.events if isinstance(event, Title) and event.audience == "all"]


def title_in(entries: Iterable[Entry]) -> str:
    """What the GM called the issue, if anything."""
    found = (_ISSUE_TITLE.fullmatch(title) for entry in entries for title in _titles(entry))
    return next((each[1] for each in found if each), "")


def _story_in(entry: Entry) -> list[Event]:
    """What the table saw, without what only helped it to use the bot."""
    if any(map(_DIALOG.fullmatch, _titles(entry))):
        return []
    events = [_without_hints(event) for event in entry.events if event.audience == "all"]
    return [event for event in events if plain_text(event)]


def _without_hints(event: Event) -> Event:
    if not isinstance(event, Fact | Aside) or not _COMMAND.search(event.text):
        return event
    sentences = _SENTENCE_END.split(event.text) if isinstance(event, Fact) else []
    return event.model_copy(update={"text": " ".join(filterfalse(_COMMAND.search, sentences))})


def chapters(entries: Iterable[Entry]) -> Iterator[tuple[str, list[Told]]]:
    """Each scene whole, although several may have run at once in different threads."""
    told = [(entry, events) for entry in entries if (events := _story_in(entry))]
    told.sort(key=lambda each: each[0].at)  # a message may have been added to the story later
    starts: dict[int, int] = {}
    for position, (entry, _) in enumerate(told):
        starts.setdefault(entry.scene or -entry.number, position)
    told.sort(key=lambda each: starts[each[0].scene or -each[0].number])
    for scene, run in groupby(told, key=lambda each: each[0].scene):
        chapter = list(run)
        titles = (event.text for event in chapter[0][1] if isinstance(event, Title))
        yield (next(titles, "A scene") if scene else "Between scenes"), chapter


def byline(entry: Entry) -> str:
    when = f"{datetime.fromtimestamp(entry.at, UTC):%d %b %Y %H:%M} UTC"
    edited = "Edited by the GM" * any(each.edited_by == "gm" for each in posts_in(entry).values())
    return " · ".join(filter(None, (f"#{entry.number}", entry.author, when, edited)))
