"""Every kind of effect, played with fixed dice. Unless a test says otherwise: Min 2, Mid 5, Max 8."""

import pytest

from longbox_rules.core.play import NOBODY, Answer
from longbox_rules.sentinel.abilities.ability_rolls import SpringEnvironmentTwist, UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.dice.changing_a_die import ChangeDie
from longbox_rules.sentinel.foes.commands import AddFoe, RemoveFoe
from longbox_rules.sentinel.heroes.forms_and_modes import ChangeToForm
from longbox_rules.sentinel.heroes.roster import RetireHero
from longbox_rules.sentinel.model.sheet import EnvironmentTwist, Form
from longbox_rules.sentinel.scenes.challenges import AddChallenge
from longbox_rules.sentinel.scenes.start_and_end import EndScene, StartScene
from longbox_rules.sentinel.sheets.parts import CorrectReading
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.support.random_play import ANN

FACES = (8, 5, 2)
DOUBLES = (5, 5, 2)


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Attack using Water.", 5),
        ("Attack using [Water].Use your max die.", 8),
        ("Attack using Water and use your Min + Mid dice.", 7),
        ("Attack using Water. Use your Max+Mid+Min dice.", 15),
        ("Attack using Water. If you are in the Red zone, use your Max die.", 5),
        ("Attack using Water. If you are in the Green zone, use your Max die.", 8),
        ("Attack using Water with a bonus equal to the number of heroes.", 8),
        ("Attack using Water. Attack that target using your Min die.", 7),
        ("Attack using Water. Add 2 to the damage.", 7),
        ("Attack using Water. If the target is a minion, use your Max die.", 5),
        ("Attack using Water. If the target is not a minion, use your Max die.", 8),
    ],
)
def test_attacks_use_the_dice_that_the_text_names(game, text, damage):
    game.use(text, *FACES, target="Baroness")
    assert game.health("Baroness") == 50 - damage
    assert game.dice.drawn == [12, 10, 8]


@pytest.mark.parametrize("condition", ["you deal damage", "the target takes damage"])
@pytest.mark.parametrize(("reduction", "health"), [(0, 50 - 5 - 8), (5, 50)])
def test_an_effect_can_wait_on_damage_getting_through(game, condition, reduction, health):
    game.play(CorrectHealth(target="Baroness", reduction=reduction))
    game.use(
        f"Attack using Water. If {condition}, Attack that target using your Max die.",
        *FACES,
        target="Baroness",
    )
    assert game.health("Baroness") == health


def test_those_damaged_are_only_of_the_sort_that_the_text_names(game):
    text = "Attack multiple targets using Water. Each villain who takes damage is Hindered with your Min die."
    game.use(text, *FACES, 10, target="Baroness, Tank")
    assert [game.state.label(mod.holder) for mod in game.state.mods.values()] == ["Baroness"]


def test_the_required_trait_takes_its_own_place_in_the_pool(game):
    game.use("Attack using Science.", 8, 5, 2, target="Baroness", power="Flight", quality=None)
    assert game.dice.drawn == [8, 6, 8]
    assert "uses Science" in game.refused(UseAbility(ability="Trick", actor="Tide", quality="Banter"))


def test_an_unfilled_blank_must_be_given(game):
    game.teach("Attack using [power].")
    assert "Water or Flight" in game.refused(UseAbility(ability="Trick", actor="Tide", target="Baroness"))
    game.play(UseAbility(ability="Trick", actor="Tide", target="Baroness", power="Flight"), 8, 4, 2)
    assert game.health("Baroness") == 46


def test_targets_go_to_the_effects_that_they_suit(game):
    game.use("Attack using Water. Boost an ally using your Max die.", *FACES, target="Moth, Baroness")
    assert (game.health("Baroness", "Moth"), game.mods("Moth")) == ([45, 30], [3])


def test_each_die_finds_its_own_target(game):
    text = "Attack using Water, using your Max die against one target and your Min die against another."
    game.use(text, *FACES, 9, target="Baroness, Tank")
    assert (game.health("Baroness"), game.standing("Tank")) == (42, [10])


def test_many_targets_save_in_order_and_the_fallen_are_not_hindered(game):
    text = "Attack multiple targets using Water. Hinder each of them with your Max die."
    game.use(text, *FACES, 4, 5, 6, target="all Bots")
    assert (game.standing("Bots"), game.mods("Bots")) == ([0, 6, 6], [-3, -3])


