async def test_whoever_starts_a_campaign_becomes_its_gm_in_public(table):
    reply = await table.gm.run("campaign start", name="Harbour Lights")
    assert not reply.private
    assert "Harbour Lights begins" in reply.text
    assert "is now the GM" in reply.text
    assert "Only the GM" in await table.ann.refused("campaign start", name="Mine now")


async def test_manage_server_can_appoint_a_gm_when_the_old_one_is_gone(table):
    await table.gm.run("campaign start")
    assert "Manage Server" in await table.ann.refused("campaign gm", user=table.ann)
    await table.admin.run("campaign gm", user=table.ann, change="hand over")
    await table.restart()
    assert "Only the GM" in await table.gm.refused("campaign gm", user=table.gm)
    assert "only the GM can undo" in await table.gm.refused("undo")


async def test_a_thread_shares_its_parents_campaign_until_it_starts_its_own(table):
    await table.gm.run("campaign start")
    thread = table.new_thread("side story")
    assert "Only the GM" in await table.ann.refused("campaign gm", user=table.bo, channel=thread)
    await table.ann.run("campaign start", channel=thread)
    assert "now a GM" in (await table.ann.run("campaign gm", user=table.bo, channel=thread)).text
    assert "Only the GM" in await table.ann.refused("campaign gm", user=table.bo)


async def test_undo_marks_the_old_card(table):
    await table.gm.run("campaign start")
    await table.gm.run("campaign gm", user=table.ann)
    assert "Undone:" in (await table.gm.run("undo")).text
    assert "Undone by #3" in table.messages()[1].text
    assert "Only the GM" in await table.ann.refused("campaign gm", user=table.bo)
