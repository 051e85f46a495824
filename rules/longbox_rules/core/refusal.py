"""The one way in which the rules say no."""

from collections.abc import Iterable

ECHO_LENGTH = 60


class Refusal(Exception):
    """Plain text for the player: why this can't be done, and what to do instead. Nothing has changed."""


class Unconfirmed(Refusal):
    """A warning. The command goes through if it is sent again with this text confirmed."""

    def __init__(self, text: str, label: str) -> None:
        super().__init__(text)
        self.label = label  # of the button that confirms it


def quoted(typed: str) -> str:
    """What someone typed, short enough to repeat in a refusal."""
    typed = " ".join(typed[: 2 * ECHO_LENGTH].split())
    return f"“{typed}”" if len(typed) <= ECHO_LENGTH else f"“{typed[:ECHO_LENGTH]}…”"


def listed(items: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    """`a, b and c`; a long list ends in `and 5 more`."""
    words = list(items)
    if len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def require_range(what: str, value: int, lowest: int, highest: int) -> int:
    if not lowest <= value <= highest:
        raise Refusal(f"{what} must be from {lowest} to {highest}, not {value}.")
    return value
