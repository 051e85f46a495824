"""Edit post."""

import pytest

from tests.cogs.sentinel.tables import TRAITS, last
from tests.story.kit import edit, post, posts, story


@pytest.fixture(params=["character posts", "cards"])
async def either(request, fight):
    if request.param == "cards":
        await fight.gm.run("campaign settings", turn_off="character posts")
    return fight


async def test_a_typo_is_corrected_everywhere_and_the_dice_stay(either):
    await either.ann.run("roll attack", target="Tank", say="Teh tide turns.", **TRAITS)
    words, card = last(either, "Teh"), last(either, "Tide attacks")
    before, controls = card.text, card.buttons + card.choices
    form = await either.ann.use("Edit post", card)
    assert form.form == {"The post": "Teh tide turns."}
    await either.restart()
    await either.ann.submit(form, {"The post": "The tide turns."})
    assert "The tide turns." in words.text
    assert (card.text, card.buttons + card.choices) == (before.replace("Teh", "The"), controls)
    for retold in (await either.bo.run("recap")).text, await story(either):
        assert ("The tide turns." in retold, "Teh" in retold) == (True, False)


async def test_only_the_writer_or_a_gm_may_and_a_gms_edit_shows(either):
    message = await post(either, either.ann, "Mine.")
    assert "Only its writer" in (await either.bo.use("Edit post", message)).text
    await edit(either.gm, message, "Ours.")
    assert "edited by the gm" in message.text.lower()
    assert "A GM has edited it" in (await either.bo.use("Who wrote this?", message)).text
    for transcript in (await either.bo.run("issue export")).files.values():
        assert b"Edited by the GM" in transcript


async def test_a_withdrawn_post_leaves_the_channel_and_the_story(either):
    message = await post(either, either.ann, "Regrettable.")
    await either.ann.run("roll attack", target="Tank", say="Also regrettable.", **TRAITS)
    for each in last(either, "Also"), message:
        assert "egrettable" in (await edit(either.ann, each, " ")).text
    export = (await either.gm.run("campaign export")).files.popitem()[1].decode()
    channel = " ".join(each.text for each in either.messages())
    for text in channel, (await either.bo.run("recap")).text, await story(either), export:
        assert ("egrettable" in text, "attacks Tank" in text) == (False, True)


async def test_a_stale_form_changes_nothing_and_hands_the_words_back(either):
    message = await post(either, either.ann, "One.")
    form = await either.ann.use("Edit post", message)
    await edit(either.gm, message, "Two.")
    assert "Three." in (await either.ann.submit(form, {"The post": "Three."})).text
    assert "Two." in message.text


async def test_a_long_post_is_kept_exactly_and_can_shrink(either):
    before = len(either.messages())
    await either.ann.submit(await either.ann.run("say"), {"Your post": "one " * 999, "More": "two " * 999})
    first = either.messages()[before]
    form = await either.ann.use("Edit post", first)
    assert (await either.ann.submit(form, {})).text == "Nothing changed."
    form = await either.ann.use("Edit post", first)
    await either.ann.submit(form, dict.fromkeys(form.form, "") | {"The post": "Brief."})
    assert ["Brief." in each.text for each in either.messages()[before:]] == [True]


async def test_a_post_can_outgrow_its_message(either):
    message = await post(either, either.ann, "Short.")
    await edit(either.ann, message, "long " * 790)
    assert message.text.count("long") == 790


async def test_dice_and_other_messages_cannot_be_edited(either):
    roll = await either.ann.run("roll attack", target="Tank", **TRAITS)
    assert "dice can't be edited" in (await either.ann.use("Edit post", roll)).text
    assert "not a post" in (await either.ann.use("Edit post", await either.ann.say("Hello"))).text


async def test_a_queued_post_is_its_writers_and_not_the_acting_players(either):
    await either.bo.run("turn queue", action="attack", target="Tank", say="Me next.", **TRAITS)
    await either.ann.run("roll defend", say="Brace!", next_="Moth", **TRAITS)
    message = last(either, "Me next.")
    assert (await either.bo.use("Edit post", message)).form == {"The post": "Me next."}
    assert (await either.ann.use("Edit post", message)).form in (None, {"The post": "Brace!"})
    assert (
        f"{either.bo.mention} wrote this as Moth" in (await either.ann.use("Who wrote this?", message)).text
    )


async def test_a_post_in_a_thread_is_edited_there(fight):
    thread = fight.new_thread("roof")
    await edit(fight.ann, await post(fight, fight.ann, "Up hree.", channel=thread), "Up here.")
    assert posts(fight, thread) == [("Tide", "Up here.")]


async def test_a_post_whose_webhook_has_gone_is_corrected_beneath(fight):
    message = await post(fight, fight.ann, "Teh end.")
    await fight.delete_webhooks()
    await edit(fight.ann, message, "The end.")
    assert "It now reads:\nTide\nThe end." in fight.messages()[-1].text


@pytest.mark.parametrize(
    ("leaver", "stays", "goes"), [("ann", "Me next.", "Brace!"), ("bo", "Brace!", "Me next.")]
)
async def test_an_erasure_takes_only_its_own_post_from_a_shared_action(fight, leaver, stays, goes):
    await fight.bo.run("turn queue", action="attack", target="Tank", say="Me next.", **TRAITS)
    await fight.ann.run("roll defend", say="Brace!", next_="Moth", **TRAITS)
    person = getattr(fight, leaver)
    await person.press(await person.press(await person.run("privacy"), "Erase my data"), "Erase it for good")
    text = await story(fight)
    assert (stays in text, goes in text) == (True, False)
    await edit(fight.gm, last(fight, stays), "Still editable.")
    assert last(fight, "Still editable.").speaker


async def test_editing_an_undone_post_does_not_bring_it_back(fight):
    message = await post(fight, fight.ann, "Hasty.")
    await fight.ann.run("undo")
    assert "stays undone" in (await edit(fight.ann, message, "Measured.")).text
    assert "Measured." not in await story(fight)


async def test_an_undo_keeps_no_copy_of_a_post_that_is_then_withdrawn(fight):
    message = await post(fight, fight.ann, "Regrettable.")
    assert "Undone: a post by Ann" in (await fight.gm.run("undo")).text
    await edit(fight.ann, message, "")
    assert b"Regrettable" not in (await fight.gm.run("campaign export")).files.popitem()[1]
