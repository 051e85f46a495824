"""A playtest to run. As a program, it reads one as JSON, and prints a line of JSON for each fight."""

import os
import sys
from collections.abc import Iterator
from random import Random

from longbox_rules.core.model import Model
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.tactics.playtest import Fight, play_fight, staged

USUAL_FIGHTS = 100


class _SeededDice(Random):
    def roll(self, sides: int) -> int:
        return self.randint(1, sides)


class Job(Model):
    plan: ScenePlan
    party: list[Sheet]
    switches: list[str] = []
    fights: int = USUAL_FIGHTS
    seed: int | None = None

    def start(self) -> SentinelState:
        """It refuses a scene that can't be played."""
        return staged(self.plan, self.party, _SeededDice(self.seed), self.switches)

    def play(self) -> Iterator[Fight]:
        start, dice = self.start(), _SeededDice(self.seed)
        return (play_fight(start, dice) for _ in range(self.fights))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)  # on a host with one core, the bot comes first
    for fight in Job.model_validate_json(sys.stdin.buffer.read()).play():
        print(fight.model_dump_json(), flush=True)