def test_too_many_targets_or_the_wrong_sort_are_refused(game):
    game.teach("Attack using Water.")
    game.teach("Boost an ally using Water.", name="Lift")
    assert "at most 1 target" in game.refused(UseAbility(ability="Trick", actor="Tide", target="Tank, Bots"))
    assert "takes one ally" in game.refused(UseAbility(ability="Lift", actor="Tide", target="Tank"))


def test_a_target_that_was_left_open_is_asked_for_while_play_goes_on(game):
    game.use("Attack using Water. Boost an ally using your Max die.", *FACES, target="Baroness", next="Moth")
    assert (game.health("Baroness"), game.up) == (45, "Moth")
    assert game.labels("decision") == ["Moth", "Rivet", "Nobody"]
    game.press("Rivet")
    assert (game.mods("Rivet"), game.health("Baroness")) == ([3], 45)


def test_all_allies_need_no_naming(game):
    game.use("Boost all nearby allies using Water.", *FACES)
    assert [game.mods(name) for name in ("Tide", "Moth", "Rivet", "Baroness")] == [[], [2], [2], []]


def test_mods_can_be_persistent_and_exclusive(game):
    game.use("Boost yourself using Water. Make that bonus persistent and exclusive.", *FACES)
    [mod] = game.state.mods.values()
    assert (mod.name, mod.value, mod.uses, mod.exclusive) == ("Trick", 2, None, True)


def test_a_team_bonus_works_on_every_such_action_until_the_next_turn(game):
    text = "Boost using Water. That bonus applies to all hero Attack actions until your next turn."
    game.use(text, *FACES, next="Moth")
    game.roll("attack", *FACES, actor="Moth", target="Baroness", next="Rivet")
    game.roll("defend", *FACES, actor="Rivet", next="Tide")
    assert (game.health("Baroness"), game.defends("Rivet"), game.state.mods) == (43, [5], {})


def test_a_bonus_just_made_can_be_used_at_once(game):
    game.use(
        "Boost yourself using Water, then Attack using your Min die with that bonus.",
        *FACES,
        target="Baroness",
    )
    assert (game.health("Baroness"), game.mods("Tide")) == (46, [])


def test_an_attack_that_spends_every_bonus(game):
    game.teach("Attack using Water and at least one bonus. Add all your bonuses to it, destroying them.")
    barrage = UseAbility(ability="Trick", actor="Tide", quality="Banter", target="Baroness")
    assert "would spend the turn on nothing" in game.refused(barrage)
    for value in (1, 2):
        game.play(AddMod(target="Tide", value=value, exclusive=True, persistent=True))
    game.play(barrage, *FACES)
    assert (game.health("Baroness"), game.mods("Tide")) == (42, [])


def test_the_doubled_number_can_be_a_cost(game):
    game.use("Boost using Water. If you roll doubles, take damage equal to that die.", 8, 8, 2)
    assert game.health("Tide") == 22


def test_more_of_a_known_group_are_of_its_size(game):
    game.use("Add two Bots minions.", actor="Baroness")
    assert game.standing("Bots") == [8] * 5


def test_a_mod_of_a_stated_size(game):
    game.use("Attack using Water. That target takes a -3 penalty.", *FACES, target="Baroness")
    assert game.mods("Baroness") == [-3]


@pytest.mark.parametrize(("bonuses", "health", "penalty"), [("Aim", 42, -1), ("Aim on hinder", 45, -2)])
def test_a_mod_alters_one_effect(game, bonuses, health, penalty):
    game.play(AddMod(target="Tide", value=3, name="Aim"))
    game.use(
        "Attack using Water. Hinder that target using your Min die.",
        *FACES,
        target="Baroness",
        bonuses=bonuses,
    )
    assert (game.health("Baroness"), game.mods("Baroness"), game.mods("Tide")) == (health, [penalty], [])


def test_a_defend_against_all_attacks_lasts(game):
    game.use("Defend using Water against all Attacks until your next turn.", *FACES, next="Bots")
    game.roll("attack", 6, 7, 8, actor="Bots", target="Tide")
    assert game.health("Tide") == 30 - 1 - 2 - 3


def test_a_defend_against_one_target_stops_no_other(game):
    text = (
        "Attack using Water. Defend against all Attacks from that target with your Max die until your "
        "next turn."
    )
    game.use(text, *FACES, target="Baroness")
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    game.roll("attack", 4, actor="Tank", target="Tide")
    assert game.health("Tide") == 26


