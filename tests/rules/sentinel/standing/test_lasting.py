"""Effects that last: until a turn, while a mod, a challenge or a zone does, or for the scene."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.mods import RemoveMod
from longbox_rules.sentinel.scenes.challenges import AddChallenge, MarkChallenge
from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene, EndScene, StartScene
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (8, 5, 2)
HALF = "reduce damage you take by 2"


def damage_to_tide(game):
    before = game.health("Tide")
    game.roll("attack", 5, actor="Tank", target="Tide")
    return before - game.health("Tide")


def come_round(game):
    game.play(EndTurn(to="Moth"))
    game.play(EndTurn(to="Tide"))


@pytest.mark.parametrize(
    ("span", "end"),
    [
        ("until your next turn", come_round),
        ("while that bonus lasts", lambda game: game.play(RemoveMod(target="Tide"))),
        ("until the Leak challenge is resolved", lambda game: game.play(MarkChallenge(name="Leak"))),
        ("until the scene changes zone", lambda game: game.play(AdvanceScene(boxes=3))),
    ],
)
@pytest.mark.parametrize("order", ["{span}, {rule}", "{rule} {span}"])
def test_a_rule_lasts_for_its_span(game, span, end, order):
    game.play(AddChallenge(name="Leak"))
    game.use(f"Boost yourself using Water. {order.format(span=span, rule=HALF)}.", *FACES)
    assert damage_to_tide(game) == 3
    end(game)
    assert "Ended:" in game.told
    assert damage_to_tide(game) == 5


def test_a_rule_for_the_scene_outlasts_turns_and_does_not_double(game):
    game.use(f"For the rest of the scene, {HALF}.", quality=None)
    come_round(game)
    game.play(UseAbility(ability="Trick", actor="Tide"))
    assert damage_to_tide(game) == 3
    game.play(EndScene())
    game.play(StartScene(name="Later"))
    assert game["Tide"].lasting == []


def test_the_next_time_is_once(game):
    game.use(
        "The next time you are Attacked, the attacker takes damage equal to your Max die.",
        *FACES,
        power="Water",
    )
    for _ in range(2):
        game.roll("attack", 1, 1, 1, actor="Baroness", target="Tide")
    assert game.health("Baroness") == 42


def test_each_penalty_has_its_own_rule_about_its_own_holder(game):
    game.use(
        "Hinder two targets using Water. Those penalties are persistent. As long as that penalty remains, "
        "whenever you are dealt damage, the target with that penalty loses 1 Health.",
        *FACES,
        actor="Baroness",
        target="Tide, Moth",
    )
    game.roll("attack", 4, 4, 4, actor="Rivet", target="Baroness")
    assert game.health("Tide", "Moth") == [29, 29]
    game.play(RemoveMod(target="Moth"))
    game.roll("attack", 4, 4, 4, actor="Rivet", target="Baroness")
    assert game.health("Tide", "Moth") == [28, 29]


def test_a_rule_comes_back_with_the_mod_that_a_correction_restores(game):
    game.use(
        f"Hinder using Water. That penalty is persistent. While that penalty lasts, {HALF}.",
        *FACES,
        target="Moth",
    )
    game.roll("overcome", 7, 7, 7, actor="Moth", target="Trick")
    assert "Ended:" in game.told
    assert "In force again:" in game.press("Fail instead")
    assert damage_to_tide(game) == 3


def test_a_mod_can_last_until_a_challenge_is_resolved(game):
    game.play(AddChallenge(name="Leak"))
    game.use("Hinder using Water. That penalty lasts until Leak is resolved.", *FACES, target="Tank")
    damage_to_tide(game)
    assert game.mods("Tank") == [-2]
    game.play(MarkChallenge(name="Leak"))
    assert game.mods("Tank") == []
