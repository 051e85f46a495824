"""Notices, reminders, deadlines, quiet hours and absences."""

import pytest

from tests.cogs.sentinel.tables import TRAITS, board, last, mods, set_the_table, stored


@pytest.fixture
async def fight(table):
    await set_the_table(table)
    table.forget()
    return table


async def pings_within(table, **duration):
    table.forget()
    await table.wait(**duration)
    return table.pinged


def hours_from_now(table, start, end):
    return f"{(table.now.hour + start) % 24}:00-{(table.now.hour + end) % 24}:00"


async def test_the_notice_pings_one_player_and_has_their_news(fight):
    fight.dice.load(9)
    await fight.gm.run("roll attack", as_="Tank", target="Tide")
    await fight.ann.run("roll defend", target="Moth", next_="Bots", **TRAITS)
    fight.dice.load(2, 3, 4)
    await fight.gm.run("roll attack", target="Tide")
    fight.forget()
    await fight.gm.run("turn next", to="Tide")
    [ping] = fight.pings
    assert ping.who == fight.ann
    assert "Health 16 → 12" in ping.message.text
    assert "30 → 21" not in ping.message.text, "that was before their last turn"


async def test_nobody_is_pinged_by_their_own_hand_off(fight):
    await fight.gm.run("turn next", to="Bots")
    assert fight.pinged == []
    assert last(fight, "Bots' turn").buttons == ["Take the turn"]


async def test_a_reminder_then_a_note_to_the_gm_then_silence(fight):
    assert await pings_within(fight, hours=23) == []
    assert await pings_within(fight, hours=2) == [fight.ann]
    assert await pings_within(fight, hours=12) == [fight.gm]
    note = fight.messages()[-1]
    assert note.buttons == ["Act for them", "Skip"]
    assert await pings_within(fight, days=10) == []
    assert "Only the GM" in (await fight.bo.press(note, "Skip")).text
    assert "Tide's turn is skipped" in (await fight.gm.press(note, "Skip")).public_text
    assert "has passed" in (await fight.gm.press(note, "Skip")).text


async def test_a_late_turn_can_defend_and_pass(fight):
    await fight.gm.run("campaign settings", pace="12h", auto_pass=True)
    assert await pings_within(fight, hours=24, minutes=1) == [fight.ann, fight.gm, fight.bo]
    assert "Time ran out for Ann, so: Defend and pass." in last(fight, "Tide defends").text


async def test_the_gms_turn_is_chased_too(fight):
    await fight.ann.run("turn next", to="Tank")
    assert await pings_within(fight, days=5) == [fight.gm, fight.gm]


async def test_an_unanswered_hand_off_goes_to_whoever_has_waited_longest(fight):
    card = await fight.ann.run("roll defend", **TRAITS)
    assert ":R>: Moth" in card.text
    assert await pings_within(fight, hours=5) == []
    assert await pings_within(fight, hours=2) == [fight.bo]


async def test_an_unsettled_twist_goes_to_the_gm_and_holds_nothing_up(fight):
    await fight.ann.run("roll boost", risky=True, next_="Moth", **TRAITS)
    assert "Moth's turn" in await board(fight)
    assert set(await pings_within(fight, hours=25)) == {fight.gm, fight.bo}
    waiting = await fight.gm.run("waiting")
    await fight.gm.press(waiting, "Take a -")
    assert min(await mods(fight, "Tide")) < 0


async def test_reminders_come_once_after_downtime(fight):
    await fight.restart(days=6)
    assert fight.pinged + await pings_within(fight, hours=23) == []
    assert await pings_within(fight, hours=11) == [fight.ann]


async def test_a_paused_game_is_not_chased_and_starts_afresh(fight):
    await fight.gm.run("campaign settings", paused=True)
    assert await pings_within(fight, days=5) == []
    await fight.gm.run("campaign settings", paused=False)
    assert await pings_within(fight, hours=23) == []
    assert await pings_within(fight, hours=2) == [fight.ann]


async def test_a_long_idle_game_falls_silent_until_someone_posts(fight):
    await fight.restart(days=30)
    assert fight.pinged + await pings_within(fight, days=3) == []
    await fight.bo.run("say", text="Anyone?")
    assert await pings_within(fight, hours=25) == [fight.ann]


async def test_with_no_pace_turns_are_only_announced(fight):
    await fight.gm.run("campaign settings", pace="off")
    await fight.ann.run("turn next", to="Moth")
    await fight.wait(days=9)
    assert fight.pinged == [fight.bo]


@pytest.mark.parametrize(
    ("pace", "cause"), [("24", "Give a unit"), ("5 minutes", "from 1 hour"), ("soon", "soon")]
)
async def test_a_pace_that_cannot_be_read_is_refused(fight, pace, cause):
    assert cause in await fight.gm.refused("campaign settings", pace=pace)


async def test_quiet_hours_hold_a_notice_until_morning(fight):
    assert "need your time zone" in await fight.bo.refused("notify", quiet="22-7")
    await fight.bo.run("notify", timezone="UTC", quiet=hours_from_now(fight, -1, 5))
    await fight.ann.run("turn next", to="Moth")
    assert fight.pinged + await pings_within(fight, hours=3) == []
    await fight.restart()
    assert await pings_within(fight, hours=2) == [fight.bo]


