"""Exports and transcripts too long for one file. The upload limit is made small, to keep them quick."""

import io
import json
import random
import re
import zipfile

import pytest

from tests.campaigns.kit import exported, rows

LIMIT = 12_000


@pytest.fixture
async def posts(table, monkeypatch):
    chance = random.Random(1)
    texts = [f"Post{number} {chance.randbytes(1500).hex()}" for number in range(8)]
    await table.gm.run("campaign start", name="Harbour Lights")
    for text in texts:
        await table.gm.run("say", text=text)
    monkeypatch.setattr("tests.support.simulator.FILE_SIZE_LIMIT", LIMIT)
    return texts


def unzipped(files):
    inside = {}
    for name, data in files.items():
        assert len(data) <= LIMIT
        if name.endswith(".zip"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                inside |= {each: archive.read(each).decode() for each in archive.namelist()}
        else:
            inside[name] = data.decode()
    return inside


async def parts_of(person):
    return list((await person.run("campaign export")).files.items())


async def test_a_file_that_is_too_large_is_zipped(table, monkeypatch):
    await table.gm.run("campaign start", name="Harbour Lights")
    for _ in range(4):
        await table.gm.run("say", text="The tide comes in. " * 200)
    monkeypatch.setattr("tests.support.simulator.FILE_SIZE_LIMIT", LIMIT)
    file, there = await exported(table.gm), table.new_channel("new home")
    assert file[0] == "harbour-lights.zip"
    assert "5 actions of history" in (await table.gm.run("campaign import", file=file, channel=there)).text


async def test_parts_import_whole_in_any_order_and_a_repeat_does_no_harm(table, posts):
    first, *middle, last = await parts_of(table.gm)
    there, count = table.new_channel("new home"), len(middle) + 2
    assert first[0].startswith(f"harbour-lights-part-1-of-{count}.")
    for file in last, *middle, last:
        told = await table.gm.refused("campaign import", file=file, channel=there)
    assert "again within an hour with part 1 of the same export" in told
    assert table.messages(there) == []
    assert "9 actions of history" in (await table.gm.run("campaign import", file=first, channel=there)).text
    query = "SELECT number, user, at, events FROM journal WHERE channel = ? AND number < 10"
    assert rows(table.database, query, there.id) == rows(table.database, query, table.channel.id)


async def test_parts_are_not_mixed_between_exports_or_people_or_kept_for_long(table, posts):
    [first, *rest], [other_first, *_] = await parts_of(table.gm), await parts_of(table.gm)
    there = table.new_channel("new home")

    async def send(person, *files):
        return [await person.refused("campaign import", file=each, channel=there) for each in files][-1]

    await send(table.gm, *rest)
    assert "each of parts 2" in await send(table.bo, first)
    await table.wait(hours=2)
    assert "each of parts 2" in await send(table.gm, first)
    assert "each of parts 2" in await send(table.gm, *rest[:-1], other_first)


async def test_a_players_parts_are_each_a_file_to_read(table, posts):
    documents = map(json.loads, unzipped(dict(await parts_of(table.ann))).values())
    assert [each["events"][0]["text"] for part in documents for each in part["history"]][1:] == posts


async def test_a_long_issue_comes_in_volumes(table, posts, monkeypatch):
    monkeypatch.setattr("longbox_data.story.volumes.VOLUME", 7000)
    answer = await table.ann.run("issue export")
    assert len(answer.files) > 1
    assert "4 volumes" in answer.text
    pages = unzipped(answer.files)
    for suffix in ".md", ".html":
        whole = "".join(page for name, page in sorted(pages.items()) if name.endswith(suffix))
        assert re.findall(r"Post\d \w+", whole) == posts


async def test_a_state_that_no_import_could_read_is_refused_with_a_way_out(table, posts, monkeypatch):
    monkeypatch.setattr("longbox_data.transfer.export.LARGEST_HEAD", 100)
    assert "Remove some prepared scenes" in await table.gm.refused("campaign export")


async def test_a_part_of_another_export_is_named_and_costs_none_of_those_sent(table, posts):
    [*rest, last], [*_, stray] = await parts_of(table.gm), await parts_of(table.gm)
    there = table.new_channel("new home")
    for file in *rest, stray:
        told = await table.gm.refused("campaign import", file=file, channel=there)
    assert "from another export" in told
    assert "9 actions of history" in (await table.gm.run("campaign import", file=last, channel=there)).text


async def test_after_a_restart_the_parts_are_asked_for_again(table, posts):
    *rest, last = await parts_of(table.gm)
    there = table.new_channel("new home")
    for file in rest:
        assert "restarted" not in await table.gm.refused("campaign import", file=file, channel=there)
    await table.restart()
    assert "I have restarted" in await table.gm.refused("campaign import", file=last, channel=there)
    answers = [await table.gm.run("campaign import", file=file, channel=there) for file in rest]
    assert "9 actions of history" in answers[-1].text


async def test_parts_outlast_a_refusal_that_another_channel_would_mend(table, posts):
    await table.gm.run("campaign start", game="masks")
    for channel in table.channel, table.new_thread("Roof"):
        await table.gm.run("masks scene start", name=channel.name, channel=channel)
    parts, thread = await parts_of(table.gm), table.new_thread("new home", parent=table.new_channel("hall"))
    mover = table.person("Mover", create_public_threads=True)
    told = [await mover.refused("campaign import", file=each, channel=thread) for each in parts][-1]
    assert "needs 1 thread" in told
    assert "send just one" in told
    there = table.new_channel("new home")
    await table.grant("create_public_threads")
    assert "continues here" in (await mover.run("campaign import", file=parts[0], channel=there)).text


async def test_a_boosted_servers_export_can_be_uploaded_to_any_other(table, posts, monkeypatch):
    monkeypatch.setattr("tests.support.simulator.FILE_SIZE_LIMIT", 10 * LIMIT)
    monkeypatch.setattr("longbox_data.transfer.export_writer.UPLOADED_ANYWHERE", LIMIT)
    assert max(len(data) for _, data in await parts_of(table.gm)) <= LIMIT
    assert len(await parts_of(table.ann)) == 1


async def test_a_long_players_own_data_is_zipped_whole(table, posts, monkeypatch):
    monkeypatch.setattr("tests.support.simulator.FILE_SIZE_LIMIT", 2 * LIMIT)
    await table.gm.run("campaign start", channel=table.new_channel("second"))
    with zipfile.ZipFile(io.BytesIO((await table.gm.run("privacy")).files["my-data.zip"])) as archive:
        first, second = json.loads(archive.read("my-data.json"))["campaigns"]
    assert [each["events"][0]["text"] for each in first["actions"]][1:] == posts
    assert len(second["actions"]) == 1
