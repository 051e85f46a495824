"""An ability that could not be read is shown where it might apply, and can be played by buttons."""

from longbox_rules.sentinel.abilities.unread import UNREAD
from longbox_rules.sentinel.foes.commands import AddFoe, RemoveFoe
from longbox_rules.sentinel.model.sheet import EnvironmentTwist
from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.twists.owed import AddTwist
from tests.support.random_play import ANN

ON_ATTACK = "Each Attack is worth 1 more per full moon since spring."
ON_DAMAGE = "Damage is 1 less per full moon since spring."
FACES = (8, 5, 2)


def teach(game, text, who="Tide", letter="I"):
    assert read_ability(text, letter).by_hand
    game.teach(text, letter, who=who, name="Lunar")


def test_it_is_shown_only_where_it_might_apply(game):
    teach(game, ON_ATTACK)
    assert "Lunar" not in game.roll("boost", *FACES)
    assert "Lunar" not in game.roll("attack", *FACES, actor="Moth", target="Baroness")
    assert f"Tide's Lunar may apply: {ON_ATTACK}" in game.roll("attack", *FACES, target="Baroness")
    assert game.labels(UNREAD) == ["Lunar: add a modifier", "Lunar: add an effect"]
    game.roll("boost", *FACES)
    assert game.labels(UNREAD) == []


def test_a_text_with_nothing_to_go_by_is_shown_when_its_owner_acts(game):
    teach(game, "Gain 1 per full moon.")
    assert "Lunar may apply" in game.roll("boost", *FACES)


def test_a_modifier_and_then_an_effect_are_added(game):
    teach(game, ON_ATTACK)
    game.roll("attack", *FACES, target="Baroness")
    game.press("add a modifier")
    game.press("+2 to the result")
    game.press("add an effect")
    game.press("Hinder with Max")
    game.press("Baroness")
    assert (game.health("Baroness"), game.mods("Baroness")) == (43, [-3])


def test_a_foes_is_for_the_gm_and_can_turn_a_save(game):
    teach(game, ON_DAMAGE, "Bots")
    game.roll("attack", *FACES, 4, target="Bots")
    assert game.standing("Bots") == [0, 8, 8]
    assert not [each for each in game.state.view_for(ANN).prompts.values() if each.topic == UNREAD]
    game.press("add a modifier")
    game.press("+1 to the save")
    assert game.standing("Bots") == [6, 8, 8]


def test_an_unread_reaction_is_spent_once(game):
    teach(game, ON_DAMAGE, letter="R")
    game.roll("attack", 7, actor="Tank", target="Tide")
    for label in (
        "add a modifier",
        "Back",
        "add a modifier",
        "-4 to the damage",
        "add a modifier",
        "-1 to the",
    ):
        game.press(label)
    assert game.health("Tide") == 28
    assert "Lunar" not in game.roll("attack", 7, actor="Tank", target="Tide")


def test_an_unread_action_rolls_its_dice_for_an_effect(game):
    game.use("Using Water, do what the moon says with your Max die.", *FACES)
    game.press("add an effect")
    game.press("Attack with Max")
    game.press("Baroness")
    assert game.health("Baroness") == 42


def test_the_buttons_go_with_their_owner(game):
    teach(game, ON_ATTACK, "Baroness")
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    game.play(RemoveFoe(name="Baroness"))
    assert game.labels(UNREAD) == []


def test_an_unread_twist_that_a_hero_takes_has_its_buttons(game):
    game.play(AddFoe(name="Harbour", kind="environment", die="d10 d8 d6"))
    game["Harbour"].sheet.twists[:] = [
        EnvironmentTwist(name="Surge", text="Swap two heroes' Max dice at dawn.")
    ]
    game.play(AddTwist(target="Tide", severity="minor"))
    game.press("Surge", *FACES)
    assert "Surge: add an effect" in game.labels()
