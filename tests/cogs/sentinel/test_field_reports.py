"""Inputs that have broken other dice and play-by-post bots."""

import pytest

from tests.cogs.sentinel.tables import TRAITS, board, character, health, last, mods, set_the_table, stored

NASTY = ["@everyone", "<@&1>", "a`b", "||x", "[x](https://a.example)", "# big", "**bold"]


@pytest.mark.parametrize("text", NASTY)
async def test_names_stay_text_and_ping_nobody(table, text):
    await table.ann.run("hero create", name=text)
    await table.gm.run("scene start", name=text, first=text)
    notice = table.messages()[-1]
    card = await table.ann.run("roll boost", dice="3d6", name=text, say=f"{text} {table.bo.mention}")
    assert table.pinged == [table.ann]
    mechanics = card.embeds[1]["description"]
    assert text not in mechanics or text == "# big"
    assert f"{text} has {text} +" in card.text
    assert "@everyone" not in notice.raw


async def test_narration_keeps_its_markdown_in_an_embed_of_its_own(table):
    card = await table.ann.run("roll pool", dice="3d6", say="**Now!** ||unclosed")
    assert card.embeds[0]["description"] == "**Now!** ||unclosed"


async def test_too_many_dice_are_refused_with_the_limit(table):
    assert "100 dice" in await table.ann.refused("roll die", dice="9999999d999999999")
    assert table.dice.drawn == []


async def test_a_long_result_is_split_and_nothing_is_cut(table):
    await table.gm.run(
        "foe add", name="Swarm of Unusually Long-Named Wasps", kind="minion", die="d8", count=200
    )
    card = await table.gm.run(
        "roll attack", as_="Ann", dice="3d12", modifier=3, target="all foes", say="x " * 2900
    )
    assert len(card.parts) > 1
    assert all(f"Wasps#{number} " in card.text for number in range(1, 201))
    assert card.text.count("x") >= 2900


@pytest.mark.parametrize(
    ("typed", "sizes", "total"),
    [
        ("D10 D8 D6", [10, 8, 6], 4),
        ("d10,d8,d6", [10, 8, 6], 4),
        ("d10+d8+d6", [10, 8, 6], 4),
        ("10 8 6", [10, 8, 6], 4),
        ("2d8 d6", [8, 8, 6], 4),
        ("1d10 1d8 1d6 + 2", [10, 8, 6], 6),
        (" d10  d8 d6 −1 ", [10, 8, 6], 3),
    ],
)
async def test_dice_are_read_as_meant(table, typed, sizes, total):
    table.dice.load(3, 4, 5)
    assert f"Total {total} " in (await table.ann.run("roll pool", dice=typed)).text
    assert table.dice.drawn == sizes


@pytest.mark.parametrize(
    ("typed", "cause"), [("d10 d8", "three dice"), ("d7 d8 d8", "no d7"), ("d10 d8 d6 dodge", "dodge")]
)
async def test_other_dice_are_never_rolled_instead(table, typed, cause):
    assert cause in await table.ann.refused("roll attack", dice=typed)
    assert table.dice.drawn == []


async def test_each_channel_uses_its_own_campaigns_hero(table):
    other = table.new_channel("other")
    await table.ann.run("hero create", name="Tide")
    await table.ann.run("hero create", name="Ember", channel=other)
    await table.ann.run("mod add", target="Tide", value=-2, name="Soaked")
    there = await table.ann.run("roll attack", dice="3d6", channel=other)
    assert "Ember attacks" in there.text
    assert "Soaked" not in there.text + (await table.ann.run("mod list", channel=other)).text
    assert "Tide attacks" in (await table.ann.run("roll attack", dice="3d6")).text


async def test_the_gm_acts_for_or_skips_a_vanished_player_visibly(fight):
    assert "Gem acts for Ann" in (await fight.gm.run("roll defend", as_="Tide", next_="Moth", **TRAITS)).text
    assert "Moth's turn is skipped" in (await fight.gm.run("turn skip")).public_text


async def test_manage_server_appoints_a_new_gm(fight):
    assert "Only the GM" in await fight.bo.refused("campaign gm", user=fight.bo)
    await fight.admin.run("campaign gm", user=fight.bo, change="hand over")
    assert not (await fight.bo.run("scene advance")).private
    assert "Only the GM" in await fight.gm.refused("scene advance")


async def test_last_turns_buttons_change_nothing(fight):
    notice = last(fight, "Tide's turn")
    card = await fight.ann.run("roll defend", **TRAITS)
    await fight.ann.press(card, "Moth")
    before = await stored(fight)
    for old in (await fight.ann.press(card, "Tank"), await fight.ann.press(notice, "Take the turn")):
        assert old.private
        assert "has passed" in old.text
    assert await stored(fight) is before


async def test_a_button_resolves_once_and_the_other_presser_is_told(fight):
    card = await fight.ann.run("roll defend", **TRAITS)
    assert not (await fight.gm.press(card, "Moth")).private
    assert "already been made" in (await fight.ann.press(card, "Moth")).text


async def test_an_old_button_works_after_a_restart(fight):
    card = await fight.ann.run("roll defend", **TRAITS)
    await fight.restart()
    assert "Moth's turn" in (await fight.ann.press(card, "Moth")).public_text


async def test_a_defend_on_an_ally_ends_at_the_defenders_turn(fight):
    await fight.ann.run("roll defend", target="Moth", next_="Moth", **TRAITS)
    await fight.bo.run("turn next", to="Bots")
    assert "Moth: Defend" in await board(fight)
    await fight.gm.run("turn next", to="Tide")
    assert "Defend" not in await board(fight)


