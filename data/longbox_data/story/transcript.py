"""An issue as Markdown, or as one self-contained HTML page. Secrets are left out."""

import re
from collections.abc import Sequence

from longbox_data.store.journal import Entry
from longbox_data.story.chapters import byline, chapters
from longbox_data.story.comic import Cast, comic
from longbox_rules.core.events import Event, Narration, Title, plain_text

_LINK = re.compile(r"\\*(\[|\]|(?<=\])\(|:(?=//)|(?<=www)\.|@(?=\w+\.))", re.IGNORECASE)


def as_markdown(title: str, entries: Sequence[Entry]) -> str:
    lines = [f"# {_literal(title)}"]
    for heading, chapter in chapters(entries):
        lines.append(f"## {_literal(heading)}")
        for entry, events in chapter:
            lines += [*map(_markdown, events), f"*{_literal(byline(entry))}*", "---"]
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


def as_html(title: str, entries: Sequence[Entry], cast: Cast | None = None) -> str:
    return "\n".join(comic(title, entries, cast or Cast())) + "\n"
