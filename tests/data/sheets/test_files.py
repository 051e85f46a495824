import pytest

from longbox_data import starter
from longbox_data.sheets import pdf as pdf_reader
from longbox_data.sheets.files import read_file
from longbox_data.sheets.native import write_sheet
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Ability, EnvironmentTwist, Form, Principle, Sheet
from tests.data.sheets.samples import TIDEWRIGHT, actor, foundry_hero, item, pdf


def test_toml_hero():
    imported = read_file(TIDEWRIGHT.encode())
    (sheet,) = imported.sheets
    assert (sheet.health, sheet.powers, sheet.status["red"]) == (30, {"Water": 10, "Swimming": 8}, 10)
    assert (sheet.abilities[0].name, imported.unread) == ("Undertow", [])
    loose = TIDEWRIGHT.replace('"d10"', '"D10"').replace('"d8"', "8").replace('"A"', '"Action"')
    loose = loose.replace('"hero"', '"Hero."').replace('"green"', '"ｇｒｅｅｎ"')
    assert read_file(loose.replace("minor_twist", "Minor-Twist").encode()).sheets == [sheet]


def test_toml_keys_that_are_not_used_are_named():
    imported = read_file(b'name = "Bots"\nkind = "minion"\ndie = "d8"\ncuont = 3\nhealth = 9')
    assert imported.sheets[0].dice == [8]
    assert imported.unread == [
        "The file has an unknown key, “cuont”. Did you mean count?",
        "Bots is of the kind minion, so health won't be used.",
    ]


def test_sheets_survive_export_and_import():
    mixed = Sheet(kind="minion", name="Rats", dice=[8, 6, 6], bonuses={"save": -1})
    foes = [foe.sheet for plan in starter.scenes() for foe in plan.foes]
    for sheet in [*starter.heroes(), *foes, *read_file(foundry_hero()).sheets, mixed]:
        imported = read_file(write_sheet(sheet).encode())
        assert (imported.sheets, imported.unread) == ([sheet], [])


def test_foundry_hero():
    imported = read_file(foundry_hero(), "renamed.txt")
    assert imported.sheets == [
        Sheet(
            name="Kiln’s Heir",
            alias="Ana Brick",
            health=28,
            powers={"Fire": 10},
            qualities={"Pottery": 8},
            status={"green": 6, "yellow": 8, "red": 10},
            principles=[Principle(name="Clay", minor_twist="What cracked?")],
            out="Defend an ally by rolling your single Fire die.",
            collections=["Fired Up"],
            back_issues=["No. 7"],
            forms=[
                Form(name="White Hot", zone="yellow", powers={"Fire": 12}),
                Form(name="Civilian", status={"green": 4}),
            ],
            abilities=[
                Ability(name="Glaze", text="Boost using Fire."),
                Ability(name="Crack", type="R", zone="yellow", form="White Hot", text="Roll a d6."),
            ],
        )
    ]
    assert "1 hero point" in imported.unread[0]
    assert "“Warm”" in imported.unread[1]


def test_foundry_villain_and_environment():
    status = item("villainStatus", "2-3 Inventions", dieType="d10")
    gloats = [item("ability", "Gloat", aux="villain", type="I", gameText="Ha.")] * 2
    imported = read_file(actor("villain", "Dr Rust", status, *gloats, wounds={"max": 55}))
    (villain,) = imported.sheets
    assert (villain.kind, villain.health, villain.statuses) == ("villain", 55, {"2-3 Inventions": 10})
    assert imported.unread == ["Gloat appears twice, so one is now Gloat 2."]

    twist = item("environmentTwist", "Flood", type="redmajor", description="<p>Wet &amp; cold.</p>")
    (docks,) = read_file(actor("environment", "Docks", twist, firstDie="d8", firstDieName="Fog")).sheets
    assert docks.powers == {"Fog": 8}
    assert docks.twists == [EnvironmentTwist(name="Flood", zone="red", severity="major", text="Wet & cold.")]