async def test_undo_restores_everything_and_marks_the_old_card(fight):
    await fight.gm.run("mod add", target="Tide", value=-1)
    before = await board(fight)
    fight.dice.load(8, 8, 8)
    card = await fight.ann.run("roll attack", target="Moth", next_="Bots", **TRAITS)
    assert await health(fight, "Moth") == 23
    assert not (await fight.gm.run("undo")).private
    assert await board(fight) == before
    assert "Undone" in card.text
    assert card.buttons == []


async def test_a_player_cannot_end_someone_elses_turn(fight):
    assert "It is Tide's turn" in await fight.bo.refused("turn next", to="Moth")


async def test_the_order_goes_on_when_whoever_is_up_goes(fight):
    await fight.ann.run("turn next", to="Tank")
    removed = await fight.gm.run("foe remove", name="Tank")
    await fight.gm.press(removed, "Bots")
    fight.dice.load(8, 8, 8, 1, 1, 1)
    defeated = await fight.bo.run("roll attack", target="all Bots", **TRAITS)
    assert defeated.buttons == ["Moth", "Scene tracker"]


@pytest.mark.parametrize(
    ("permission", "name"),
    [("pin_messages", "Pin Messages"), ("send_messages_in_threads", "Send Messages in Threads")],
)
async def test_a_missing_permission_is_named_once(table, permission, name):
    thread = table.new_thread("chase")
    await table.revoke(permission)
    started = await set_the_table(table, channel=thread)
    later = await table.ann.run("roll defend", next_="Moth", channel=thread, **TRAITS)
    assert name in started.text
    assert name not in later.text
    assert "Moth's turn" in later.public_text


async def test_a_reminder_and_the_board_reach_an_archived_thread(table):
    thread = table.new_thread("chase")
    await set_the_table(table, channel=thread)
    await table.gm.run("campaign settings", pace="1 week", auto_pass=True)
    await table.archive(thread)
    table.forget()
    await table.wait(days=7, minutes=1)
    assert table.pinged == [table.ann]
    await table.wait(days=6)
    await table.archive(thread)
    await table.wait(days=2)
    [pinned] = [each for each in table.messages(thread) if each.pinned]
    assert "Tide: Defend" in pinned.text


async def test_an_autocompletes_label_is_accepted(fight):
    [power, *_] = await fight.ann.suggestions("roll attack", "power")
    [target, *_] = await fight.ann.suggestions("roll attack", "target")
    [ability] = await fight.ann.suggestions("roll ability", "ability")
    assert (power, target) == ("Water · d12", "Bots · one d8 of 3")
    assert "Water d12" in (await fight.ann.run("roll attack", power=power, target=target)).public_text
    assert "Undertow" in (await fight.ann.run("roll ability", ability=ability, target="Tank")).public_text


async def test_the_best_25_targets_are_offered_and_any_can_be_typed(fight):
    await fight.gm.run("foe add", name="Wasps", kind="minion", die="d6", count=40)
    assert len(await fight.ann.suggest("roll attack", "target")) == 25
    assert await fight.ann.suggest("roll attack", "target", "Tank, wasps#40") == ["Tank, Wasps#40"]
    assert "Wasps#40" in (await fight.ann.run("roll attack", target="wasps #40", **TRAITS)).public_text


async def test_a_misspelt_target_gets_the_near_match(fight):
    before = await stored(fight)
    assert "Did you mean Tank?" in await fight.ann.refused("roll attack", target="Tnak", **TRAITS)
    assert "Did you mean Bots?" in await fight.ann.refused("roll attack", target="Botts", **TRAITS)
    assert await stored(fight) is before


async def test_a_hidden_foe_shows_to_no_player(fight):
    gm, ann = fight.gm, fight.ann
    await gm.run("foe add", name="Lurker", kind="lieutenant", die="d10", hidden=True)
    await gm.run("mod add", target="Lurker", value=2)
    await gm.run("roll attack", as_="Lurker", target="Tide")
    await gm.run("roll attack", as_="Tank", target="everyone")
    await gm.run("undo")
    seen = [each.text for each in fight.messages()]
    for command in ("scene show", "foe list", "mod list", "recap", "waiting", "twist list"):
        seen.append((await ann.run(command)).text)
    for command, option in [
        ("roll attack", "target"),
        ("roll attack", "next_"),
        ("undo", "action"),
        ("say", "as_"),
        ("foe show", "name"),
    ]:
        seen += await ann.suggestions(command, option, "")
    seen.append(await ann.refused("foe show", name="Lurke"))
    seen.append(await ann.refused("mod remove", target="Lurk"))
    seen.append(await ann.refused("turn next", to="Lurk"))
    seen += [each.decode() for each in (await gm.run("issue export")).files.values()]
    assert "Lurker" not in "\n".join(seen)
    assert "Lurker (hidden)" in await board(fight)
    assert "Lurker" in (await gm.run("foe reveal", name="Lurker")).public_text


async def test_a_game_idle_for_months_loses_nothing(fight):
    await fight.gm.run("mod add", target="Tide", value=2)
    notice = last(fight, "Tide's turn")
    await fight.restart(days=200)
    await fight.wait(days=3)
    assert (await mods(fight, "Tide"), (await character(fight, "Bots"))["dice"]) == ([2], [8, 8, 8])
    assert "Basic Attack" in (await fight.ann.press(notice, "Take the turn")).choices


async def test_slips_that_can_mean_only_one_thing_are_taken_as_meant(fight):
    card = await fight.ann.run(
        "roll hinder", power="banter", quality="water", target="all the bots, the tank"
    )
    assert "Tide hinders Bots x3 and Tank\nWater d12" in card.text
    assert "Bots#2; or that many, Bots x2" in await fight.ann.refused("roll attack", target="bots 2")
