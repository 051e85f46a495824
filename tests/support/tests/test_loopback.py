import asyncio

from tests.support.loopback import open_loopback


async def test_any_bot_can_be_played_over_loopback(tmp_path):
    async with open_loopback(tmp_path / "toy.db", command=["tests.support.toy"]) as table:
        channels = [table.new_channel(f"game-{number}") for number in range(20)]
        replies = await asyncio.gather(
            *(table.ann.run("do", as_=each.name, channel=each) for each in channels)
        )
        assert [reply.text for reply in replies] == [channel.name for channel in channels]
        assert all(table.seconds_to_answer(reply) > 0 for reply in replies)
        assert await table.ann.suggest("do", "as_") == []

        table.fail("POST", "/interactions/*", status=429)
        await table.drop_gateway()
        reply = await table.bo.run("do", as_="again", file=("a.txt", "abc"))
        assert reply.files == {"a.txt": b"abc"}
        assert (table.gateway.identifies, table.gateway.resumes) == (1, 1)
        assert [call.status for call in table.calls[-2:]] == [429, 200]
