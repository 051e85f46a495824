"""A form has closed by the time that it is refused, so what was written in it is handed back."""

from tests.cogs.sentinel.tables import last, set_the_table
from tests.faults.moves import locked, stop_waiting_for_locks

POST = "An hour's work."


async def test_a_refused_post_is_handed_back(table):
    await set_the_table(table)
    answer = await table.bo.submit(await table.bo.run("say", as_="Tide"), {"Your post": POST})
    assert answer.private
    assert "Only Ann" in answer.text
    assert POST in answer.text


async def test_a_post_that_cannot_be_saved_is_handed_back(table):
    await stop_waiting_for_locks(table)
    form = await table.ann.run("say")
    with locked(table), table.expect_errors():
        answer = await table.ann.submit(form, {"Your post": POST})
    assert "nothing changed" in answer.text
    assert POST in answer.text


async def test_a_turn_written_for_a_scene_that_has_ended_is_handed_back(table):
    await set_the_table(table, first="Tank")
    panel = await table.gm.press(last(table, "Tank's turn"), "Take the turn")
    form = await table.gm.press(panel, "Write post")
    await table.gm.run("scene end")
    answer = await table.gm.submit(form, {"Your post": POST})
    assert "That scene has ended" in answer.text
    assert POST in answer.text
