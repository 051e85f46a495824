"""A small campaign of each game, and its state."""

from tests.cogs.games.hand_edits import SETUPS


async def lay(table, game):
    await table.gm.run("campaign start", game=game)
    for who, command, options in SETUPS[game]:
        await getattr(table, who).run(f"{game} {command}", **options)


async def state_of(table):
    campaigns = table.bot.services.ledger.campaigns
    return (await campaigns.get(await campaigns.own_id(table.channel.id))).state
