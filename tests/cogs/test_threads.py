"""Which campaign a thread plays in."""

import pytest

from tests.campaigns.kit import exported, state_in


async def test_a_channel_links_to_a_forum_post_or_a_thread_of_a_campaign(table):
    post = table.new_thread("saga", parent=table.new_forum("games"))
    await table.gm.run("campaign start", name="Posted", channel=post)
    await table.gm.run("campaign start", name="Parent")
    for there, name in (post, "Posted"), (table.new_thread("side"), "Parent"):
        reply = await table.gm.run("campaign link", channel_=there, channel=table.new_channel(name))
        assert f"now part of {name}" in reply.text


@pytest.mark.parametrize(
    ("command", "options"),
    [("say", {"text": "Dusk."}), ("foe add", {"name": "Lurker", "kind": "villain", "hidden": True})],
)
async def test_only_the_gm_gives_away_a_thread_with_play_or_prep(table, command, options):
    await table.gm.run("campaign start", name="Harbour")
    file, thread = await exported(table.gm), table.new_thread("side")
    await table.gm.run(command, channel=thread, **options)
    assert "Ask Gem" in await table.ann.refused("campaign start", channel=thread)
    assert "Ask Gem" in await table.ann.refused("campaign import", file=file, channel=thread)
    assert "Apart begins" in (await table.gm.run("campaign start", name="Apart", channel=thread)).text
    assert "campaign again" in (await table.gm.run("undo", channel=thread)).text
    assert "Harbour" in (await table.ann.run("campaign settings", channel=thread)).text


async def test_the_gm_takes_back_a_thread_in_which_nothing_was_made(table):
    await table.gm.run("campaign start", name="Harbour")
    thread = table.new_thread("side")
    await table.ann.run("campaign start", name="Mine", channel=thread)
    assert "Only its GM" in await table.bo.refused("campaign link", channel_=table.channel, channel=thread)
    assert (
        "Harbour again" in (await table.gm.run("campaign link", channel_=table.channel, channel=thread)).text
    )
    assert "Mine again" not in (await table.gm.run("campaign settings", channel=thread)).text
    assert "Mine has no channel" in (await table.ann.run("campaign link")).text


async def test_a_thread_with_its_own_heroes_is_handed_back_only_by_its_gm_and_they_are_kept(table):
    await table.gm.run("campaign start", name="Harbour")
    thread, there = table.new_thread("side"), table.new_channel("there")
    await table.ann.run("campaign start", name="Mine", channel=thread)
    await table.bo.run("hero create", name="Moth", channel=thread)
    assert "Only its GM" in await table.gm.refused("campaign link", channel_=table.channel, channel=thread)
    await table.ann.run("campaign link", channel_=table.channel, channel=thread)
    await table.ann.press(await table.ann.run("campaign link", channel=there), "Continue it here")
    assert [each.name for each in (await state_in(table, there)).personas()] == ["Moth"]
