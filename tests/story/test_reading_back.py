"""The lead of /recap, and the transcript as a comic."""

import re

import pytest

from longbox_data.story.dialogue import speech_and_action
from longbox_data.story.markup_html import as_html
from tests.cogs.sentinel.tables import TRAITS
from tests.story.kit import picture


async def test_a_recap_leads_with_my_hero_and_what_waits_on_me(fight):
    await fight.ann.run("roll defend", next_="Tank", **TRAITS)
    await fight.gm.run("health", target="Tide", to=20)
    await fight.gm.run("roll attack", as_="Tank", target="Moth", say="Crunch.", next_="Moth")
    lead, story = (embed["description"] for embed in (await fight.bo.run("recap")).embeds)
    assert re.fullmatch(
        r"\*\*What changed for Moth\*\*\nTank attacks Moth: .*Moth takes.*\*\*Waiting on you\*\*\n▸ Moth.*",
        lead,
        re.S,
    )
    assert ("Tide" in lead, "Tide" in story, "Crunch." in story) == (False, True, True)


@pytest.mark.parametrize(
    ("post", "pieces"),
    [
        ("Mind the wires.", [(True, "Mind the wires.")]),
        ("*She lands.*\n\nMiss me?", [(False, "*She lands.*"), (True, "Miss me?")]),
        ('"Well," she says, “*go*.”', [(True, "Well,"), (False, "she says,"), (True, "*go*.")]),
        ('The so-called "hero" ran. "Wait!"', [(False, 'The so-called "hero" ran.'), (True, "Wait!")]),
        ('||He said "no."\n\nTwice.||', [(True, '||He said "no."\n\nTwice.||')]),
        ("*She lands.* Miss me? *grins*", [(False, "*She lands.*"), (True, "Miss me?"), (False, "*grins*")]),
        ("*Never* again. Go. *Now.* *Do it now!*", [(True, "*Never* again. Go. *Now.* *Do it now!*")]),
        ("It is *my* Tank.", [(True, "It is *my* Tank.")]),
        ("Tide dives.\n\nIt is cold!", [(False, "Tide dives."), (False, "It is cold!")]),
        ("Call me Tide, or don't.", [(True, "Call me Tide, or don't.")]),
        ('She lands. **"Miss me?"**', [(False, "She lands."), (True, "**Miss me?**")]),
        ('She lands. "Miss me"', [(False, "She lands."), (True, "Miss me")]),
        ('"Well", she says.', [(True, "Well,"), (False, "she says.")]),
        ("She lands. ‘Didn’t you miss me?’", [(False, "She lands."), (True, "Didn’t you miss me?")]),
        ("Get 'em, they're runnin'!", [(True, "Get 'em, they're runnin'!")]),
        ('"Heroes" is a big word.', [(True, '"Heroes" is a big word.')]),
        ('> "Go."\nShe goes.', [(True, "Go."), (False, "She goes.")]),
        ("She kicks the door in.", [(False, "She kicks the door in.")]),
        ("He has the key!", [(True, "He has the key!")]),
        ("On and on" + " and on" * 40, [(False, "On and on" + " and on" * 40)]),
    ],
)
def test_speech_is_told_from_action(post, pieces):
    assert speech_and_action(post, "Tide") == pieces


def test_a_speaker_is_known_by_part_of_their_name():
    assert speech_and_action("Tide dives.", "Captain Tide") == [(False, "Tide dives.")]
    assert speech_and_action("The door is open.", "The Tide") == [(True, "The door is open.")]


async def test_whoever_quotes_their_speech_writes_prose_when_they_do_not(fight):
    for text in '"Mine!"', "I kick the door in.", "Anyone home?":
        await fight.ann.run("say", text=text)
    await fight.bo.run("say", text="After you.")
    page = (await fight.bo.run("issue export")).files["issue-1.html"].decode()
    assert re.findall(r'<p class="(speech|action)">', page) == ["speech", "action", "speech", "speech"]


async def test_bookkeeping_is_one_fold_and_a_groups_roll_shows_every_result(fight):
    await fight.gm.run("foe add", name="Rats", kind="minion", die="d6", count=2)
    await fight.ann.run("turn next", to="Rats")
    fight.dice.load(4, 3)
    await fight.gm.run("roll attack", as_="Rats", target="all heroes")
    page = (await fight.bo.run("issue export")).files["issue-1.html"].decode()
    assert re.findall(r"<(\w+)>Between scenes", page) == ["summary"]
    assert "<b>4 damage, 3 damage</b></summary>" in page


@pytest.mark.parametrize(
    ("markdown", "page"),
    [
        ("***Both*** and `*code*`", "<strong><em>Both</em></strong> and <code>*code*</code>"),
        ("**<img src=x>** \\*", "<strong>&lt;img src=x&gt;</strong> *"),
        ("<@7> <@8> <:wave:12> <t:0:R>", "@Ann @someone :wave: 01 Jan 1970 00:00 UTC"),
        ("> Said\n-# small", '<span class="quoted">Said</span>\n<span class="small">small</span>'),
    ],
)
def test_markdown_as_html(markdown, page):
    assert as_html(markdown, {7: "Ann"}) == page


async def test_the_page_has_a_cover_chapters_portraits_and_folded_mechanics(fight):
    await fight.gm.run("foe add", name="Lurker", kind="villain", hidden=True)
    await fight.gm.run("portrait", file=picture("red"), as_="Lurker")
    await fight.ann.run("portrait", file=picture())
    await fight.gm.run("say", text="Rain falls.")
    await fight.ann.run("roll attack", target="Tank", say='She dives. "Mine!"', **TRAITS)
    await fight.bo.run("say", text="Hm.", as_='<b a="x">')
    page = (await fight.bo.run("issue export")).files["issue-1.html"].decode()
    cover, _, story = page.partition("</header>")
    assert "<b>Tide</b><small>Ann</small>" in cover
    assert (page.count("data:image/webp"), page.count('"face p0"')) == (1, 2)
    for part in (
        "<h2>Docks",
        '<p class="caption">Rain falls.</p>',
        '<p class="action">She dives.</p><p class="speech">Mine!</p>',
        '<details class="mechanics"><summary>Tide attacks Tank: <b>',
    ):
        assert part in story
    assert not re.search(r"Lurker|<b a|<script|src=|https?:", page)
