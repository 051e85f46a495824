"""Changes between collections, from the sheet alone."""

import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.builders.hero.advancement import Advancement
from longbox_rules.sentinel.builders.names import unplayed
from longbox_rules.sentinel.model.sheet import Ability
from tests.rules.sentinel.building.kit import Script, named_example, seeded_hero
from tests.rules.sentinel.kit import hero_sheet


def advancing(sheet):
    return Script(Advancement, given={"hero": 1, "sheet": sheet.model_dump(), "taken": ["Moth"]})


def texts(script):
    return {each.name: each.text for each in script.sheet.abilities}


def test_the_books_example_swaps_a_power_and_then_an_ability():
    script = advancing(named_example().sheet)
    script.choose("Swap a power", "Brass Gauntlet", "A name of my own", {"Its name": "Meteor Arm"})
    assert next(iter(script.sheet.powers.items())) == ("Meteor Arm", 10)
    assert [name for name, text in texts(script).items() if "Meteor Arm" in text] == [
        "Organi-Hack",
        "Probability Insight",
        "Second Wind",
    ]
    script.choose("Swap an ability", "Second Wind")
    assert script.labels == [
        "Techno-Absorb",
        "Tactical Analysis",
        "Alternate Outcome",
        "Helpful Analysis",
        "Retroactive Rewrite",
    ]
    script.choose("Tactical Analysis", {"Its name": "Soak It Up"}, "That's all")
    [new] = [each for each in script.sheet.abilities if each.name == "Soak It Up"]
    assert (new.type, new.zone, "Second Wind" in texts(script)) == ("R", "yellow", False)


def test_a_red_ability_of_a_renamed_power_is_swapped_within_that_powers_category():
    script = advancing(named_example().sheet).choose("Swap an ability", "Giddy Up", "Signature Vehicle")
    assert script.labels == [
        "Sacrificial Ram with Clockwork Mule d6",
        "Ultimate Weaponry with Clockwork Mule d6",
    ]


def test_a_principle_takes_its_ability_with_it():
    script = advancing(named_example().sheet)
    script.choose("Swap a principle", "Principle of Whispers", "Principle of an element", "Fire")
    script.choose({"Minor twist": "What catches light?"})
    assert [name for name in texts(script) if "Principle" in name] == [
        "Principle of the Time Traveler",
        "Principle of Fire",
    ]
    assert script.sheet.principles[1].minor_twist == "What catches light?"


def test_a_sheet_from_elsewhere_keeps_a_kind_of_damage_and_is_asked_for_its_tables():
    abilities = [
        Ability(name="Scorch", text="Attack using Fire. Use your Max die."),
        Ability(name="Cool", type="I", text="You do not take damage from Fire."),
    ]
    script = advancing(hero_sheet("Tide", powers={"Fire": 10}, abilities=abilities))
    script.choose("Swap a power", "Telekinesis")
    assert list(texts(script).values()) == ["Attack using Telekinesis. Use your Max die.", abilities[1].text]
    script.choose("Swap an ability", "Scorch", "Training", "Psychic")
    assert "Psychic Assault with Telekinesis d10" in script.labels
    script.choose("Psychic Assault", {}, "Change name")
    with pytest.raises(Refusal, match="already someone called moth"):
        script.choose({"Hero name": "moth"})


def test_a_swap_carries_abilities_that_type_the_name_otherwise():
    typed = {
        "Splash": "Attack using water. You walk on water.",
        "Wave": "When you are Attacked, Defend by rolling your single WATER die.",
        "Wind Up": "Boost using Kid's Toy.",
    }
    abilities = [Ability(name=name, text=text) for name, text in typed.items()]
    script = advancing(hero_sheet("Tide", powers={"Water": 10, "Kid’s Toy": 8}, abilities=abilities))
    script.choose("Swap a power", "Water", "Flight", "Swap a power", "Kid", "Gadgets")
    assert list(texts(script).values()) == [
        "Attack using Flight. You walk on water.",
        "When you are Attacked, Defend by rolling your single Flight die.",
        "Boost using Gadgets.",
    ]


def test_a_change_by_chance_leaves_every_ability_playing_and_the_dice_as_they_were():
    for seed in range(8):
        old = seeded_hero(seed)
        script = advancing(old)
        script.draft.seed = seed
        script.choose_the_rest(to_the_end=True)
        new = script.sheet
        assert new != old
        assert (list(new.powers.values()), len(new.abilities)) == (
            list(old.powers.values()),
            len(old.abilities),
        )
        assert unplayed(new) == []
