"""The games that a campaign can play."""

from importlib import import_module

from longbox_rules.core.state import CampaignState

# Each name is a package here, which exports `State` and imports all its commands, and a cog of that name.
_NAMES = (
    "sentinel",
    "smallville",
    "masks",
    "faserip",
    "saga",
)  # fmt: skip

GAMES: dict[str, type[CampaignState]] = {
    name: import_module(f"longbox_rules.{name}").State for name in _NAMES
}
DEFAULT_GAME = _NAMES[0]


def new_campaign(game: str = DEFAULT_GAME) -> CampaignState:
    return GAMES[game](game=game)
