"""Prepared scenes and kept sheets are stored apart, and written only when they change."""

import json

import pytest

from tests.campaigns.kit import rows, state_in


@pytest.fixture
async def prepared(table):
    await table.gm.run("campaign start")
    await table.gm.run("scene load", starter=True)
    return (await state_in(table)).prepared


async def after_a_restart(table):
    await table.restart()
    return (await state_in(table)).prepared


async def test_an_ordinary_action_does_not_write_them(table, prepared):
    rows(
        table.database,
        "CREATE TRIGGER untouched BEFORE INSERT ON fields_apart BEGIN SELECT raise(FAIL, 'written'); END",
    )
    for _ in range(2):
        assert (await table.ann.run("say", text="Hello")).public_text
        assert await after_a_restart(table) == prepared
    assert rows(table.database, "SELECT instr(state, 'Madam Overdue') FROM campaigns") == [(0,)]


async def test_a_change_is_stored_and_so_is_its_undoing(table, prepared):
    await table.gm.run("undo")
    assert await after_a_restart(table) == {}
    await table.gm.run("scene load", starter=True)
    prepared = (await state_in(table)).prepared
    editor = await table.gm.run("scene prepare", name="The Runaway Tram")
    await table.gm.press(editor, "Read, copy")
    await table.gm.press(await table.gm.press(editor, "Delete"), "Delete it")
    assert [each.name for each in (await after_a_restart(table)).values()] == ["Five to Midnight"]
    await table.gm.run("undo")
    assert await after_a_restart(table) == prepared


async def test_those_that_an_earlier_version_stored_inline_move_out_at_the_next_action(table, prepared):
    whole = (await state_in(table)).model_dump(mode="json")
    rows(table.database, "DELETE FROM fields_apart")
    rows(table.database, "UPDATE campaigns SET state = ?", json.dumps(whole))
    await table.restart()
    await table.ann.run("say", text="Hello")
    assert rows(table.database, "SELECT name FROM fields_apart") == [("prepared",)]
    assert await after_a_restart(table) == prepared


async def test_a_large_action_is_rehearsed_and_then_played_once_with_real_dice(table, monkeypatch):
    monkeypatch.setattr("longbox_data.store.ledger.LARGE", 0)
    table.dice.load(3, 4, 6)
    assert "4 damage" in (await table.ann.run("roll attack", dice="d10 d8 d6")).text
    assert len(table.dice.drawn) == 3
    assert "7" in await table.ann.refused("roll attack", dice="d7 d8 d6")
