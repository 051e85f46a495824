"""A builder: the questions that make one thing, and what it looks like so far."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from longbox_rules.core.building.questions import Steps
from longbox_rules.core.dice import Dice
from longbox_rules.core.play import Command
from longbox_rules.core.state import Document

BUILDERS: dict[str, type["Builder"]] = {}


class Builder:
    """It is made anew and run from the start for every answer, so it may depend on nothing else than
    its answers, `dice` and `given`.
    """

    KEY: ClassVar[str]  # drafts store it, such as `sentinel.hero`
    TITLE: ClassVar[str]  # such as `A new hero`
    FINISH: ClassVar[str]  # the label of the last button, such as `Join the team`

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "KEY" in vars(cls) and BUILDERS.setdefault(cls.KEY, cls) is not cls:
            raise TypeError(f"Two builders would be stored as {cls.KEY}.")

    def __init__(self, dice: Dice, given: Document) -> None:
        self.dice = dice  # the same faces come up each time, so going back rolls nothing again
        self.given = given  # what it needs to know of the campaign, such as the number of heroes

    def steps(self) -> Steps[None]:
        """Ask each question, offering only legal choices, and keep the answers on `self`."""
        raise NotImplementedError

    def so_far(self) -> Mapping[str, Sequence[str]]:
        """The sheet as it stands at any question: plain lines under headings."""
        raise NotImplementedError

    def command(self) -> Command:
        """What puts the finished thing in play."""
        raise NotImplementedError