def test_an_attack_can_ignore_penalties_defends_and_reactions(game):
    game.play(AddMod(target="Baroness", value=-2))
    game.roll("defend", *FACES)
    text = "Attack using Water. Ignore all penalties. It cannot be Defended, and it cannot be reacted to."
    game.use(text, *FACES, actor="Baroness", target="Tide")
    assert (game.health("Tide"), game.mods("Baroness"), game.labels("react")) == (25, [-2], [])


@pytest.mark.parametrize(
    ("clause", "health"),
    [
        ("Recover Health equal to your Min die.", 22),
        ("Recover Health equal to the damage dealt.", 25),
        ("Take damage equal to your Max die.", 13),
        ("Take irreducible damage equal to your Max die.", 12),
        ("Lose 3 Health.", 17),
    ],
)
def test_recovery_and_self_damage(game, clause, health):
    game.play(CorrectHealth(target="Tide", to=20, reduction=1))
    game.use(f"Attack using Water. {clause}", *FACES, target="Baroness")
    assert game.health("Tide") == health


def test_either_or_is_asked_once_the_dice_have_fallen(game):
    text = (
        "Attack using Water. Either Hinder that target with your Max die or Defend yourself with your "
        "Min die."
    )
    game.use(text, *FACES, target="Baroness")
    assert (game.health("Baroness"), len(game.labels("decision"))) == (45, 2)
    game.press("Defend yourself")
    assert (game.defends("Tide"), game.mods("Baroness"), game.labels("decision")) == ([2], [], [])


def test_a_choice_can_be_made_in_the_command(game):
    game.use("Boost or Hinder using Water. Use your Max die.", *FACES, target="Tank", choice="hinder")
    assert (game.mods("Tank"), game.labels("decision")) == ([-3], [])


def test_a_may_that_nobody_answers_is_declined(game):
    game.use(
        "Attack using Water. You may take a minor twist to use your Max+Mid dice.", *FACES, target="Baroness"
    )
    [prompt] = (each for each in game.state.prompts.values() if each.topic == "decision")
    game.play(Answer(prompt=prompt.id), by=NOBODY)
    assert (game.health("Baroness"), game.twists()) == (45, [])


def test_a_twist_as_the_price_of_a_may(game):
    game.use(
        "Attack using Water. You may take a minor twist to use your Max+Mid dice.", *FACES, target="Baroness"
    )
    game.press("minor twist")
    assert (game.health("Baroness"), game.twists()) == (37, ["minor"])


@pytest.mark.parametrize(("faces", "mods"), [(FACES, []), (DOUBLES, [-1])])
def test_doubles(game, faces, mods):
    game.use(
        "Attack using Water. If you roll doubles, Hinder that target with your Min die.",
        *faces,
        target="Baroness",
    )
    assert game.mods("Baroness") == mods


def test_a_changed_die_corrects_every_effect_and_flags_doubles(game):
    game["Tide"].sheet.collections = ["Vol. 1"]
    text = (
        "Attack using Water. Hinder that target with your Min die. If you roll doubles, take a minor twist."
    )
    game.use(text, *FACES, target="Baroness")
    game.play(ChangeDie(hero="Tide", die="Min", face=8), by=ANN)
    assert (game.health("Baroness"), game.mods("Baroness"), game.labels("conflict")) == (
        42,
        [-2],
        ["Dealt with"],
    )


def test_a_condition_on_the_target_is_tested_for_each(game):
    game.play(AddMod(target="Moth", value=-1))
    text = "Attack multiple targets using Water. If the target has a penalty, use your Max die."
    game.use(text, *FACES, actor="Baroness", target="Tide, Moth")
    assert game.health("Tide", "Moth") == [25, 22]


def test_a_condition_on_how_the_attack_ended(game):
    game.use(
        "Attack using Water. If you defeat the target, Boost yourself with your Max die.",
        *FACES,
        1,
        target="Bots",
    )
    assert game.mods("Tide") == [3]


def test_whoever_goes_next_can_be_boosted(game):
    text = "Attack using Water. If you choose another hero to go next, Boost that hero with your Min die."
    game.use(text, *FACES, target="Baroness", next="Rivet")
    assert game.mods("Rivet") == [1]


