"""Bonuses and penalties as things: picked, valued, spent, split, moved and limited to a target."""

import pytest

from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod

FACES = (8, 5, 2)


def give(game, target, *values, **terms):
    for value in values:
        game.play(AddMod(target=target, value=value, name=f"Mod{abs(value)}", **terms))


@pytest.mark.parametrize(
    ("text", "tide", "baroness"),
    [
        ("Move your largest penalty to one opponent.", [2, -1], [4, -3]),
        ("Steal a bonus from one opponent.", [2, -1, -3, 4], []),
        ("Copy a bonus on one opponent.", [2, -1, -3, 4], [4]),
        ("Reduce all your penalties by 2.", [2, -1], [4]),
        ("Increase one of your bonuses by 1.", [3, -1, -3], [4]),
        ("Remove any -1 penalties on you.", [2, -3], [4]),
        ("Remove your smallest penalty.", [2, -3], [4]),
        ("Each opponent must destroy one of their bonuses.", [2, -1, -3], []),
    ],
)
def test_mods_in_play_are_changed(game, text, tide, baroness):
    give(game, "Tide", 2, -1, -3)
    give(game, "Baroness", 4)
    game.use(text, quality=None, target="Baroness" if "one opponent" in text else None)
    assert (game.mods("Tide"), game.mods("Baroness")) == (tide, baroness)


def test_any_number_are_picked_one_by_one_and_counted(game):
    give(game, "Baroness", -1, -2, -3)
    game.use(
        "Attack using Water. Destroy any number of penalties on the target. "
        "Add your Min die to the Attack for each penalty destroyed.",
        *FACES,
        target="Baroness",
    )
    assert game.labels("decision")[0] == "All of them"
    for label in ("Mod1", "Mod3", "No more"):
        game.press(label)
    assert (game.health("Baroness"), game.mods("Baroness")) == (50 - 5 - 2 * 2, [-2])


def test_a_penalty_is_split_as_its_maker_says(game):
    text = "Hinder using Water with your Max die. You may divide that penalty among several opponents."
    game.use(text, *FACES, target="Baroness, Tank")
    game.press("Split")
    assert game.labels("decision") == ["Baroness 2 & Tank 1", "Baroness 1 & Tank 2"]
    game.press("Baroness 2")
    assert (game.mods("Baroness"), game.mods("Tank")) == ([-2], [-1])


def test_each_loses_their_own_total(game):
    give(game, "Tide", -1, -2)
    give(game, "Moth", -4)
    game["Baroness"].health = 20
    text = "Every hero loses Health equal to the total of the penalties on them. Recover that much."
    game.use(f"{text} Destroy those penalties.", actor="Baroness", quality=None)
    assert game.health("Tide", "Moth", "Rivet", "Baroness") == [27, 26, 30, 27]
    assert not game.state.mods


def test_each_attack_takes_a_different_bonus(game):
    give(game, "Tide", 1, 3)
    game.use(
        "Attack using Water. Attack one other target with your Min die for each bonus you have. "
        "Use a different bonus on each Attack.",
        *FACES,
        actor="Tide",
        target="Baroness, Moth, Rivet",
    )
    assert game.health("Baroness", "Moth", "Rivet") == [50 - 8, 30 - 3, 30 - 2]
    assert game.mods("Tide") == []


def test_a_bonus_against_one_target_is_kept_from_others(game):
    text = "Boost yourself using Water. That bonus is persistent. That bonus only works against one opponent."
    game.use(text, *FACES, target="Baroness")
    assert "against Baroness" in game.told
    game.roll("attack", *FACES, target="Moth, Rivet")
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Moth", "Baroness") == [25, 43]
    named = BasicRoll(kind="attack", actor="Tide", target="Tank", bonuses="Trick")
    assert "against Baroness" in game.refused(named)


def test_a_bonus_for_those_who_follow_suit(game):
    game.use(
        "Attack using Water. All allies who make the same action on the same target gain a bonus using "
        "your Max die.",
        *FACES,
        target="Baroness",
    )
    game.roll("hinder", *FACES, actor="Moth", target="Baroness")
    assert game.mods("Baroness") == [-2]
    game.roll("attack", *FACES, actor="Rivet", target="Baroness")
    assert game.health("Baroness") == 50 - 5 - 8


def test_one_of_two_new_bonuses_is_made_persistent(game):
    game.use("Boost using Water. Boost with your Max die. Make one of those bonuses persistent.", *FACES)
    game.press("+3")
    assert [mod.uses for mod in game.state.mods.values()] == [1, None]


def test_only_those_who_were_already_hindered_are_hit(game):
    game.roll("hinder", *FACES, target="Baroness")
    game.use(
        "Hinder two targets using Water. Attack any target that is Hindered this way and already had a "
        "penalty "
        "from you, using your Max die.",
        *FACES,
        target="Baroness, Tank",
    )
    assert (game.health("Baroness"), game.standing("Tank")) == (42, [10])
