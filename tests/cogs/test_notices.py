"""What a turn notice says, under its card and away from it."""

import pytest

NEWS = "last acted"


@pytest.fixture
async def duel(table):
    """Ann's Ballast and Bo's Skiff have Determination, so each is asked before a check is rolled."""
    await table.gm.run("campaign start", game="faserip")
    await table.gm.run("faserip setup", edition="fudge")
    create, sheet = "faserip character create", {"abilities": "10 10 10 20 6 6 6", "stamina": 90}
    await table.ann.run(create, name="Ballast", determination=1, **sheet)
    await table.bo.run(create, name="Skiff", determination=1, **sheet)
    await table.gm.run(create, name="Rivet", npc=True, **sheet)
    await table.gm.run("faserip scene start", name="Dry dock")
    return table


async def stun_and_kill_ballast(table):
    attack = await table.gm.run("faserip fudge attack", as_="Rivet", target="Ballast", kind="Sharp melee")
    attack = await table.ann.press(attack, "Roll")
    await table.gm.run("faserip damage", as_="Ballast", amount=7)
    table.forget()
    return await table.gm.press(attack, "Massive")


async def fall_asleep(table, *people):
    quiet = f"{(table.now.hour - 1) % 24}:00-{(table.now.hour + 3) % 24}:00"
    for person in people:
        await person.run("notify", timezone="UTC", quiet=quiet)


async def test_a_notice_under_its_card_pings_and_has_a_button_but_repeats_no_line(duel):
    card = await stun_and_kill_ballast(duel)
    [ping] = duel.pings
    notice = ping.message
    assert ping.who == duel.ann
    assert "Ballast's Kill check" in card.text
    assert "check" not in notice.text
    assert not set(card.text.splitlines()) & set(notice.text.splitlines())
    assert notice.text.count(NEWS) == 1
    assert "83 of 90" in notice.text, "older news is still told"
    assert (notice.buttons, notice.choices) == (["Show me"], [])
    shown = await duel.ann.press(notice, "Show me")
    assert "Kill check" in shown.text
    assert shown.choices == card.choices != []


async def test_the_notices_button_leads_to_an_answer_after_a_restart(duel):
    await duel.gm.run("faserip fudge check", target="Ballast", effect="Stun", damage=10)
    notice = duel.messages()[-1]
    await duel.restart()
    shown = await duel.ann.press(notice, "Show me")
    assert "Ballast rolls" in (await duel.ann.press(shown, "Roll")).public_text


async def test_a_notice_held_until_morning_asks_in_full_and_gives_the_news_once(duel):
    await fall_asleep(duel, duel.ann)
    card = await stun_and_kill_ballast(duel)
    await duel.wait(hours=4)
    [ping] = duel.pings
    assert "Roll for Ballast's Stun check" in ping.message.text
    assert "Roll for Ballast's Kill check" in ping.message.text
    assert ping.message.choices == card.choices
    assert ping.message.text.count("Since you last acted") == 1
    assert ping.message.text.count("83 of 90") == 1


async def test_the_news_of_two_characters_says_whose_is_which(duel):
    await fall_asleep(duel, duel.ann, duel.bo)
    for name in "Ballast", "Skiff":
        await duel.gm.run("faserip fudge check", target=name, effect="Stun", damage=10)
    await duel.wait(hours=4)
    headings = [line for line in duel.messages()[-1].text.splitlines() if NEWS in line]
    assert headings == ["Since Ballast last acted", "Since Skiff last acted"]


async def test_the_gms_news_leaves_out_what_came_before_their_own_last_post(duel):
    await duel.gm.run("faserip damage", as_="Ballast", amount=7)
    await duel.ann.run("faserip damage", amount=1)
    duel.forget()
    await duel.ann.run("faserip fudge contest", rank="Great", against="Decent")
    [ping] = duel.pings
    assert "82 of 90" in ping.message.text
    assert "83 of 90" not in ping.message.text


async def test_whoever_is_asked_by_their_own_card_gets_no_notice_until_the_reminder(duel):
    await duel.gm.run("faserip fudge contest", as_="Rivet", rank="Great", against="Decent")
    assert sum("Name the level" in each.text for each in duel.messages()) == 1
    assert "Massive" in duel.messages()[-1].buttons
    duel.forget()
    await duel.wait(hours=25)
    [ping] = duel.pings
    assert "Name the level" in ping.message.text


async def test_a_stand_in_is_asked_in_full_since_the_card_above_asks_nothing(duel):
    await duel.gm.run("faserip fudge check", target="Ballast", effect="Stun", damage=10)
    duel.forget()
    await duel.ann.run("away", until="3 days", stand_in=duel.bo)
    [ping] = duel.pings
    assert "Roll for Ballast's Stun check" in ping.message.text
    assert ping.message.buttons == ["Roll", "Spend 1"]


async def test_a_dm_has_no_card_above_it_so_it_asks_in_full(duel):
    await duel.ann.run("notify", by="dm")
    await duel.gm.run("faserip fudge check", target="Ballast", effect="Stun", damage=10)
    [dm] = duel.dms(duel.ann)
    assert "Roll for Ballast's Stun check" in dm.text
