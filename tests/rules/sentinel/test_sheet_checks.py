import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.sheets.checks import checked


def sheet(**fields):
    return Sheet.model_validate({"name": "Tidewright"} | fields)


def test_names_are_tidied_in_a_copy():
    untidy = sheet(
        name=" Tide\n wright\x00",
        powers={" Water  Jet": 10},
        collections=["", " Vol.  1"],
        forms=[{"name": "Mist Form"}],
        abilities=[{"name": "Drift ", "form": "mist form", "text": "One. \r\nTwo.\r\n"}],
    )
    tidy = checked(untidy)
    assert (tidy.name, tidy.powers, tidy.collections) == ("Tide wright", {"Water Jet": 10}, ["Vol. 1"])
    assert (tidy.abilities[0].form, tidy.abilities[0].text) == ("Mist Form", "One.\nTwo.")
    assert untidy.abilities[0].name == "Drift "
    assert checked(tidy) == tidy


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"name": " "}, "The name can't be empty"),
        ({"health": 0}, "Health must be from 1 to 999"),
        ({"health": 1000}, "Health must be from 1 to 999"),
        ({"powers": {"Water": 7}}, "In powers, Water can't be a d7"),
        ({"status": {"red": 20}}, "In status, red can't be a d20"),
        ({"forms": [{"name": "Mist", "qualities": {"Sly": 3}}]}, "In qualities of Mist, Sly"),
        ({"qualities": {"Dock Rat": 8, "dock  rat": 6}}, "Two qualities are called"),
        ({"abilities": [{"name": "Surge"}], "upgrades": [{"name": "SURGE"}]}, "Two abilities are called"),
        ({"abilities": [{"name": "Surge", "form": "Mist"}]}, "Surge belongs to a form"),
        ({"abilities": [{"name": "Surge", "text": "x" * 1501}]}, "The text of Surge can have at most 1500"),
        ({"dice": [8] * 201}, "at most 200 members"),
        ({"bonuses": {"save": 21}}, "In bonuses, save"),
        ({"kind": "environment", "powers": dict.fromkeys("abcd", 8)}, "at most 3 traits"),
        ({"portrait": "javascript:alert(1)"}, "The portrait must be a link"),
        ({"portrait": "https://[oops"}, "The portrait must be a link"),
        ({"portrait": "https://a.example/my face.png"}, "The portrait must be a link"),
    ],
)
def test_a_refusal_names_the_field(fields, said):
    with pytest.raises(Refusal, match=said):
        checked(sheet(**fields))


def test_only_a_discord_attachment_loses_its_query():
    attachment = "https://cdn.discordapp.com/attachments/1/2/face.png"
    assert checked(sheet(portrait=f"{attachment}?ex=65&is=64&hm=ab&")).portrait == attachment
    assert checked(sheet(portrait="<https://a.example/p?id=3>")).portrait == "https://a.example/p?id=3"
