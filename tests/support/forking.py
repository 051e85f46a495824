"""A bot that is imported once and forked for each start, so that a thousand restarts take only minutes.

Nothing is opened before the fork: each child logs in, and opens the database, as a new process does.
"""

import asyncio
import gc
import os
import pkgutil
import signal
import sys
from importlib import import_module

PACKAGES = "longbox_rules", "longbox_data", "longbox_cogs"


class ForkedProcess:
    """As much of asyncio's Process as a table uses."""

    def __init__(self, parent, pid):
        self.pid, self.returncode = pid, None
        self._ending = asyncio.create_task(self._hear_of_end(parent))

    @classmethod
    async def of(cls, parent):
        parent.stdin.write(b"\n")
        return cls(parent, int(await parent.stdout.readline()))

    async def _hear_of_end(self, parent):
        self.returncode = int(await parent.stdout.readline())

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)

    def terminate(self):
        os.kill(self.pid, signal.SIGTERM)

    async def wait(self):
        await self._ending
        return self.returncode


def _do_what_every_start_would():
    from longbox_data import starter
    from longbox_rules.api import read_ability
    from longbox_rules.core.model import Model

    for package in map(import_module, PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    import_module("longbox.cli")
    models = [Model]
    for model in models:
        models += model.__subclasses__()
        model.model_rebuild(raise_errors=False)
    for ability in (each for hero in starter.heroes() for each in hero.abilities):
        read_ability(ability.text, ability.type)  # which prepares the reader's patterns
    gc.freeze()  # or each child would copy every page in its first collection


if __name__ == "__main__":
    _do_what_every_start_would()
    # For each line of input it forks, prints the child's id, and then how the child ended.
    while os.read(0, 1):
        if (child := os.fork()) == 0:
            os.dup2(2, 1)
            sys.exit(import_module("longbox.cli").main())
        print(child, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
