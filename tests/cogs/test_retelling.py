"""What a recap, a transcript and an undo say of earlier play."""

import re

import pytest

from longbox_cogs.ui.text import paginate
from longbox_rules.core.spoilers import without_spoilers
from tests.cogs.sentinel.tables import TRAITS, set_the_table


def hidden_in_every_embed(reply, secret):
    texts = [embed["description"] for part in reply.parts for embed in part.embeds]
    return any(secret in each for each in texts) and not any(
        secret in without_spoilers(each) for each in texts
    )


async def test_a_spoiler_stays_hidden_wherever_it_is_retold(table):
    await table.gm.run("say", text="Stray || bars")
    await table.bo.run("say", text="I *wave*. ||I have\nthe key.||")
    recap = await table.ann.run("recap")
    assert "I *wave*." in recap.raw
    assert hidden_in_every_embed(recap, "the key")
    page = (await table.ann.run("issue export")).files["issue-1.html"].decode()
    assert '<span class="spoiler" tabindex="0">I have\nthe key.</span>' in page
    assert "key" not in str(await table.ann.suggestions("undo", "action", ""))
    assert "key" not in await table.ann.refused("undo")
    assert "key" not in (await table.bo.run("undo")).text


@pytest.mark.parametrize("before", [0, 3, 17, 19, 40])
@pytest.mark.parametrize("secret", ["x" * 5, "x" * 17, "x" * 70, "xx " * 30 + "x"])
def test_a_spoiler_stays_hidden_across_pages(before, secret):
    pages = paginate([f"{'o' * before}||{secret}|| and on"], 20)
    assert max(map(len, pages)) <= 20
    assert "".join(pages).count("x") == secret.count("x")
    assert not any("x" in without_spoilers(page) for page in pages)


async def test_links_and_images_are_text_in_the_markdown_transcript(table):
    post = (
        r"**Look** [j](javascript:x) ![i](https://a.example/i.png) \[k\\](b) <https://a.example>" "\n[r]: c"
    )
    await table.bo.run("say", text=post, as_="www.a.example")
    text = (await table.ann.run("issue export")).files["issue-1.md"].decode()
    assert "**Look**" in text
    assert not re.search(r"[\[\]<]|://|www\.", re.sub(r"\\.", "", text))


async def test_a_transcript_has_its_title_and_no_hints_or_dialogs(table):
    await set_the_table(table)
    await table.gm.run("scene start", name="Aside", kind="social", channel=table.new_thread("side"))
    await table.gm.press(await table.gm.run("issue end", title="Low Water"), "anyway")
    for data in (await table.ann.run("issue export")).files.values():
        text = re.sub(r"</\w+>", "", data.decode())
        assert "issue 1: Low Water" in text
        assert not re.search(r"\s/[a-z]|still open", text)


async def test_a_recap_is_not_cut_short_by_coming_back_or_reacting(table):
    await set_the_table(table)
    await table.ann.run("roll defend", say="Brace!", next_="Tank", **TRAITS)
    await table.ann.run("away", until="3 days")
    await table.bo.run("say", text="Meanwhile.", channel=table.new_thread("side"))
    await table.gm.run("roll attack", as_="Tank", target="Tide", say="Clank.")
    await table.ann.run("away", until="back")
    await table.ann.run("react", ability="Spray", say="Splash!")
    recap = (await table.ann.run("recap")).text
    assert ("Brace!" in recap, "Meanwhile." in recap, "Clank." in recap) == (False, True, True)


async def test_a_post_elsewhere_does_not_hide_what_is_unread_here(table):
    await table.ann.run("say", text="First.")
    await table.bo.run("say", text="Unread.")
    await table.ann.run("say", text="Elsewhere.", channel=table.new_thread("side"))
    recap = (await table.ann.run("recap")).text
    assert ("First." in recap, "Unread." in recap, "Elsewhere." in recap) == (False, True, False)


async def test_a_recap_marks_what_was_played_by_default(table):
    await set_the_table(table)
    await table.ann.run("roll defend", **TRAITS)
    await table.wait(hours=25)
    recap = (await table.ann.run("recap")).text
    assert "Time ran out for Ann" in recap
    assert "by default" in recap


async def test_a_long_recap_goes_back_to_its_start(table):
    for number in range(6):
        await table.bo.run("say", text=f"Part {number}. " + "word " * 1000)
    end = await table.ann.run("recap")
    start = await table.ann.press(end, "Earlier")
    assert re.findall(r"Part (\d)", start.text + end.text) == list("012345")
    assert start.buttons == []


async def test_undoing_a_bonus_names_the_roll_that_used_it(table):
    await set_the_table(table)
    await table.gm.run("mod add", target="Tide", value=2, name="Charged", persistent=True)
    await table.ann.run("roll attack", target="Tank", bonuses="Charged", **TRAITS)
    undone = (await table.gm.run("undo", action="#6")).text
    assert "Still stands: #7, Tide attacks Tank" in undone
    assert "Everything" not in undone