def test_an_ability_can_hand_off_the_turn(game):
    game.use("Boost an ally using Water. That ally acts next.", *FACES, target="Rivet")
    assert game.up == "Rivet"


def test_removing_mods_asks_which_only_if_there_are_several(game):
    game.play(AddMod(target="Tide", value=-1, name="Damp", persistent=True))
    game.play(AddMod(target="Tide", value=-3, name="Dazed", persistent=True))
    game.use(
        "Remove a penalty on yourself. Deal damage equal to the value of that penalty.",
        target="Baroness",
        quality=None,
    )
    game.press("Dazed")
    assert (game.mods("Tide"), game.health("Baroness")) == ([-1], 47)


def test_turning_mods(game):
    game.play(AddMod(target="Baroness", value=2))
    game.play(AddMod(target="Baroness", value=3))
    game.use("Turn all bonuses on one target into penalties.", target="Baroness", quality=None)
    assert game.mods("Baroness") == [-2, -3]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Create a minion using Water.", [8]),
        ("Use Water to create a number of d6 minions equal to your Min die.", [6, 6]),
        ("Use Water to create a minion of the same size as your Max die.", [12]),
    ],
)
def test_a_heros_minions_act_in_their_turn(game, text, dice):
    game.use(text, *FACES)
    assert game.standing("Tide's minions") == dice
    assert (game["Tide's minions"].owner, game["Tide's minions"].master) == (ANN, game["Tide"].id)


def test_a_die_size_that_was_lost_in_copying_is_asked_for(game):
    game.use("Add two minions.", actor="Baroness")
    game.press("d10")
    assert game.standing("Baroness's minions") == [10, 10]


def test_a_principle_earns_everyone_a_point(game):
    game.play(AddChallenge(name="Flood"))
    text = "Overcome a danger at sea and use your Max die. Each hero gains a hero point."
    game.use(text, *FACES, target="Flood", power="Water")
    assert "Flood: resolved" in game.told
    assert [hero.hero_points for hero in game.state.team] == [1, 1, 1]


def test_a_basic_action_of_the_players_choice(game):
    text = "Overcome using Water and use your Max die. Take a basic action with your Min die."
    game.use(text, *FACES, target="the crane, Tank", choice="hinder")
    assert "complete success" in game.told
    assert game.mods("Tank") == [-1]


def test_the_tracker_and_moving(game):
    game.use("Advance the scene tracker. Then move anywhere in the scene.", actor="Baroness", quality=None)
    assert game.scene.tracker.marked == 1
    assert "/move" in game.told


@pytest.mark.parametrize(("limit", "next_scene"), [("scene", True), ("issue", False)])
def test_once_a_scene_or_issue(game, limit, next_scene):
    game.use(f"Once per {limit}, Boost using Water.", *FACES)
    again = UseAbility(ability="Trick", actor="Tide")
    assert f"once per {limit}" in game.refused(again)
    game.play(EndScene(anyway=True))
    game.play(StartScene(name="Later"))
    assert "bonus" in game.play(again, 8, 4, 2) if next_scene else "once per" in game.refused(again)


def test_the_next_zone_costs_a_twist_and_the_one_after_is_out_of_reach(game):
    game.teach("Boost using Water.", name="Far", zone="yellow")
    game.teach("Boost using Water.", name="Farther", zone="red")
    assert "only as far as Yellow" in game.refused(UseAbility(ability="Farther", actor="Tide"))
    game.play(UseAbility(ability="Far", actor="Tide"))
    assert game.twists() == ["minor"]


def test_an_out_hero_has_only_the_out_ability(game):
    game["Tide"].sheet.out = "Hinder an opponent by rolling your single Flight die."
    game.teach("Boost using Water.")
    assert "is for when Tide is Out" in game.refused(UseAbility(ability="out", actor="Tide"))
    game.play(CorrectHealth(target="Tide", to=0))
    assert "only their Out ability" in game.refused(UseAbility(ability="Trick", actor="Tide"))
    game.play(UseAbility(ability="out", actor="Tide", target="Tank", next="Moth"), 8)
    assert (game.mods("Tank"), game.dice.drawn, game.up) == ([-3], [8], "Moth")


