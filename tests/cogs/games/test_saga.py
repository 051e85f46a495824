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
        (ann, "character import", {"file": ("k.toml", data.replace(b"edge = 2", b"edge = 3"))}, "5 of 5"),
        (ann, "character edit", {"powers": "Flight 8 Agility"}, "Flight 8 (Agility)"),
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


async def test_play_with_no_cards_shows_the_menu_and_plays_nothing(pier):
    await pier.ann.run("saga act", ability="Agility")
    assert "Name the cards" in await pier.ann.refused("saga play", say="Here goes.")
    menu = await pier.ann.run("saga play")
    assert (menu.private, sorted(menu.choices)) == (True, sorted(HAND))


async def test_an_npcs_attack_is_a_dodge_whose_damage_the_narrator_is_asked_for(pier):
    gm, ann = pier.gm, pier.ann
    advice = await gm.refused("saga attack", target="kes", as_="dredge")
    assert "/saga dodge attacker:Dredge as:Kestrel" in advice
    await gm.run("saga dodge", attacker="Dredge", as_="Kestrel")
    pier.forget()
    await ann.run("saga play", cards="8")
    assert pier.pinged == [gm]
    assert "Take 10 off the damage" in (await gm.run("waiting")).text
    await gm.run("saga damage", amount=3, as_="Kestrel")
    assert "Take 10 off" not in (await gm.run("waiting")).text


async def test_ability_codes_are_read_and_the_point_buy_cap_is_shown(pier):
    await pier.bo.run("saga character create", name="Relay", abilities="21D 6c 10B 7X")
    sheet = (await pier.bo.run("saga character show")).text
    assert "Strength 21 · Agility 6 · Intellect 10 · Willpower 7" in sheet
    assert "44 of 55\nStrength is above the cap of 20" in sheet


async def test_no_hand_shows_in_what_the_shared_table_tells_others(pier):
    await pier.gm.run("saga dodge", attacker="Dredge", as_="Kestrel")
    await pier.gm.run("saga damage", amount=3, as_="Kestrel")
    await pier.wait(hours=49)
    seen = [message.text for message in pier.messages()]
    for person in pier.gm, pier.bo:
        for command in "waiting", "recap", "issue export", "saga scene show":
            reply = await person.run(command)
            seen += [reply.text, *(data.decode() for data in reply.files.values())]
    assert any("Kestrel takes 3 damage" in text for text in seen)
    assert [card for card in HAND for text in seen if card in text] == []


async def test_a_hero_is_bought_and_acts_from_menus_alone_across_a_restart(pier):
    bo = pier.bo
    step = await bo.run("saga character create")
    for label in "Edge 3", "Choose the rest for me":
        await bo.press(step, label)
    await pier.restart()
    await bo.submit(await bo.press(step, "Write"), {"Name": "Relay"})
    joined = await bo.press(step, "Join the team")
    assert "Bought with 55 of 55" in joined.public_text
    assert "Relay's hand" in joined.text
    assert "Relay's hand" not in joined.public_text
    step = await bo.run("saga act", say="Clear the pier!")
    assert "Clear the pier!" in step.text
    await bo.run("saga act")  # other menus, opened meanwhile, leave these as they are
    for label in "Attack", "Dredge", "Agility", "That is all":
        await bo.press(step, label)
    attack = await bo.press(step, "Play it")
    assert "Clear the pier!" in attack.public_text
    assert "Relay attacks Dredge" in attack.public_text
    assert len(attack.choices) == 5
    assert not step.buttons


async def test_options_with_no_name_and_menus_with_no_hero_are_refused(pier):
    assert "Give a name as well" in await pier.bo.refused("saga character create", edge=2)
    assert "You have no hero here" in await pier.bo.refused("saga act")


async def test_the_magic_commands_reach_their_rules(table):
    await table.gm.run("campaign start", game="saga")
    await table.gm.run("saga setup", deck="Fifth Age")
    await table.gm.run("saga magic style", style="life")
    await table.ann.run("saga character create", name="Oda", abilities="Reason 8", hand=3, spell_points=9)
    await table.gm.run("saga character create", name="Well", npc=True, spell_points=20)
    await table.gm.run("saga magic give", to="Oda", amount=4, as_="Well")
    cast = await table.ann.run("saga magic cast", school="geo", cost=12)
    assert "Oda spends 12 spell points, and has 1" in cast.public_text
    assert len(cast.choices) == 3


async def test_the_narrator_sets_a_hand_in_private_and_can_undo_it(pier):
    gm, ann = pier.gm, pier.ann
    cards = ["1 of Strength", "9 of Agility", "9 of Willpower", "10 of Doom"]
    assert "Only the GM" in await ann.refused("saga narrator hand", hero="Kestrel", cards=", ".join(cards))
    assert "holds 4 cards" in await gm.refused("saga narrator hand", hero="Kestrel", cards=cards[0])
    reply = await gm.run("saga narrator hand", hero="Kestrel", cards=", ".join(cards))
    assert reply.private
    hand = (await ann.run("saga hand")).text
    assert [card for card in cards if card not in hand] == []
    told = "".join(each.text for each in (reply, *pier.messages(), await gm.run("saga deck")))
    assert "has chosen Kestrel's cards" in told
    assert "0 discarded" in told
    assert [card for card in (*cards, *HAND) if card in told] == []
    await gm.run("undo")
    hand = (await ann.run("saga hand")).text
    assert [card for card in HAND if card not in hand] == []


async def test_setting_the_narrators_card_does_not_tell_whether_a_hero_holds_it(pier):
    held = await pier.gm.run("saga narrator set", card="9 of Willpower")
    free = await pier.gm.run("saga narrator set", card="9 of Strength")
    assert held.text.replace("Willpower", "Strength").splitlines()[:-1] == free.text.splitlines()[:-1]
    hand = (await pier.ann.run("saga hand")).text
    assert (hand.count(" of "), "9 of Willpower" in hand) == (4, False)


async def test_skills_and_powers_are_read_as_people_write_them(pier):
    skills = "World-class Piloting, Law (master), Codes - world class, Sword master"
    made = await pier.bo.run("saga character create", name="Relay", skills=skills, powers="Flight - 8")
    assert "Piloting (world-class), Law (master-class), Codes (world-class) and Sword master" in made.text
    assert "Powers: Flight 8" in made.text
    assert "given twice" in await pier.bo.refused("saga character edit", skills="Law (master), Law")
