import pytest

from longbox.demo.saga import faces_for

HAND = ("2 of Strength", "7 of Doom", "9 of Willpower", "8 of Intellect")


@pytest.fixture
async def pier(table):
    await table.gm.run("campaign start", game="saga")
    table.dice.load(*faces_for((*HAND, "5 of Intellect", "1 of Agility", "2 of Agility")))
    await table.ann.run("saga character create", name="Kestrel", abilities="10 10 6 6", edge=2)
    await table.gm.run("saga character create", name="Dredge", npc=True, abilities="9 6 3 3", health=20)
    await table.gm.run("saga scene start", name="Pier Four")
    return table


async def test_a_short_scene_with_a_restart_and_an_undo(pier):
    gm, ann = pier.gm, pier.ann
    attack = await ann.run("saga attack", target="dred", say="Off my pier.")
    assert "Strength 10 against difficulty 19" in attack.public_text
    assert sorted(attack.choices) == sorted(HAND)
    assert pier.pinged == []
    await pier.restart()
    assert "9 of Willpower" not in "".join(each.text for each in pier.messages())
    played = await ann.press(attack, "2 of Strength", "7 of Doom")
    assert "19 against 19: success" in played.public_text
    assert "Health 10 of 20" in played.public_text
    assert "2 of Agility" in played.text
    assert "2 of Agility" not in played.public_text
    assert "Nothing more waits" in (await ann.press(attack, "9 of Willpower")).text

    assert "only the GM can undo" in await ann.refused("undo")
    assert "The pile is shuffled" in (await gm.run("undo")).text
    hand = await ann.run("saga hand")
    assert hand.private
    assert sorted(hand.choices) == sorted(HAND)
    pier.dice.load(1, 1)
    again = await ann.press(hand, "2 of Strength", "7 of Doom")
    assert "2 of Agility" not in again.text
    [board] = (each for each in pier.messages() if each.pinned)
    assert "Doom bank: 7" in board.text
    assert "Dredge: Health 10 of 20" in board.text

    await gm.run("saga damage", amount=6, as_="Kestrel")
    await ann.press(await ann.run("saga hand"), "8 of Intellect")
    assert "Kestrel: 3 of 4 cards" in board.text
    await gm.run("saga scene end")
    assert not board.pinned


async def test_a_called_action_pings_its_player_whose_notice_opens_the_menu(pier):
    pier.forget()
    called = await pier.gm.run("saga dodge", attacker="Dredge", damage=14, as_="Kestrel")
    assert (called.choices, pier.pinged) == ([], [pier.ann])
    notice = pier.messages()[-1]
    assert "for Ann to play" in (await pier.bo.press(notice, "Take the turn")).text
    assert sorted((await pier.ann.press(notice, "Take the turn")).choices) == sorted(HAND)
    blind = await pier.gm.press(notice, "Take the turn")
    assert not any(card in blind.text for card in HAND)
    assert "plays the 9 of Willpower" in (await pier.gm.press(blind, "the highest card")).text


async def test_a_hand_is_suggested_to_its_player_alone(pier):
    assert await pier.ann.suggest("saga act", "cards", "2 of Strength, do") == ["2 of Strength, 7 of Doom"]
    assert await pier.gm.suggest("saga act", "cards", as_="Kestrel") == []
    assert await pier.ann.suggest("saga act", "against", "str", opponent="Dredge") == ["Strength"]
    assert "no hand" in await pier.gm.refused("saga hand")


async def test_the_other_commands_reach_their_rules(pier):
    gm, ann = pier.gm, pier.ann
    data = (await ann.run("saga character export")).files["kestrel.toml"]
    for person, command, options, expected in [
        (gm, "narrator exchange", {}, "5 of Intellect"),
        (ann, "act", {"ability": "Willpower", "cards": "7"}, "banks the 7 of Doom"),
        (ann, "act", {"ability": "Agility", "difficulty": "challenging"}, "difficulty 12"),
        (gm, "narrator doom", {"cards": "7"}, "the difficulty is 19"),
        (ann, "play", {"cards": "9"}, "19 against 19"),
        (ann, "damage", {"amount": 99}, "unconscious"),
        (gm, "heal", {"name": "Kestrel"}, "4 of 4"),
        (ann, "character edit", {"powers": "Flight 8 Agility"}, "Flight 8 (Agility)"),
        (ann, "character import", {"file": ("k.toml", data.replace(b"edge = 2", b"edge = 3"))}, "5 of 5"),
        (gm, "trap start", {"name": "The Winch", "hero": "Kestrel"}, "Flip the next card"),
        (ann, "trap escape", {"ability": "Agility"}, "needs a positive card"),
        (gm, "trap end", {}, "is stopped"),
        (gm, "narrator trump", {"ability": "Reason", "suit": "Moons"}, "suit of the same name"),
        (gm, "setup", {"deck": "Marvel"}, "96 cards"),
        (gm, "narrator end", {}, "Adventure 1 ends"),
        (ann, "deck", {}, "Doom bank: empty"),
    ]:
        assert expected in (await person.run(f"saga {command}", **options)).text


async def test_a_draw_and_an_aura_need_no_sheet_in_another_games_channel(table):
    table.dice.load(*faces_for(("4 of Agility", "6 of Doom")))
    drawn = await table.ann.run("saga draw", score=7, difficulty="daunting", trump="agility")
    assert "17 against 16: success" in drawn.text
    table.dice.load(82)
    assert "10 of Dragons" in (await table.ann.run("saga draw", deck="Fifth Age")).text
    table.dice.load(96)
    assert "Positive: yes." in (await table.ann.run("saga aura")).text
    assert "use /roll here" in await table.ann.refused("saga hand")


async def test_the_choice_of_deck_cannot_be_undone_from_under_its_sheets(table):
    await table.gm.run("campaign start", game="saga")
    await table.gm.run("saga setup", deck="Fifth Age")
    await table.ann.run("saga character create", name="Oda", hand=4)
    assert "Undo those first" in await table.gm.refused("undo", action="2")
