"""The board as a comic page.

panels.py chooses what it says, page.py lays that out, and canvas.py draws.
"""

from typing import cast

from longbox_cogs.games.sentinel.picture.page import draw_page
from longbox_cogs.games.sentinel.picture.panels import page_of
from longbox_rules.core.state import CampaignState
from longbox_rules.sentinel.model.state import SentinelState


def board_picture(view: CampaignState, channel: int) -> bytes:
    """A PNG of the channel's scene. Give it the public view: it shows all that it is given."""
    return draw_page(page_of(cast(SentinelState, view), channel))
