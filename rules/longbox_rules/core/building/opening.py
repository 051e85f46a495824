"""Commands that change nothing, and open a builder instead. A prompt's option can be one."""

from dataclasses import dataclass
from typing import Any

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal


@dataclass(frozen=True)
class Opening:
    kind: type[Builder]
    given: Model  # its user sees it, so it holds no secret from them
    subject: str = ""  # a draft is resumed only for the same one


class OpensBuilder(Refusal):
    """Like any refusal, it leaves the state as it was, and the prompt open."""

    def __init__(self, opening: Opening) -> None:
        super().__init__(f"“{opening.kind.TITLE}” is made step by step, by whoever presses its button.")
        self.opening = opening


class Opener(Command):
    def opening(self, play: Play[Any]) -> Opening:
        """What to open for the sender, or a Refusal."""
        raise NotImplementedError

    def run(self, play: Play[Any]) -> None:
        raise OpensBuilder(self.opening(play))
