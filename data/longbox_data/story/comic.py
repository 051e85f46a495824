"""An issue as a comic: a cover, a chapter for each scene, and its mechanics folded away. One HTML page."""

import base64
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from importlib.resources import files
from typing import Self

from longbox_data.store.journal import Entry
from longbox_data.story.chapters import Told, byline, chapters
from longbox_data.story.dialogue import quotes_speech, speech_and_action
from longbox_data.story.markup_html import as_html, paragraphs
from longbox_data.story.portraits import Portrait
from longbox_rules.core.events import Event, Fact, Narration, Rolled, Title, plain_text
from longbox_rules.core.names import fold
from longbox_rules.core.state import CampaignState, Persona

MOST_ON_THE_COVER = 12  # but every player's character is there

_OF_A_MEMBER = re.compile(r"#\d+: (.+)")
_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">"""


@dataclass(frozen=True)
class Cast:
    """What the campaign knows of its people. A page has only those who appear in it."""

    heroes: Sequence[Persona] = ()
    names: Mapping[int, str] = field(default_factory=dict)  # of users
    portraits: Mapping[str, bytes] = field(default_factory=dict)  # by folded name

    @classmethod
    def of(cls, state: CampaignState, portraits: Iterable[Portrait]) -> Self:
        heroes = [each for each in state.view_for(None).personas() if each.owner]
        return cls(heroes, state.names, {fold(each.name): each.image for each in portraits})

    @property
    def has_linked_portraits(self) -> bool:
        """Those that no upload replaces. A page loads nothing, so it can't show them."""
        return any(each.portrait and fold(each.name) not in self.portraits for each in self.heroes)


def comic(title: str, entries: Iterable[Entry], cast: Cast) -> Iterator[str]:
    """The page, a part at a time."""
    story = list(chapters(entries))
    page = _Page(cast, [event for _, chapter in story for _, events in chapter for event in events])
    yield _HEAD
    yield f"<title>{escape(title)}</title>\n<style>"
    yield files(__package__).joinpath("comic.css").read_text(encoding="utf-8")
    yield from page.portrait_styles()
    yield f'</style>\n<header class="cover"><h1>{escape(title)}</h1>'
    yield from page.cast_list()
    scenes = [(number, heading) for number, (heading, chapter) in enumerate(story) if chapter[0][0].scene]
    if len(scenes) > 1:
        yield f"<ol>{''.join(f'<li><a href=#c{n}>{escape(heading)}</a></li>' for n, heading in scenes)}</ol>"
    yield "</header>"
    for number, (heading, chapter) in enumerate(story):
        folded = _is_bookkeeping(chapter)
        outer, inner = (
            ('details class="mechanics"', "summary") if folded else (f'section id="c{number}"', "h2")
        )
        yield f"<{outer}><{inner}>{escape(heading)}</{inner}>"
        yield from map(page.panel, chapter)
        yield "</details>" if folded else "</section>"
    yield "</html>"


def _is_bookkeeping(chapter: Sequence[Told]) -> bool:
    """Outside any scene, with nothing written or rolled."""
    events = (event for _, events in chapter for event in events)
    return not chapter[0][0].scene and not any(isinstance(each, Narration | Rolled) for each in events)


class _Page:
    def __init__(self, cast: Cast, events: Sequence[Event]) -> None:
        self._cast = cast
        posts = [each for each in events if isinstance(each, Narration)]
        speakers = {fold(each.speaker): each.speaker for each in posts}
        self._who_quote = {each.speaker for each in posts if each.speaker and quotes_speech(each.text)}
        concerned = {character for event in events for character in event.about}
        self._heroes = [each for each in cast.heroes if each.id in concerned or fold(each.name) in speakers]
        heroes = {fold(each.name) for each in self._heroes}
        self._others = [name for key, name in speakers.items() if key and key not in heroes]
        pictured = sorted((heroes | speakers.keys()) & cast.portraits.keys())
        self._portrait_numbers = {key: number for number, key in enumerate(pictured)}

    def portrait_styles(self) -> Iterator[str]:
        """Each picture is in the file once, however often it is shown."""
        for key, number in self._portrait_numbers.items():
            data = base64.b64encode(self._cast.portraits[key]).decode()
            yield f".face.p{number} {{ background-image: url(data:image/webp;base64,{data}) }}"

    def _face(self, name: str) -> str:
        key = fold(name)
        if key in self._portrait_numbers:
            return f'<span class="face p{self._portrait_numbers[key]}"></span>'
        colour = f"hsl({zlib.crc32(key.encode()) % 360},55%,35%)"
        return f'<span class="face" aria-hidden="true" style="background:{colour}">{escape(name[:1])}</span>'

    def cast_list(self) -> Iterator[str]:
        billed = [(each.name, self._cast.names.get(each.owner or 0, "")) for each in self._heroes]
        billed += [(name, "") for name in self._others[: max(MOST_ON_THE_COVER - len(billed), 0)]]
        yield '<ul class="cast">'
        for name, player in billed:
            yield f"<li>{self._face(name)}<b>{escape(name)}</b><small>{escape(player)}</small></li>"
        yield "</ul>"

    def panel(self, told: Told) -> str:
        entry, events = told
        footer = f"<footer>{escape(byline(entry))}</footer>"
        runs = list(_runs(events))
        if not any(isinstance(each, Narration) for each in events):
            return f'<article class="wordless">{"".join(_mechanics(run, footer) for run in runs)}</article>'
        parts = (self._post(run[0]) if isinstance(run[0], Narration) else _mechanics(run) for run in runs)
        return f"<article>{''.join(parts)}{footer}</article>"

    def _post(self, post: Narration) -> str:
        names = self._cast.names
        if not post.speaker:
            return "".join(f'<p class="caption">{as_html(each, names)}</p>' for each in paragraphs(post.text))
        pieces = (
            f'<p class="{"speech" if is_spoken else "action"}">{as_html(text, names)}</p>'
            for is_spoken, text in speech_and_action(
                post.text, post.speaker, usually_quotes=post.speaker in self._who_quote
            )
        )
        speaker = f"{self._face(post.speaker)}<cite>{escape(post.speaker)}</cite>"
        return f'<header class="speaker">{speaker}</header>{"".join(pieces)}'


def _runs(events: Iterable[Event]) -> Iterator[list[Event]]:
    """Each narration by itself, and each title with what follows it."""
    run: list[Event] = []
    for event in events:
        if run and (isinstance(event, Title | Narration) or isinstance(run[0], Narration)):
            yield run
            run = []
        run.append(event)
    yield run


def _mechanics(run: Sequence[Event], footer: str = "") -> str:
    first, *rest = run
    summary = escape(plain_text(first))
    if result := _result(rest):
        summary += f": <b>{escape(result)}</b>"
    if not rest and not footer:
        return f'<p class="mechanics">{summary}</p>'
    lines = "".join(map(_line, rest))
    return f'<details class="mechanics"><summary>{summary}</summary>{lines}{footer}</details>'


def _result(events: Sequence[Event]) -> str:
    """The first stressed words after a roll. A group's roll has as many as it has members, numbered."""
    leads = [each.lead for each in events if isinstance(each, Fact)]
    if not leads or not any(isinstance(each, Rolled) for each in events):
        return ""
    of_members = [found[1] for lead in leads if (found := _OF_A_MEMBER.fullmatch(lead))]
    return ", ".join(of_members) or leads[0]


def _line(event: Event) -> str:
    if isinstance(event, Fact):
        return f"<p><b>{escape(event.lead)}</b> {escape(event.text)}</p>"
    return f'<p class="{event.type}">{escape(plain_text(event))}</p>'
