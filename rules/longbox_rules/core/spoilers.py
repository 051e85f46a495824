"""Discord's ||spoilers||, which must stay hidden wherever a narration is retold."""

import re

SPOILER = re.compile(r"(?<!\\)\|\|(.+?)\|\|", re.DOTALL)


def without_spoilers(markdown: str) -> str:
    """For where nothing can be hidden, such as a label."""
    return SPOILER.sub("(spoiler)", markdown)
