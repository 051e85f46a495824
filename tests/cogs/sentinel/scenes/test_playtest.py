"""The Playtest button, with the real worker process."""

import asyncio
from functools import partial

import pytest

from longbox_cogs.games.sentinel.preparing import playtest
from longbox_data import starter
from longbox_data.playtests import runner
from longbox_data.playtests.job import Job
from longbox_data.playtests.table_pace import hours_a_post
from longbox_data.store.campaigns import Place
from longbox_rules.core.refusal import Refusal
from tests.cogs.sentinel.tables import stored
from tests.release.test_format_1 import press_old


def one_fight_in_this_process(monkeypatch):
    """The real process runs at the lowest priority, so on a busy machine it can starve."""

    async def run(_self, job, *_):
        return [next(job.play())]

    monkeypatch.setattr(runner.Playtests, "run", run)


async def press_playtest(table):
    return await table.gm.press(await table.gm.run("scene prepare", name="The Runaway Tram"), "Playtest")


async def test_the_gm_gets_a_private_report_and_the_campaign_is_untouched(table, monkeypatch):
    monkeypatch.setattr(playtest, "Job", partial(Job, fights=3))
    await table.gm.run("scene load", starter=True)
    before = await stored(table)
    report = await press_playtest(table)
    assert report.private
    for part in (
        "With Bollard, Encore",
        "for 4 heroes",
        "of 3 fights",
        "at 12 hours a post",
        "Not simulated",
    ):
        assert part in report.text
    assert await stored(table) == before
    forged = f"lb1:playtest:1:{min(before.prepared)}"
    assert "not a GM" in (await press_old(table, table.ann, table.channel, forged)).text


async def test_a_sample_hero_plays_for_one_with_no_dice(table, monkeypatch):
    one_fight_in_this_process(monkeypatch)
    await table.gm.run("scene load", starter=True)
    await table.ann.run("hero create", name="Tide")
    assert "played by sample heroes: Tide." in (await press_playtest(table)).text


async def test_playtests_take_turns_and_stop_at_the_time_limit(monkeypatch):
    monkeypatch.setattr(runner, "SECONDS_TO_PLAY", 0)
    playtests, lines = runner.Playtests(), []
    job = Job(plan=starter.scenes()[0], party=starter.heroes())

    async def progress(line):
        lines.append(line)

    results = await asyncio.gather(
        *(playtests.run(job, user, progress) for user in (1, 1, 2)), return_exceptions=True
    )
    assert lines == ["Playing the first fights…", "Waiting for 1 to finish first…"]
    assert [str(each)[:13] for each in results] == ["Not one fight", "Your playtest", "Not one fight"]
    with pytest.raises(Refusal, match="Not one fight"):
        await playtests.run(job, 1, progress)


async def test_the_pace_is_the_tables_own_once_it_has_played(table):
    await table.gm.run("campaign start")
    for person in (table.ann, table.bo) * 6:
        await person.run("say", text="Onward.")
        await table.wait(hours=3)
    ledger = table.bot.services.ledger
    campaign = await ledger.campaigns.at(Place(None, table.channel.id))
    assert await hours_a_post(ledger.journal, campaign, table.channel.id) == pytest.approx(3, abs=0.01)