def test_forms_bring_their_dice_and_abilities(game):
    game["Tide"].sheet.forms = [Form(name="Ice", powers={"Water": 6}), Form(name="Steam", zone="red")]
    game.teach("Attack using Water.", name="Shard", form="Ice")
    assert "needs the form Ice" in game.refused(UseAbility(ability="Shard", actor="Tide"))
    assert "needs the Red zone" in game.refused(ChangeToForm(form="Steam"), by=ANN)
    game.use("Boost using Water. Then change forms.", *FACES)
    game.play(UseAbility(ability="Shard", actor="Tide", target="Baroness"))
    assert (game["Tide"].form, game.dice.drawn[3]) == ("Ice", 6)


def test_an_unread_clause_is_shown_and_the_rest_plays(game):
    game.use("Attack using Water. The target is soaked to the skin.", *FACES, target="Baroness")
    assert game.health("Baroness") == 45
    assert "Left to the table: The target is soaked to the skin." in game.told


def test_an_effect_that_an_unread_clause_could_change_is_not_applied(game):
    game.use("Attack using Water. Double the damage on a Tuesday.", *FACES, target="Baroness")
    assert game.health("Baroness") == 50
    assert "Left to the table: Attack using Water." in game.told


def test_a_corrected_reading_is_what_plays(game):
    game.teach("Give them the old one-two.")
    game.play(CorrectReading(ability="Trick", wording="Attack using Water. Use your Max die."), by=ANN)
    game.play(UseAbility(ability="Trick", actor="Tide", quality="Banter", target="Baroness"), *FACES)
    assert game.health("Baroness") == 42


@pytest.fixture
def harbour(game):
    game.play(AddFoe(name="Harbour", kind="environment", die="d8"))
    game["Harbour"].sheet.twists = [
        EnvironmentTwist(name="Spray", text="Roll the environment dice. Hinder one hero with the Max die."),
        EnvironmentTwist(name="Wave", severity="major", text="Attack all heroes with the Mid die."),
        EnvironmentTwist(name="Gale", zone="red", text="Attack all heroes with the Max die."),
    ]
    return game


def test_environment_twists_play_by_zone_and_majors_once(harbour):
    harbour.play(SpringEnvironmentTwist(ability="Wave"), *FACES)
    assert harbour.health("Tide", "Moth", "Rivet") == [25, 25, 25]
    assert "once a scene" in harbour.refused(SpringEnvironmentTwist(ability="Wave"))
    assert "needs the Red zone" in harbour.refused(SpringEnvironmentTwist(ability="Gale"))


def test_a_new_threat_first_acts_in_the_environments_next_turn(harbour):
    harbour["Harbour"].sheet.twists.append(EnvironmentTwist(name="Gulls", text="Add two d6 Gull minions."))
    harbour.play(EndTurn(to="Harbour"))
    harbour.play(SpringEnvironmentTwist(ability="Gulls"))
    assert harbour["Gull"].threat
    assert harbour.scene.turn_done


def test_an_environment_twist_that_a_hero_takes_falls_on_them(harbour):
    harbour.roll("boost", *FACES, risky=True)
    harbour.press("Environment: Spray", *FACES)
    assert harbour.mods("Tide") == [2, -3]


