"""What an ability's text leaves open. It is asked once the dice have fallen, and play goes on meanwhile."""

from collections.abc import Mapping
from typing import TypeVar

from longbox_rules.core.names import matches
from longbox_rules.sentinel.record import Use

T = TypeVar("T")


class Undecided(Exception):
    """The ability can't go on until its owner picks one of these. The first is the default."""

    def __init__(self, question: str, labels: list[str]) -> None:
        super().__init__(question)
        self.question = question
        self.labels = labels


def decide(use: Use, topic: str, question: str, ways: Mapping[str, T]) -> T:
    """The way that was picked for this topic: by button, in the command, or because it is the only one."""
    if use.decisions.get(topic) not in ways:
        wishes = [(wish, found[0]) for wish in use.wishes if len(found := matches(wish, ways)) == 1]
        if wishes:
            use.wishes.remove(wishes[0][0])
        elif len(ways) > 1:
            use.asking = topic
            raise Undecided(question, list(ways))
        use.decisions[topic] = wishes[0][1] if wishes else next(iter(ways))
    return ways[use.decisions[topic]]
