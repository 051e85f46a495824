import pytest

from longbox_rules.sentinel.reference.topics import topics


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("hit the deck", "p. 29"),
        ("minion", "A d4 that saves stays"),
        ("penalties", "/roll hinder"),
        ("Initiative", "Turn order"),
        ("save", "Lieutenants"),
        ("upper class", "Assign d10 d8"),
        ("telepathy", "Psychic"),
        ("overcom", "minor twist"),
        ("How do I defend?", "/roll defend"),
        ("when do minions save", "A d4 that saves stays"),
        ("who has initiative", "Turn order"),
        ("H", "H is the number of heroes"),
        ("healing", "Regain Health"),
        ("hindre", "Did you mean Hinder?"),
    ],
)
async def test_a_topic_is_found_as_people_ask_for_it(table, typed, wanted):
    answer = await table.ann.run("rule", topic=typed)
    assert answer.private
    assert wanted in answer.text


async def test_suggestions_know_other_words_and_an_answer_can_be_shared(table):
    assert (await table.ann.suggest("rule", "topic", "initi"))[-1] == "Turn order"
    assert not (await table.ann.run("rule", topic="Defend", share=True)).private


async def test_every_topic_is_short_and_names_a_real_command(table):
    commands = {f"/{each.qualified_name}" for each in table.bot.tree.walk_commands()}
    assert {each.command for each in topics()} <= commands
    assert max(len(each.text) for each in topics()) < 1200
