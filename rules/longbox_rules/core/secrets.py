"""Whether something that a person typed would give a secret away, were the table to see it."""

import re
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from longbox_rules.core.names import fold
from longbox_rules.core.state import CampaignState

_WORD = re.compile(r"[^\W\d_]+")


def mentions_a_secret(state: CampaignState, typed: Iterable[str], told: str) -> bool:
    """True of a hidden name or its start, and of a hidden text given whole, unless `told` has it too."""
    public = state.view_for(None)
    known = _words(" ".join([told, *(each.name for each in public.personas())]))
    untold = {text: [word for word in _words(text) if not _starts_any(word, known)] for text in typed}
    if not any(untold.values()):
        return False
    hidden = list(_left_out(state, public))
    names = [word for field, text in hidden if field == "name" for word in _words(text)]
    texts = {text for _, text in hidden}
    return any(
        text.strip() in texts or _starts_any(word, names) for text, words in untold.items() for word in words
    )


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _starts_any(start: str, words: list[str]) -> bool:
    return any(word.startswith(start) for word in words)


def _left_out(whole: object, view: object, field: str = "") -> Iterator[tuple[str, str]]:
    """Each text in `whole` that `view` lacks, with the name of its field."""
    if whole is view:
        return
    match whole:
        case str() if whole and whole != view:
            yield field, whole
        case BaseModel():
            for name, value in whole:
                yield from _left_out(value, getattr(view, name, None), name)
        case dict():
            for key, value in whole.items():
                yield from _left_out(value, view.get(key) if isinstance(view, dict) else None, field)
        case list() if whole != view:
            for value in whole:
                yield from _left_out(value, None, field)
