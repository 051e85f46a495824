"""Forms and modes, with their bans."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.foes.commands import MoveTo
from longbox_rules.sentinel.heroes.forms_and_modes import ChangeToForm
from longbox_rules.sentinel.model.sheet import Form
from longbox_rules.sentinel.scenes.start_and_end import EndScene
from tests.support.random_play import ANN

FACES = (8, 5, 2)


def take_form(game, text=None, **form):
    game["Tide"].sheet.forms.append(Form(name="Reef", **form))
    if text:
        game.teach(text, "I", name="Reef", form="Reef")
    game.play(ChangeToForm(hero="Tide", form="Reef"))


@pytest.mark.parametrize(
    "how", [{"bans": ["boost"], "immobile": True}, {"text": "You cannot move and cannot Boost."}]
)
def test_a_form_bans_actions_and_moving(game, how):
    take_form(game, **how)
    assert "because of Reef" in game.refused(BasicRoll(kind="boost", actor="Tide"))
    assert "because of Reef" in game.refused(MoveTo(location="Roof"), by=ANN)


def test_a_ban_keeps_nobody_from_changing_mode(game):
    take_form(game, bans=["boost"])
    game.use("Boost yourself using Water, then switch modes.", *FACES)
    assert (game["Tide"].form, game.mods("Tide")) == ("", [])


def test_a_banned_action_is_not_offered(game):
    take_form(game, bans=["attack", "hinder"])
    game.use("Take a basic action using Water.", *FACES)
    assert game.labels("decision") == ["Overcome [Mid]", "Boost [Mid]", "Defend [Mid]"]


@pytest.mark.parametrize(
    "how", [{"principles_only": True}, {"text": "In this mode you can use only your principles."}]
)
def test_a_powerless_mode_has_only_principles(game, how):
    take_form(game, **how)
    game.teach("Attack using Water.")
    game.teach("Overcome at sea and use your Max die.", name="Principle of the Deep")
    assert "only principles" in game.refused(UseAbility(ability="Trick", actor="Tide"))
    assert "8: " in game.play(
        UseAbility(ability="Principle", actor="Tide", power="Water", quality="Banter"), *FACES
    )


@pytest.fixture
def divided(game):
    game["Tide"].sheet.forms.append(Form(name="Student", civilian=True))
    return game


def test_a_divided_hero_changes_either_way_and_then_acts(divided):
    divided.use("Transform. After transforming, Boost yourself using Water.", *FACES)
    assert (divided["Tide"].form, divided.mods("Tide")) == ("Student", [2])
    divided.teach("Change into your heroic form.", name="Suit up")
    for _ in range(2):
        divided.play(UseAbility(ability="Suit up", actor="Tide"))
        assert divided["Tide"].form == ""


def test_a_divided_hero_can_roll_two_of_one_sort(divided):
    divided.teach("While in your civilian form, roll two qualities instead of a power and a quality.", "I")
    divided.play(ChangeToForm(hero="Tide", form="Student"))
    for second in ("Science", "Banter"):
        divided.roll("boost", *FACES, power="Banter", quality=second)
        assert [die.size for die in list(divided.state.actions.values())[-1].dice] == [10, 6, 8]


def test_a_pool_is_rolled_with_the_new_forms_dice(game):
    game["Tide"].sheet.forms += [Form(name="Mist"), Form(name="Shark", powers={"Jaws": 10})]
    game.use("Shift into your Shark form, then Attack using Jaws.", 9, 9, 1, target="Baroness")
    assert [die.name for die in list(game.state.actions.values())[-1].dice][:2] == ["Jaws", "Banter"]
    assert game.health("Baroness") == 41


def test_a_new_form_can_meet_the_hit_that_brought_it_on(game):
    game["Tide"].sheet.forms.append(Form(name="Reef"))
    game.teach("Reduce damage you take by 3.", "I", name="Coral", form="Reef")
    game.teach("When you are Attacked, change form before the Attack resolves.", "R")
    game.roll("attack", 7, actor="Tank", target="Tide")
    game.press("Trick")
    assert game.health("Tide") == 26


def test_the_first_blow_of_a_scene_can_force_a_change(divided):
    divided.teach(
        "The first time you take damage or change zones each scene, shift to your heroic form.", "I"
    )
    for form in ("", "Student"):
        divided.play(ChangeToForm(hero="Tide", form="Student"))
        divided.roll("attack", 2, actor="Tank", target="Tide")
        assert divided["Tide"].form == form


def test_a_hero_who_cannot_control_the_change_is_a_civilian_again_after_the_scene(game):
    for name in "Tide", "Moth":
        game[name].sheet.forms.append(Form(name="Clerk", civilian=True))
    game["Tide"].form = "Clerk"
    game.teach(
        "The first time you take damage each scene, shift to your heroic form."
        " After an action scene, revert to your civilian form.",
        "I",
    )
    game.roll("attack", 2, 2, 2, actor="Baroness", target="Tide")
    assert game["Tide"].form == ""
    game.play(EndScene(anyway=True))
    assert (game["Tide"].form, game["Moth"].form) == ("Clerk", "")


def test_a_change_of_zone_sets_off_a_rule_that_also_answers_damage(game):
    game["Tide"].sheet.forms.append(Form(name="Clerk", civilian=True))
    game["Tide"].form, game["Tide"].health = "Clerk", 24
    text = "The first time you take damage or change zones each scene, shift to your heroic form."
    game.teach(text, "I", name="Surge")
    game.use("Attack using Water. Take damage equal to your Max die.", *FACES, target="Baroness")
    assert (game.health("Tide"), game["Tide"].form) == (16, "")
