"""A Sentinel Comics campaign in play."""

from longbox_rules.core.state import CampaignState


class Sentinel(CampaignState):
    TITLE = "Sentinel Comics"
    COMMAND = "/roll"

    game: str = "sentinel"