async def test_notices_by_dm_link_to_the_channel(fight):
    await fight.bo.run("notify", by="dm")
    await fight.ann.run("turn next", to="Moth")
    [dm] = fight.dms(fight.bo)
    assert f"/{fight.channel.id}" in dm.text
    assert fight.pinged == []
    assert last(fight, "Moth's turn").buttons == ["Take the turn"]


async def test_closed_dms_fall_back_to_the_channel_and_are_not_tried_again(fight):
    await fight.bo.run("notify", by="dm")
    fight.close_dms(fight.bo)
    await fight.ann.run("turn next", to="Moth")
    assert fight.pinged == [fight.bo]
    assert "I can't DM" in fight.pings[0].message.text
    assert await pings_within(fight, hours=25) == [fight.bo]
    assert all(call.status == 200 for call in fight.calls)


async def test_a_stand_in_is_told_and_may_act_until_the_return(fight):
    await fight.ann.run("away", until="3 days", stand_in=fight.bo)
    assert fight.pinged == [fight.bo]
    assert "Bo acts for Ann" in (await fight.bo.run("roll defend", next_="Tank", **TRAITS)).text
    await fight.wait(days=3, minutes=1)
    assert "Ann is back" in last(fight, "is back").text
    assert "Only Ann or the GM" in await fight.bo.refused("roll defend", as_="Tide", **TRAITS)


async def test_a_stand_in_cannot_keep_the_hero_and_their_own_absence_reaches_the_gm(fight):
    await fight.ann.run("away", until="5 days", stand_in=fight.bo)
    assert "stand-in" in await fight.bo.refused("hero give", name="Tide", user=fight.bo)
    assert "away too" in await fight.bo.refused("away", until="2 days", stand_in=fight.ann)
    fight.forget()
    await fight.bo.run("away", until="2 days")
    assert fight.pinged == [fight.gm]


async def test_a_gms_stand_in_runs_the_game_but_cannot_take_it_over(fight):
    await fight.gm.run("away", until="1 week", stand_in=fight.bo)
    await fight.ann.run("turn next", to="Tank")
    assert fight.pinged == [fight.bo]
    assert not (await fight.bo.run("scene advance")).private
    assert "stand-in" in await fight.bo.refused("campaign gm", user=fight.bo, change="hand over")


async def test_the_turn_of_someone_away_goes_straight_to_the_gm(fight):
    await fight.bo.run("away", until="2 weeks")
    await fight.ann.run("turn next", to="Moth")
    assert fight.pinged == [fight.gm]
    assert "Bo is away" in fight.pings[0].message.text
    await fight.bo.run("away", until="back")
    assert await pings_within(fight, hours=25) == [fight.bo]


async def test_waiting_spans_campaigns_and_shows_the_table(fight):
    other = fight.new_channel("other")
    await fight.bo.run("hero create", name="Ember", channel=other)
    await fight.gm.run("scene start", name="Roof", first="Ember", channel=other)
    waiting = await fight.bo.run("waiting")
    mine, theirs = waiting.text.split("This table waits for")
    assert "Ember's turn" in mine
    assert f"/{other.id})" in mine
    assert "Ann: Tide's turn" in theirs
    assert (await fight.ann.run("waiting")).buttons == ["Tide's turn"]


async def test_a_deleted_channel_holds_up_no_other(fight):
    other = fight.new_channel("other")
    await fight.bo.run("hero create", name="Ember", channel=other)
    await fight.gm.run("scene start", name="Roof", first="Ember", channel=other)
    await fight.delete(other)
    assert await pings_within(fight, days=5) == [fight.ann, fight.gm]
    assert sum(call.status != 200 for call in fight.calls) == 0


async def test_a_locked_thread_is_not_hammered_and_catches_up(table):
    thread = table.new_thread("chase")
    await set_the_table(table, channel=thread)
    await table.lock(thread)
    assert await pings_within(table, days=5) == []
    assert sum(call.status != 200 for call in table.calls) <= 2
    await table.reopen(thread)
    await table.ann.run("turn next", to="Moth", channel=thread)
    assert table.pinged == [table.ann, table.gm, table.bo]


async def test_the_x_card_pauses_play_and_timers_and_names_nobody(fight):
    dee = fight.person("Dee")
    assert (await dee.run("xcard")).private
    card = last(fight, "tapped the X-card")
    assert "paused this scene" in await fight.ann.refused("roll defend", **TRAITS)
    assert await pings_within(fight, days=4) == []
    assert (await fight.ann.press(card, "Resume")).private
    await fight.gm.press(card, "Resume")
    assert await pings_within(fight, hours=25) == [fight.ann]
    assert dee.id not in (await stored(fight)).names
    files = b"".join(path.read_bytes() for path in fight.database.parent.glob(f"{fight.database.name}*"))
    for trace in (b"Dee", str(dee.id).encode(), dee.id.to_bytes(8)):
        assert trace not in files
    assert "Dee" not in "".join(each.text for each in fight.messages())
