"""An issue as something to read: Markdown, and one self-contained HTML page. Secrets are left out."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import filterfalse, groupby

from longbox_data.store.journal import Entry
from longbox_rules.core.events import Aside, Event, Fact, Narration, Title, plain_text
from longbox_rules.core.spoilers import SPOILER

_STYLE = """
body { font: 17px/1.5 Georgia, serif; max-width: 42em; margin: auto; padding: 1em }
body { color: #1b1b1f; background: #fffdf5; overflow-wrap: anywhere }
h1, h2, h3 { font-family: system-ui, sans-serif }
h2 { border-bottom: 4px solid; margin-top: 2em }
h3 { font-size: 1em; margin: .8em 0 .2em }
article { border: 2px solid; border-radius: 4px; padding: 0 1em; margin: 1em 0; background: #fff }
p, footer { margin: .3em 0 }
blockquote { margin: .8em 0; white-space: pre-wrap }
cite { display: block; font: bold .8em system-ui; text-transform: uppercase; color: #b3261e }
.rolled { font-family: ui-monospace, monospace; font-size: .85em }
.aside, footer { font-size: .8em; color: #666 }
.spoiler:not(:hover) { background: #1b1b1f }
"""
_EMPHASIS = {
    r"\*\*(.+?)\*\*": "strong",
    r"\*([^*\n]+)\*": "em",
    r"(?<!\w)_([^_\n]+)_(?!\w)": "em",
    r"~~(.+?)~~": "s",
}

# The journal keeps only what was told, so these know it by its wording.
_ISSUE_TITLE = re.compile(r"(?:The end of Issue #|Episode )\d+: (?!tag scenes$)(.+)")
_DIALOG = re.compile(r"Before the \w+ ends, these are still open")
_COMMAND = re.compile(r"(?<![^\s(])/[a-z]{3,}\b")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")

_LINK = re.compile(r"\\*(\[|\]|(?<=\])\(|:(?=//)|(?<=www)\.|@(?=\w+\.))", re.IGNORECASE)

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


def _chapters(entries: Iterable[Entry]) -> Iterator[tuple[str, list[Told]]]:
    """Each scene whole, although several may have run at once in different threads."""
    told = [(entry, events) for entry in entries if (events := _story_in(entry))]
    starts: dict[int | None, int] = {}
    for entry, _ in told:
        starts.setdefault(entry.scene, entry.number)
    told.sort(key=lambda each: starts[each[0].scene] if each[0].scene else each[0].number)
    for scene, run in groupby(told, key=lambda each: each[0].scene):
        chapter = list(run)
        titles = (event.text for event in chapter[0][1] if isinstance(event, Title))
        yield (next(titles, "A scene") if scene else "Between scenes"), chapter


def _byline(entry: Entry) -> str:
    when = f"{datetime.fromtimestamp(entry.at, UTC):%d %b %Y %H:%M} UTC"
    return " · ".join(filter(None, (f"#{entry.number}", entry.author, when)))


def as_markdown(title: str, entries: Sequence[Entry]) -> str:
    lines = [f"# {_literal(title)}"]
    for heading, chapter in _chapters(entries):
        lines.append(f"## {_literal(heading)}")
        for entry, events in chapter:
            lines += [*map(_markdown, events), f"*{_literal(_byline(entry))}*", "---"]
    return "\n\n".join(lines) + "\n"


def _literal(text: str) -> str:
    return _without_links(re.sub(r"[\\`*_<>|~]|^[#+-]", r"\\\g<0>", " ".join(text.split())))


def _without_links(markdown: str) -> str:
    """Links and images show as typed. A writer's own backslashes before one could cancel ours, so they go."""
    return _LINK.sub(r"\\\1", markdown)


def _markdown(event: Event) -> str:
    if isinstance(event, Narration):
        speaker = [f"**{_literal(event.speaker)}**", ""] if event.speaker else []
        text = _without_links(event.text.replace("<", "&lt;"))
        return "\n".join(f"> {line}" for line in speaker + text.splitlines())
    return f"**{_literal(event.text)}**" if isinstance(event, Title) else _literal(plain_text(event))


def as_html(title: str, entries: Sequence[Entry]) -> str:
    parts = [
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{html.escape(title)}</title><style>{_STYLE}</style>\n<h1>{html.escape(title)}</h1>",
    ]
    for heading, chapter in _chapters(entries):
        parts.append(f"<h2>{html.escape(heading)}</h2>")
        for entry, events in chapter:
            footer = f"<footer>{html.escape(_byline(entry))}</footer>"
            parts.append(f"<article>{''.join(map(_html, events))}{footer}</article>")
    return "\n".join(parts) + "\n</html>\n"


def _html(event: Event) -> str:
    text = html.escape(plain_text(event))
    match event:
        case Title():
            return f"<h3>{text}</h3>"
        case Narration():
            for pattern, tag in _EMPHASIS.items():
                text = re.sub(pattern, rf"<{tag}>\1</{tag}>", text)
            text = SPOILER.sub(r'<span class="spoiler">\1</span>', text)
            return f"<blockquote><cite>{html.escape(event.speaker)}</cite>{text}</blockquote>"
        case Fact():
            return f"<p><b>{html.escape(event.lead)}</b> {html.escape(event.text)}</p>"
    return f'<p class="{"aside" if isinstance(event, Aside) else "rolled"}">{text}</p>'
