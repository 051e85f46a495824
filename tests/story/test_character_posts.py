"""Posts under a character's own name: in order, once, and never lost."""

import pytest

from tests.cogs.games.tables import lay, state_of
from tests.cogs.sentinel.tables import TRAITS, last, sheet_file
from tests.faults.moves import times_shown
from tests.story.kit import WEBHOOK_POSTS, post, posts


async def test_they_are_offered_when_a_campaign_starts_and_off_until_then(table):
    started = await table.gm.run("campaign start", game="masks")
    assert (await table.gm.run("say", text="Dusk.")).public_text.startswith("Dusk.")
    await table.gm.press(started, "Use character posts")
    assert "already on" in (await table.gm.press(started, "Use character posts")).text
    answer = await table.gm.run("say", text="Night.")
    await table.ann.run("say", text="I have no hero yet.")
    assert posts(table) == [("Narrator", "Night."), ("Ann", "I have no hero yet.")]
    assert answer.messages == []


async def test_a_roll_has_its_card_beneath_and_then_the_ping(fight):
    before = len(fight.messages())
    await fight.ann.run("roll attack", target="Tank", say="Surf's up.", next_="Moth", **TRAITS)
    words, card, notice = fight.messages()[before:]
    assert (words.speaker, words.text) == ("Tide", "Surf's up.")
    assert (card.speaker, card.text.splitlines()[0]) == (None, "Tide attacks Tank")
    assert "Surf" not in card.text
    assert [ping.message.id for ping in fight.pings] == [notice.id]


async def test_a_bare_roll_is_narrated_by_the_rollers_own_character(fight):
    for person in fight.ann, fight.gm:
        await person.run("roll pool", dice="d6 d6 d6", say="Luck!")
    assert posts(fight) == [("Tide", "Luck!"), ("Narrator", "Luck!")]


async def test_the_cards_buttons_work_and_then_come_off(fight):
    await fight.ann.run("roll defend", say="Brace!", **TRAITS)
    card = last(fight, "Tide defends")
    await fight.ann.press(card, "Moth")
    await fight.wait(minutes=2)
    assert (fight.pinged, card.buttons + card.choices) == ([fight.bo], [])


async def test_a_foe_speaks_and_anyone_can_find_out_who_wrote_it(fight):
    message = await post(fight, fight.gm, f"@everyone, and you, {fight.bo.mention}!", as_="Tank")
    assert (message.speaker, fight.pinged) == ("Tank", [])
    answer = await fight.bo.use("Who wrote this?", message)
    assert answer.private
    assert f"{fight.gm.mention} wrote this as Tank" in answer.text


async def test_threads_and_forum_posts_use_their_parents_webhook(fight):
    thread, forum_post = fight.new_thread("roof"), fight.new_thread("cellar", parent=fight.new_forum("forum"))
    await fight.gm.run("campaign link", channel=forum_post, channel_=fight.channel)
    for place in fight.channel, thread, forum_post:
        await fight.ann.run("say", text="Here.", channel=place)
        await fight.restart()
        assert posts(fight, place) == [("Tide", "Here.")]
    assert len(fight.env.backend.webhooks) == 2


async def test_a_long_post_is_split_at_paragraphs(fight):
    first, second = "one " * 400 + "one", "two " * 400 + "two"
    await fight.ann.run("say", text=f"*{first}\n\n{second}*")
    assert posts(fight) == [("Tide", f"*{first}*"), ("Tide", f"*{second}*")]


async def test_a_deleted_or_moved_webhook_is_made_again(fight):
    await fight.ann.run("say", text="One.")
    await fight.delete_webhooks()
    await fight.ann.run("say", text="Two.")
    elsewhere = fight.new_channel("elsewhere")
    [webhook] = fight.env.backend.webhooks.values()
    webhook.channel_id = elsewhere.id
    await fight.ann.run("say", text="Three.")
    assert [text for _, text in posts(fight)] == ["One.", "Two.", "Three."]
    assert posts(fight, elsewhere) == []


@pytest.mark.parametrize(
    ("cause", "why"),
    [("permission", "Manage Webhooks"), ("full", "no room"), ("name", "not allow"), ("refused", "refused")],
)
async def test_it_falls_back_to_a_card_and_says_why_once(fight, cause, why):
    name = "Lady Discord" if cause == "name" else "A docker"
    if cause == "permission":
        await fight.revoke("manage_webhooks")
    for number in range(15 if cause == "full" else 0):
        fight.env.backend.create_webhook(fight.channel.id, f"Other {number}", fight.admin.id)
    if cause == "refused":
        fight.fail(*WEBHOOK_POSTS, status=400, code=50035, times=None)
    for text in "First.", "Second.":
        await fight.ann.run("say", text=text, as_=name)
        assert (last(fight, text).embeds[0]["author"]["name"], times_shown(fight, text)) == (name, 1)
    assert (posts(fight), times_shown(fight, why)) == ([], 1)


async def test_where_the_bot_may_not_post_the_answer_is_the_card(fight):
    thread = fight.new_thread("aside", private=True, members=[fight.ann])
    assert "Psst." in (await fight.ann.run("say", text="Psst.", channel=thread)).public_text


@pytest.mark.parametrize("after_effect", [False, True])
async def test_posts_wait_out_a_fault_and_come_once_in_order(fight, after_effect):
    await fight.ann.run("say", text="Yes.")
    fight.fail(*WEBHOOK_POSTS, status=503, after_effect=after_effect)
    fight.fail("GET", "/channels/*/messages", status=503, times=None)
    assert "don't repeat it" in (await fight.ann.run("say", text="Yes.")).text
    await fight.bo.run("say", text="No.")
    fight.heal()
    await fight.restart(hours=3)
    assert posts(fight) == [("Tide", "Yes."), ("Tide", "Yes."), ("Moth", "No.")]


async def test_an_undo_marks_the_words_and_the_card(fight):
    await fight.ann.run("roll attack", target="Tank", say="Surf's up.", **TRAITS)
    words, card = last(fight, "Surf"), last(fight, "Tide attacks")
    await fight.gm.run("undo")
    assert ("Undone" in words.text, "Undone" in card.text, card.buttons + card.choices) == (True, True, [])
    assert words.text.endswith("Surf's up.")


async def test_a_gm_who_has_a_hero_can_still_narrate(fight):
    await fight.gm.run("hero import", file=sheet_file("Spark"))
    assert "Narrator" in await fight.gm.suggest("say", "as", "")
    await fight.gm.run("say", text="Rain falls.", as_="narrator")
    assert posts(fight) == [("Narrator", "Rain falls.")]
    page = (await fight.bo.run("issue export")).files["issue-1.html"].decode()
    assert '<p class="caption">Rain falls.</p>' in page


@pytest.mark.parametrize(
    ("game", "command", "options"),
    [
        ("saga", "draw", {}),
        ("masks", "roll", {"move": "Unleash"}),
        ("faserip", "roll", {"rank": "Good"}),
        ("smallville", "roll", {"dice": "d8 d6"}),
    ],
)
async def test_in_any_game_a_roll_that_names_nobody_is_ones_own_characters(table, game, command, options):
    await lay(table, game)
    await table.gm.run("campaign settings", turn_on="character posts")
    own = (await state_of(table)).persona_of(table.ann.id, table.channel.id).name
    for person in table.ann, table.gm:
        await person.run(f"{game} {command}", say="Luck!", **options)
    assert posts(table) == [(own, "Luck!"), ("Narrator", "Luck!")]
