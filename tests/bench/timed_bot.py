"""`longbox run`, logging how long each stage of an action takes. stages.py reads the log."""

import runpy
import sys
from functools import wraps
from inspect import iscoroutinefunction
from time import perf_counter

from longbox_cogs.interactions import acting
from longbox_data.store import ledger
from longbox_data.store.database import Database
from longbox_rules.core.state import CampaignState

_took = {}


def _time(owner, name, stage):
    original = getattr(owner, name)

    def note(began):
        _took[stage] = _took.get(stage, 0) + perf_counter() - began

    def timed(*args, **kwargs):
        began, result = perf_counter(), original(*args, **kwargs)
        note(began)
        return result

    async def timed_async(*args, **kwargs):
        began, result = perf_counter(), await original(*args, **kwargs)
        note(began)
        return result

    setattr(owner, name, wraps(original)(timed_async if iscoroutinefunction(original) else timed))


async def _run(self, request, command, *rest, run=ledger.Ledger.run):
    _took.clear()
    return await run(self, request, command, *rest)


async def _reply(interaction, *args, reply=acting.reply, **kwargs):
    took = dict(_took)
    messages = await reply(interaction, *args, **kwargs)
    for stage, seconds in took.items():
        print("stage", interaction.id, stage, seconds, file=sys.stderr, flush=True)
    return messages


if __name__ == "__main__":
    _time(CampaignState, "duplicate", "copy")
    _time(ledger, "apply_to_copy", "rules")
    _time(ledger.Ledger, "_commit", "store")
    _time(Database, "fetch", "sqlite")
    _time(acting, "public_card", "card")
    ledger.Ledger.run, acting.reply = _run, _reply
    runpy.run_module("longbox", run_name="__main__")
