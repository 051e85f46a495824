import io

import pytest
from PIL import Image

from longbox_cogs.games.sentinel.picture.sheet import sheet_picture
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import Ability
from tests.rules.sentinel.kit import hero_sheet


def picture(health=30, **changes):
    return sheet_picture(
        Character(id=1, sheet=hero_sheet("Молния").model_copy(update=changes), health=health)
    )


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Молнии"},
        {"alias": "Ηλέκτρα"},
        {"health": 29},
        {"powers": {"Water": 10, "Flight": 8}},
        {"status": {"green": 6, "yellow": 10, "red": 12}},
        {"abilities": [Ability(name="Zap")]},
    ],
)
def test_each_fact_reaches_the_pixels(change):
    assert picture(**change) != picture()


def test_the_end_of_a_long_trait_is_drawn():
    assert picture(powers={"Criminal Underworld Info": 8}) != picture(powers={"Criminal Underworld Infa": 8})


def test_a_huge_sheet_stays_readable_on_a_phone():
    abilities = [Ability(name="W" * 60, zone=zone) for zone in ("green", "yellow", "red")] * 20
    drawn = Image.open(io.BytesIO(picture(powers={f"P{n}": 4 for n in range(30)}, abilities=abilities)))
    assert (drawn.width, drawn.height < 1500) == (640, True)


async def test_hero_show_has_it_and_it_follows_health(fight):
    before = (await fight.bo.run("hero show", name="Tide")).files["sheet.png"]
    await fight.gm.run("health", target="Tide", to=9)
    assert (await fight.bo.run("hero show", name="Tide")).files["sheet.png"] != before
