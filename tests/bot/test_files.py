"""`longbox sheet` and `longbox abilities`."""

import json

import pytest

from tests.cogs.sentinel.tables import sheet_file

LINES = (
    "A\tAttack using Water. Use your Min + Max dice. The target is soaked.\n"
    "R\tWhen Attacked, Defend by rolling your single Water die.\n"
    "A\tBoost using Water.\n"
)


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return tmp_path / "file"

    return save


def test_a_sheet_is_printed_as_read(longbox, saved):
    _, text = sheet_file("Tide", ("Undertow", "A", "Attack using Water."), health=32)
    status, output, _ = longbox("sheet", saved(text))
    assert status == 0
    for line in ("Tide (hero)", "Health: 32, Yellow at 24, Red at 11", "↳ With Water: Attack [Mid]."):
        assert line in output


def test_abilities_as_json(longbox, saved):
    _, output, _ = longbox("abilities", saved(LINES), "--json")
    first, second, _ = map(json.loads, output.splitlines())
    assert [(each["action"], each["dice"]) for each in first["effects"]] == [("attack", "max+min")]
    assert first["by_hand"] == ["The target is soaked."]
    assert (second["effects"][0]["dice"], second["by_hand"]) == ("single", [])


def test_abilities_for_a_person_end_with_the_shares(longbox, saved):
    _, output, _ = longbox("abilities", saved(LINES))
    assert output.splitlines()[-2:] == [
        "1 of 2 actions need no hand (50%)",
        "1 of 1 reactions need no hand (100%)",
    ]


def test_a_spreadsheets_copy_reads_the_same(longbox, saved):
    clean = longbox("abilities", saved(LINES), "--json")
    quoted = "Type\tText\r\n" + LINES.replace("\t", '\t"').replace("\n", '"\r\n\r\n')
    assert longbox("abilities", saved(quoted, "utf-8-sig"), "--json") == clean


@pytest.mark.parametrize(
    ("command", "text", "encoding", "cause"),
    [
        ("abilities", "A\tBoost.\nAttack using Water.", "utf-8", "Line 2"),
        ("abilities", "A\tBoost.\tA remark", "utf-8", "one tab"),
        ("abilities", LINES, "utf-16", "UTF-8"),
        ("sheet", 'name = "Tide"\npowers = { Water = "d7" }', "utf-8", "Water"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(longbox, saved, command, text, encoding, cause):
    status, output, error = longbox(command, saved(text, encoding))
    assert (status, output) == (1, "")
    assert cause in error


@pytest.mark.parametrize("command", ["sheet", "abilities"])
def test_a_missing_file(longbox, tmp_path, command):
    assert "No such file" in longbox(command, tmp_path / "nothing")[2]
