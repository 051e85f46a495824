"""Nothing that a player can fetch shows an NPC's hidden sheet."""

import io
import re
import zipfile

import pytest

from tests.cogs.games.tables import lay, state_of

# An NPC's sheet, the secrets on it, and some play that involves it.
CASES = {
    "masks": (
        'conditions = ["Angry", "Confused"]\nmoves = ["Zymurgy"]\nnotes = "Quisling"',
        "Confused|Zymurgy|Quisling",
        [
            ("gm", "condition mark", {"as_": "Vesper", "condition": "Angry"}),
            ("gm", "condition mark", {"as_": "Vesper"}),
            ("ann", "condition mark", {"as_": "Vesper", "condition": "Nope"}),
            ("gm", "character edit", {"name": "Vesper", "conditions": "Angry, Confused, Guilty"}),
        ],
    ),
    "faserip": (
        'stamina = 777\narmour = 3\ndetermination = 555\nnotes = "Quisling"\npowers = { Zymurgy = 75 }\n'
        "abilities = { Combat = 75, Strength = 10, Health = 75 }",
        r"Wondrous(?: \(|\")|Zymurgy|Quisling|\b(?:777|555|556)\b|armour -3",
        [
            ("ann", "character edit", {"abilities": "Combat 10, Strength 10"}),
            ("ann", "fudge attack", {"target": "Vesper"}),
            ("ann", "fudge contest", {"rank": "Good", "target": "Vesper", "against": "Health"}),
            ("ann", "fudge contest", {"rank": "Good", "target": "Vesper", "against": "Zymurgi"}),
            ("ann", "damage", {"target": "Vesper", "amount": 9}),
            ("gm", "roll", {"as_": "Vesper", "rank": "Combat"}),
            ("gm", "determination", {"as_": "Vesper", "amount": 1}),
            ("gm", "fudge check", {"target": "Vesper", "effect": "Stun", "damage": 5}),
            ("gm", "restore", {"name": "Vesper"}),
        ],
    ),
    "saga": (
        'health = 777\nnotes = "Quisling"\nabilities = { Strength = 555, Agility = 1 }\n'
        'powers = [{ name = "Zymurgy", intensity = 9 }]',
        r"Zymurgy|Quisling|\b(?:777|555)\b|Agility \+1",
        [
            ("ann", "act", {"ability": "Agility", "opponent": "Vesper", "against": "Nope"}),
            ("ann", "attack", {"target": "Vesper"}),
            ("gm", "damage", {"as_": "Vesper", "amount": 9}),
            ("gm", "heal", {"name": "Vesper"}),
        ],
    ),
}
SUGGESTED = {
    "masks": ("masks condition mark", "condition", {"as_": "Vesper"}),
    "faserip": ("faserip fudge contest", "against", {"target": "Vesper"}),
    "saga": ("saga dodge", "against", {"attacker": "Vesper"}),
}


def _read(data):
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data.decode()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return "\n".join(archive.read(name).decode() for name in archive.namelist())


async def _all_that_is_fetched(table, person, game):
    replies = [
        await person.run(f"{game} character show", name="Vesper"),
        await person.run(f"{game} character export", name="Vesper"),
        await person.run(f"{game} scene show"),
        await person.run("waiting"),
        await person.run("recap"),
        export := await person.run("campaign export"),
    ]
    assert export.files
    command, option, options = SUGGESTED[game]
    labels = await person.suggestions(command, option, **options)
    files = [_read(data) for reply in replies for data in reply.files.values()]
    return "\n".join([*(each.text for each in [*replies, *table.messages()]), *labels, *files])


@pytest.mark.parametrize("game", CASES)
async def test_a_hidden_sheet_stays_hidden_until_the_gm_shows_it(table, game):
    sheet, secrets, moves = CASES[game]
    file = ("vesper.toml", f'name = "Vesper"\nkind = "npc"\n{sheet}')
    await lay(table, game)
    await table.gm.run(f"{game} scene start", name="Pier")
    assert (await table.gm.run(f"{game} character import", file=file, hidden=True)).private
    assert (await table.gm.run(f"{game} character import", file=file)).private
    told = []
    for who, command, options in moves:
        reply = await getattr(table, who).run(f"{game} {command}", **options)
        told.append(reply.text if who == "ann" else reply.public_text)
    seen = "\n".join([*told, await _all_that_is_fetched(table, table.ann, game)])
    assert "Vesper" in seen
    assert re.findall(f".{{0,60}}(?:{secrets})", seen) == []
    assert "Quisling" in (await table.gm.run(f"{game} character show", name="Vesper")).text
    await table.gm.run(f"{game} character edit", name="Vesper", hidden=False)
    assert "Quisling" in (await table.ann.run(f"{game} character show", name="Vesper")).text


async def test_only_the_gm_hides_a_sheet_and_only_an_npcs(table):
    await lay(table, "saga")
    assert "Only the GM" in await table.ann.refused("saga character create", name="Pike", hidden=True)
    assert "Only an NPC" in await table.ann.refused("saga character edit", hidden=True)
    made = await table.gm.run("saga character create", name="Pike", health=777, hidden=True)
    assert made.private
    assert (await state_of(table)).someone("Pike").hidden


async def test_an_attack_with_a_hidden_power_is_answered_in_private(table):
    await lay(table, "faserip")
    await table.ann.run("faserip character edit", abilities="Combat 10")
    sheet = {"name": "Vesper", "abilities": "Combat 10", "powers": "Zymurgy 30"}
    await table.gm.run("faserip character create", hidden=True, **sheet)
    reply = await table.gm.run("faserip fudge attack", as_="Vesper", target="Wren", damage="Zymurgy")
    assert reply.private
    assert "Vesper: Blunt melee → Wren" in table.messages()[-1].text + table.messages()[-2].text
