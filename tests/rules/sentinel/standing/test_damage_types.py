"""Damage has the type of the power used, unless its ability, a bonus or its roller says otherwise."""

import pytest

from longbox_rules.sentinel.actions.basic import BasicRoll

FACES = (8, 5, 2)


@pytest.fixture
def game(game):
    game["Tide"].amend_sheet(powers={"Water": 12, "Flame Jet": 12, "Telepathy": 12})
    game["Baroness"].health = 40
    return game


def attack(game, power="Flame Jet", **options):
    before = game.health("Baroness")
    game.roll("attack", *FACES, target="Baroness", power=power, **options)
    return before - game.health("Baroness")


@pytest.mark.parametrize(
    ("rule", "fire", "water", "psychic"),
    [
        ("You are immune to fire.", 0, 5, 5),
        ("You take no energy damage.", 0, 5, 5),
        ("Ignore all damage from heat or mental attacks.", 0, 5, 0),
        ("Physical damage dealt to you is reduced by 2.", 5, 3, 5),
        ("Reduce non-physical damage you take by 1.", 4, 5, 4),
        ("You take 3 extra fire damage.", 8, 5, 5),
        ("You take half damage from energy attacks.", 3, 5, 5),
        ("You take double water damage.", 5, 10, 5),
        ("When you would take fire damage, Recover that much Health instead.", -5, 5, 5),
    ],
)
def test_a_rule_goes_by_the_power_used(game, rule, fire, water, psychic):
    game.teach(rule, "I", who="Baroness")
    assert [attack(game, power) for power in ("Flame Jet", "Water", "Telepathy")] == [fire, water, psychic]


def test_the_roller_an_ability_or_a_bonus_says_otherwise(game):
    game.teach("You are immune to cold damage.", "I", who="Baroness", name="Furs")
    assert attack(game, "Water", damage_type="Ice") == 0
    assert "Furs" in game.told
    assert "cold, " in game.refused(BasicRoll(kind="attack", actor="Tide", damage_type="pointy"))
    game.use("Attack using Water. This Attack deals cold damage.", *FACES, target="Baroness")
    assert game.health("Baroness") == 40
    game.use("Boost yourself using Water. Attacks with that bonus deal cold damage.", *FACES, actor="Moth")
    assert attack(game, "Water", actor="Moth", bonuses="all") == 0


@pytest.mark.parametrize(
    ("rule", "as_fire"),
    [
        ("Ignore fire damage.", 40),
        ("Reduce fire damage you take by 2.", 37),
        ("Whenever you take fire damage, Recover that much Health instead.", 45),
    ],
)
def test_the_type_is_corrected_late_and_back_again(game, rule, as_fire):
    game.teach(rule, "I", who="Baroness")
    attack(game, "Water")
    assert [each.audience for each in game.state.prompts.values() if each.topic == "damage type"] == ["gms"]
    game.press("It was fire")
    assert game.health("Baroness") == as_fire
    game.press("It was physical")
    assert game.health("Baroness") == 35


def test_nothing_is_asked_where_no_rule_cares(game):
    attack(game)
    assert game.labels("damage type") == []
