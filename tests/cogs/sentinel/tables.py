"""Setting a table through the real commands, and reading what the bot has stored."""

import tomli_w

from longbox_data.store.campaigns import Place

TRAITS = {"power": "Water", "quality": "Banter"}


def sheet_file(name, *abilities, **more):
    """Each ability is (name, type, text)."""
    sheet = {
        "name": name,
        "health": 30,
        "status": {"green": "d8", "yellow": "d10", "red": "d12"},
        "powers": {"Water": "d12", "Flight": "d8"},
        "qualities": {"Banter": "d10", "Science": "d6"},
        "abilities": [dict(zip(("name", "type", "text"), each, strict=True)) for each in abilities],
    }
    return "sheet.toml", tomli_w.dumps(sheet | more)


async def set_the_table(table, first="Tide", channel=None):
    undertow = ("Undertow", "A", "Attack using Water. Hinder that target using your Min die.")
    spray = ("Spray", "R", "When you are Attacked, Defend by rolling your single Flight die.")
    await table.ann.run("hero import", file=sheet_file("Tide", undertow, spray, collections=["Vol. 1"]))
    await table.bo.run("hero import", file=sheet_file("Moth"))
    await table.gm.run("foe add", name="Bots", kind="minion", die="d8", count=3, channel=channel)
    await table.gm.run("foe add", name="Tank", kind="lieutenant", die="d10", channel=channel)
    return await table.gm.run("scene start", name="Docks", first=first, channel=channel)


async def stored(table):
    campaign = await table.bot.services.ledger.campaigns.at(Place(None, table.channel.id))
    return campaign.state


async def character(table, name):
    """As the campaign export lists them."""
    return next(each for each in (await stored(table)).roster() if each["name"] == name)


async def health(table, name):
    return (await character(table, name))["health"]


async def mods(table, name):
    return [mod["value"] for mod in (await character(table, name))["mods"]]


async def board(table):
    return (await table.gm.run("scene show")).text


def last(table, containing, channel=None):
    return [each for each in table.messages(channel) if containing in each.text][-1]
