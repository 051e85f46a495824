"""Where the bot can be installed, and a server that has only its commands."""

GUILD_INSTALL = 0


async def test_every_command_is_for_guild_installs_only(table):
    [sync] = [call for call in table.calls if call.method == "PUT" and call.path.endswith("/commands")]
    assert {tuple(command["integration_types"] or ()) for command in sync.body} == {(GUILD_INSTALL,)}


async def test_a_server_without_the_bot_keeps_its_campaign_until_30_days_after_the_last_move(table):
    async def campaigns():
        return len(await table.bot.services.ledger.database.fetch("SELECT id FROM campaigns"))

    await table.ann.run("hero create", name="Tide")
    await table.remove_bot()
    await table.wait(days=20)
    await table.bo.run("hero create", name="Ember")
    await table.wait(days=28)
    assert await campaigns() == 1
    await table.wait(days=4)
    assert await campaigns() == 0
