"""A scene's board as Discord messages."""

import io

import discord

from longbox_cogs.ui.pages import PAGE_LENGTH, Page, embeds_of, listing, section_lines
from longbox_cogs.ui.text import paginate
from longbox_rules.core.state import MAP_BOARD, Board

PICTURE = "board.png"
SECOND_EMBED_LENGTH = 1800  # what a message has left after a full embed and the footer


def board_pages(board: Board, picture: bytes | None = None) -> list[Page]:
    return _illustrated(listing(board.title, board.sections), picture)


def pinned_page(board: Board, picture: bytes | None) -> Page:
    """A pin is one message, so a board that needs more says where the rest is."""
    first, *rest = paginate(section_lines(board.title, board.sections), PAGE_LENGTH)
    second, *unshown = paginate(rest, SECOND_EMBED_LENGTH) or [""]
    embeds = embeds_of([first]) + embeds_of([second])
    if unshown:
        command = "map" if board.scene == MAP_BOARD else "scene's show"
        embeds[-1].set_footer(text=f"There is more than a pin can hold. The {command} command lists it all.")
    return _illustrated([Page(embeds)], picture)[0]


def _illustrated(pages: list[Page], picture: bytes | None) -> list[Page]:
    if picture:
        pages[0].files.append(
            discord.File(io.BytesIO(picture), PICTURE, description="The board, as in the text")
        )
        pages[0].embeds[0].set_image(url=f"attachment://{PICTURE}")
    return pages
