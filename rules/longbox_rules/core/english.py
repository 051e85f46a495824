"""Lists, plurals, possessives and quotations, for sentences that the bot writes."""

from collections.abc import Iterable

ECHO_LENGTH = 60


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
