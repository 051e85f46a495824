"""The one way in which the rules say no."""


class Refusal(Exception):
    """Plain text for the player: why this can't be done, and what to do instead. Nothing has changed."""


class Unconfirmed(Refusal):
    """A warning. The command goes through if it is sent again with this text confirmed."""

    def __init__(self, text: str, label: str) -> None:
        super().__init__(text)
        self.label = label  # of the button that confirms it


def require_range(what: str, value: int, lowest: int, highest: int) -> int:
    if not lowest <= value <= highest:
        raise Refusal(f"{what} must be from {lowest} to {highest}, not {value}.")
    return value