def test_foundry_minions():
    rats = [item("heroMinion", "Rat", dieType=die, group="1") for die in ("d6", "")]
    bite = item("minionForm", "Bite", description="<p>Ow.</p>", group="one")
    dice = {"one": "d8", "two": "d10", "three": "d4"}
    names = {"one": "Rats", "two": "Gulls", "three": ""}
    imported = read_file(actor("minion", "Vermin", *rats, bite, groupName=names, typicalDie=dice))
    groups = [(sheet.name, sheet.dice, len(sheet.abilities)) for sheet in imported.sheets]
    assert (groups, imported.role_unknown) == ([("Rats", [6, 8], 1), ("Gulls", [10], 0)], True)

    imported = read_file(actor("minion", "Bosun", groupName="Crew", typicalDie=dice, role="lieutenant"))
    assert (imported.sheets, imported.role_unknown) == (
        [Sheet(kind="lieutenant", name="Bosun", dice=[8])],
        False,
    )


def test_pdf_hero():
    fields = {
        "Hero Name": "Zoë Zero",
        "Player": "Sam",
        "Eyes": "Grey",
        "Powers": "Cold",
        "Die Type 1": "d10",
        "Powers 2": "Skates",
        "Die Type 2": " ",
        "Qualities 6": "Maths",
        "Die Type 12": "D8",
        "Die Type 15": "12",
        "Health Range 1": "30-23",
        "Health Range 2": "22-12",
        "Principle 2": "Winter",
        "Major Twist 2": "What froze?",
        "Name 6": "Winter",
        "Text 6": "Over-\rcome a chill.",
        "Name 13": "Brittle",
        "Type 13": "I",
    }
    imported = read_file(pdf(fields))
    assert imported.sheets == [
        Sheet(
            name="Zoë Zero",
            health=30,
            powers={"Cold": 10},
            qualities={"Maths": 8},
            status={"red": 12},
            principles=[Principle(name="Winter", major_twist="What froze?")],
            abilities=[
                Ability(name="Winter", text="Overcome a chill."),
                Ability(name="Brittle", type="I", zone="red"),
            ],
        )
    ]
    assert imported.unread == [
        "“Skates” has no die, so it was left out.",
        "These fields have no place on the sheet: “Eyes”.",
    ]


def test_a_pdf_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(pdf_reader, "SECONDS_TO_READ", 0)
    with pytest.raises(Refusal, match="takes too long"):
        read_file(pdf({"Hero Name": "Slow"}))


REFUSED = {
    "is empty": b" \n",
    "This is none": b"\x89PNG....",
    "damaged or locked": b"%PDF-1.7 and no more",
    "no Hero Name field": pdf({"Total": "3"}),
    "powers › Water.*d7": b'name = "T"\npowers = { Water = "d7" }',
    "a count but no die": b'name = "T"\nkind = "minion"\ncount = 3',
    "count of T must be from 0 to 200": b'name = "T"\ndie = "d8"\ncount = 999999999999',
    "“Rats” needs a kind": b'name = "S"\n[[foes]]\nname = "Rats"',
    "In the foe “V”: Health": b'name = "S"\n[[foes]]\nname = "V"\nkind = "villain"\nhealth = 0',
    "timer of Fuse": b'name = "S"\n[[challenges]]\nname = "Fuse"\ntimer = 0',
    "Line 2 isn't valid JSON": b'{"name":\n oops}',
    "nested too deeply": b'{"a":' * 100_000,
    "at most 2 MiB": b"{" + b" " * 2**21,
    "given twice": b'{"name": "A", "name": "B"}',
    "isn't a Foundry actor": actor("npc", "Goblin"),
    r"items\[0\].system.dieType can't be a d20": actor("hero", "T", item("power", "Luck", dieType="d20")),
    "system.wounds must be an object": actor("hero", "T", wounds=[30]),
    "system.wounds.max must be a whole number": actor("hero", "T", wounds={"max": "lots"}),
}


@pytest.mark.parametrize("said", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(said):
    with pytest.raises(Refusal, match=said):
        read_file(REFUSED[said])