class TestInherents:
    def test_reduction_by_zone(self, game):
        game.teach("Reduce damage you take by 1 in the Green zone, 2 in the Yellow zone, or 3 in Red.", "I")
        game.roll("attack", 10, actor="Tank", target="Tide")
        game.roll("attack", 10, actor="Tank", target="Tide")
        assert game.health("Tide") == 30 - 9 - 8

    def test_one_of_a_zone_not_yet_reached_does_nothing(self, game):
        game.teach("Reduce all damage you take by 2.", "I", zone="yellow")
        game.roll("attack", 4, actor="Tank", target="Tide")
        assert game.health("Tide") == 26

    def test_more_damage(self, game):
        game.teach("Increase all damage you deal by 2.", "I")
        game.roll("attack", *FACES, target="Baroness")
        assert game.health("Baroness") == 43

    def test_larger_and_smaller_mods(self, game):
        game.teach("Whenever you Hinder, increase the penalty by 2.", "I")
        game.teach("Whenever you are Hindered, reduce that penalty by 1.", "I", who="Baroness")
        game.roll("hinder", *FACES, target="Baroness")
        assert game.mods("Baroness") == [-3]

    def test_a_bonus_to_saves(self, game):
        game.teach("The Tank has +2 to saves.", "I", who="Tank")
        game.roll("attack", *FACES, 3, target="Tank")
        assert game.standing("Tank") == [10]

    def test_ones_are_rolled_again_once(self, game):
        game.teach("Reroll any 1s you roll.", "I")
        game.roll("attack", 1, 1, 6, 7, 1, target="Baroness")
        assert game.health("Baroness") == 44

    def test_a_bar(self, game):
        game.teach("You cannot Attack in this form.", "I")
        assert "can't Attack" in game.refused(BasicRoll(kind="attack", actor="Tide", target="Tank"))

    def test_one_with_a_trigger_fires_by_itself_when_it_has_work(self, game):
        game.teach("At the start of your turn, remove one penalty on you.", "I", who="Moth")
        assert "Trick" not in game.play(EndTurn(to="Moth"))
        game.play(AddMod(target="Moth", value=-2))
        game.play(EndTurn(to="Moth"))
        assert (game.mods("Moth"), game["Moth"].reacted) == ([], [])

    def test_two_cannot_set_each_other_off_for_ever(self, game):
        for who in ("Tide", "Baroness"):
            game.teach("Whenever you take damage, the attacker takes 1 damage.", "I", who=who)
        game.roll("attack", *FACES, target="Baroness")
        assert game.health("Tide", "Baroness") == [29, 45]

    def test_reductions_for_different_kinds_of_damage_do_not_add_up(self, game):
        game.teach("Reduce energy damage you take by 1. Reduce physical damage you take by 2.", "I")
        game.roll("attack", 9, actor="Tank", target="Tide")
        assert game.health("Tide") == 23

    def test_a_hidden_foes_stay_dormant(self, game):
        game.teach(
            "When a hero rolls a 1 on a die, Attack them by rolling your single d8.", "I", who="Baroness"
        )
        game["Baroness"].hidden = True
        assert "unseen" not in game.roll("defend", 1, 1, 1)


class TestNobodyIsHitUnasked:
    TWO = "Attack using Water. Attack another target using your Min die."

    def test_a_second_target_is_asked_for_and_the_default_is_nobody(self, game):
        game.play(RemoveFoe(name="Bots"))
        game.use(self.TWO, *FACES, target="Baroness")
        assert game.labels("decision") == ["Nobody", "Tank"]

    @pytest.mark.parametrize("text", [TWO, "Attack using Water. Each other nearby target takes 2 damage."])
    def test_a_friend_is_never_the_only_choice(self, game, text):
        game.play(RemoveFoe(name="Bots, Tank"))
        game.play(RetireHero(name="Rivet"))
        game.use(text, *FACES, target="Baroness")
        assert game.health("Baroness", "Moth") == [45, 30]

    def test_a_choice_lapses_with_its_scene(self, game):
        game.use(self.TWO, *FACES, target="Baroness")
        game.play(EndScene(anyway=True))
        assert game.labels("decision") == []


def test_an_environments_enemies_are_the_heroes_enemies(harbour):
    harbour["Harbour"].sheet.twists = [
        EnvironmentTwist(name="Fog", text="Boost all enemies with the Mid die.")
    ]
    harbour.play(SpringEnvironmentTwist(ability="Fog"), *FACES)
    assert (harbour.mods("Baroness"), harbour.mods("Tide")) == ([2], [])


def test_a_text_may_name_both_traits_or_a_choice_of_them(game):
    game.use("Defend using Flight and Science.", quality=None)
    game.teach("Defend using Water or Flight.", name="Either")
    assert "Water or Flight" in game.refused(UseAbility(ability="Either", actor="Tide"))
    game.play(UseAbility(ability="Either", actor="Tide", power="flight"))
    assert game.dice.drawn == [8, 6, 8, 8, 4, 8]
    game.teach("Defend using Watter.", name="Slip")
    assert "If it means Water" in game.refused(UseAbility(ability="Slip", actor="Tide"))


def test_a_choice_can_be_given_by_its_number(game):
    game.use("Boost or Hinder using Water.", *FACES, target="Tank", choice="2")
    assert game.mods("Tank") == [-2]


def test_a_changed_die_that_made_minions_goes_to_the_gm(game):
    game["Tide"].sheet.collections = ["Vol. 1"]
    game.use("Use Water to create a number of d6 minions equal to your Min die.", *FACES)
    game.play(ChangeDie(hero="Tide", die="Min", face=8), by=ANN)
    assert game.labels("conflict") == ["Dealt with"]
