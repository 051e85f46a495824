"""/portrait"""

import io
import json

import pytest
from PIL import Image

from longbox_data.story.portraits import as_portrait
from longbox_rules.core.refusal import Refusal
from tests.cogs.sentinel.tables import last, sheet_file
from tests.faults.moves import query, times_shown
from tests.story.kit import picture, post


def shown_colour(table, message):
    data = table.env.backend.cdn.get(message.portrait)
    red, _, blue = Image.open(io.BytesIO(data)).convert("RGB").getpixel((9, 9))
    return "red" if red > blue else "blue"


async def test_an_upload_is_on_every_post_even_after_its_message_is_deleted(fight):
    assert (await fight.ann.run("portrait", file=picture("red"))).private
    first, second = await post(fight, fight.ann, "One."), await post(fight, fight.ann, "Two.")
    assert (shown_colour(fight, first), second.portrait) == ("red", first.portrait)
    assert times_shown(fight, "The portrait of Tide") == 1
    await fight.delete(last(fight, "The portrait of Tide"))
    third = await post(fight, fight.ann, "Three.")
    assert (shown_colour(fight, third), third.portrait == first.portrait) == ("red", False)
    await fight.ann.run("portrait", file=picture("blue", kind="JPEG"))
    assert shown_colour(fight, await post(fight, fight.ann, "Four.")) == "blue"
    await fight.ann.press(await fight.ann.run("portrait"), "Remove it")
    assert (await post(fight, fight.ann, "Five.")).portrait is None


async def test_a_portrait_follows_a_rename(table):
    await table.gm.press(await table.gm.run("campaign start", game="masks"), "Use character posts")
    await table.ann.run("masks character create", name="Tide")
    await table.ann.run("portrait", file=picture("red"))
    await post(table, table.ann, "Before.")
    await table.ann.run("masks character edit", rename="Riptide")
    message = await post(table, table.ann, "After.")
    assert (message.speaker, shown_colour(table, message)) == ("Riptide", "red")


async def test_whose_portrait_one_may_set(fight):
    await fight.gm.run("foe add", name="Lurker", kind="villain", hidden=True)
    shown = len(fight.messages())
    for name in "Lurker", "A docker", None:
        assert "The portrait of" in (await fight.gm.run("portrait", file=picture(), as_=name)).text
    assert len(fight.messages()) == shown
    assert (await post(fight, fight.gm, "Dusk.")).portrait
    for name, why in ("Tide", "Only Ann"), ("A docker", "Someone else"), ("narrator", "Only the GM"):
        assert why in await fight.bo.refused("portrait", file=picture(), as_=name)


async def test_without_attach_files_the_post_still_goes(fight):
    await fight.ann.run("portrait", file=picture())
    await fight.revoke("attach_files")
    message = await post(fight, fight.ann, "Here.")
    assert (message.speaker, message.portrait) == ("Tide", None)


async def test_portraits_move_with_an_export_and_go_with_an_erasure(fight):
    await fight.ann.run("portrait", file=picture("red"))
    file = (await fight.gm.run("campaign export")).files.popitem()
    new = fight.new_channel("new")
    await fight.gm.run("campaign import", file=file, channel=new)
    assert shown_colour(fight, await post(fight, fight.ann, "Moved.", channel=new)) == "red"
    answer = await fight.ann.run("privacy")
    campaigns = json.loads(answer.files.popitem()[1])["campaigns"]
    assert [each["name"] for campaign in campaigns for each in campaign["portraits"]] == ["Tide", "Tide"]
    await fight.ann.press(await fight.ann.press(answer, "Erase my data"), "Erase it for good")
    assert query(fight, "SELECT * FROM portraits") == []


@pytest.mark.parametrize(
    ("data", "why"),
    [(b"", "can't read"), (b"<svg/>", "can't read"), (picture()[1][:200], "can't read")],
    ids=["empty", "svg", "cut short"],
)
def test_what_is_no_picture_is_refused(data, why):
    with pytest.raises(Refusal, match=why):
        as_portrait(data)


def test_a_huge_picture_is_refused_before_it_is_decoded():
    data = io.BytesIO()
    Image.new("1", (5000, 5000)).save(data, "PNG")
    with pytest.raises(Refusal, match="megapixels"):
        as_portrait(data.getvalue()[:100])


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    photo, exif, data = Image.new("RGB", (64, 64), "blue"), Image.Exif(), io.BytesIO()
    photo.paste("red", (0, 0, 32, 64))
    exif[0x0112], exif[0x013B] = 6, "A. Photographer"  # the orientation, and the artist
    photo.save(data, "JPEG", exif=exif)
    portrait = as_portrait(data.getvalue())
    assert Image.open(io.BytesIO(portrait)).getpixel((240, 10))[0] > 200
    assert b"Photographer" not in portrait


async def test_whoever_misses_a_linked_portrait_is_told_to_upload_it(table):
    await table.ann.run("hero import", file=sheet_file("Tide", portrait="https://a.example/tide.png"))
    assert "can't show the link" in await table.ann.refused("portrait")
    assert "/portrait" in (await table.ann.run("issue export")).text
    await table.ann.run("portrait", file=picture())
    assert "/portrait" not in (await table.ann.run("issue export")).text
