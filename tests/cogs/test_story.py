"""/say, /recap and the transcript."""

import pytest

from tests.cogs.sentinel.tables import TRAITS, set_the_table, sheet_file

PORTRAIT = "https://pictures.example/tide.png"


@pytest.fixture
async def fight(table):
    await set_the_table(table)
    return table


async def test_say_posts_as_the_hero_and_shows_the_author(table):
    await table.ann.run("hero import", file=sheet_file("Tide", portrait=PORTRAIT))
    [embed] = (await table.ann.run("say", text="Evening, *all*.")).embeds
    assert (embed["author"]["name"], embed["author"]["icon_url"]) == ("Tide", PORTRAIT)
    assert (embed["description"], embed["footer"]["text"]) == ("Evening, *all*.", "#2 · Ann")


async def test_anyone_voices_a_bystander_but_not_anothers_character(fight):
    assert (await fight.bo.run("say", text="Oi!", as_="A docker")).embeds[0]["author"]["name"] == "A docker"
    assert "Only Ann" in await fight.bo.refused("say", text="I give up.", as_="tide")
    assert "Did you mean Moth?" in await fight.bo.refused("say", text="Hm.", as_="Motth")
    await fight.gm.run("foe add", name="Lurker", kind="villain", hidden=True)
    assert "can't see Lurker" in await fight.gm.refused("say", text="Soon.", as_="Lurker")


async def test_a_long_post_is_written_in_a_form_and_arrives_whole(fight):
    post = await fight.ann.submit(
        await fight.ann.run("say"), {"Your post": "one " * 1000, "More": "two " * 1000}
    )
    assert (post.public_text.count("one"), post.public_text.count("two")) == (1000, 1000)


async def test_recap_starts_after_my_last_post_or_with_the_scene(fight):
    await fight.ann.run("roll defend", say="Brace!", next_="Moth", **TRAITS)
    await fight.bo.run("say", text="A slip of the pen.")
    await fight.bo.run("undo")
    await fight.bo.run("roll attack", target="Tank", say="Lights out.", **TRAITS)
    recap = await fight.ann.run("recap")
    assert recap.private
    assert "Moth: Lights out.\nMoth attacks Tank" in recap.text
    assert "Brace!" not in recap.text
    assert "slip" not in recap.text
    assert "Brace!" in (await fight.ann.run("recap", since="the scene began")).text


async def test_a_long_recap_says_that_it_is_only_the_end(fight):
    for number in range(6):
        await fight.bo.run("say", text=f"Part {number}. " + "word " * 1000)
    recap = (await fight.ann.run("recap")).text
    assert "only the end" in recap
    assert "Part 5." in recap


async def test_an_issue_exports_as_markdown_and_one_html_page(fight):
    fight.dice.load(8, 5, 2, 9)
    await fight.ann.run("roll attack", target="Tank", say="**Down!** <script>alert(1)</script>", **TRAITS)
    await fight.gm.run("issue end", title="Low Water")
    files = {name: data.decode() for name, data in (await fight.bo.run("issue export")).files.items()}
    assert list(files) == ["issue-1.md", "issue-1.html"]
    for text in files.values():
        assert "Water d12: 8 Max" in text
        assert "<script" not in text
    assert "## Docks" in files["issue-1.md"]
    assert "<strong>Down!</strong>" in files["issue-1.html"]
    assert "http" not in files["issue-1.html"]
    assert "from 1 to 2" in await fight.bo.refused("issue export", number=3)


@pytest.mark.parametrize(
    ("game", "word"),
    [("smallville", "episode"), ("masks", "session"), ("saga", "adventure"), ("faserip", "issue")],
)
async def test_a_transcript_is_named_in_the_games_own_word(table, game, word):
    await table.gm.run("campaign start", name="Harbour", game=game)
    export = await table.ann.run("issue export")
    assert f"Harbour, {word} 1" in export.text
    assert list(export.files) == [f"{word}-1.md", f"{word}-1.html"]
    assert all(f"Harbour, {word} 1" in data.decode() for data in export.files.values())
    assert f"The {word}'s number" in await table.ann.refused("issue export", number=2)


async def test_the_latest_transcript_is_the_last_session_until_someone_rolls_in_the_next(table):
    await table.gm.run("campaign start", game="masks")
    for step in "begin", "end", "begin":
        await table.gm.run(f"masks session {step}")
    assert "session-1.md" in (await table.ann.run("issue export")).files
    await table.ann.run("masks roll", move="unleash")
    assert "session-2.md" in (await table.ann.run("issue export")).files
