import pytest

from longbox_data.sheets.toml import read_toml, write_toml
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import read_scores
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.masks.conditions import MarkCondition
from longbox_rules.masks.growth import Advance, MarkPotential, MomentOfTruth, SetBonus
from longbox_rules.masks.influence import Define, GiveInfluence, Wound
from longbox_rules.masks.labels import ShiftLabels
from longbox_rules.masks.moves import CONDITIONS, LABELS
from longbox_rules.masks.rolls import RollMove
from longbox_rules.masks.sessions import BeginSession, EndSession
from longbox_rules.masks.sheet import Sheet
from longbox_rules.masks.sheet_entry import ImportSheet, WriteSheet
from longbox_rules.masks.spends import ActSelfishly, Help, Undermine
from longbox_rules.masks.team import EnterBattle, SetTeam
from tests.rules.tabletop import Tabletop
from tests.support.random_play import ANN, BO, CY, GM


@pytest.fixture
def game():
    game = Tabletop("masks")
    for user, name in (ANN, "Flicker"), (BO, "Gantry"), (CY, "Moth"):
        game.do(user, WriteSheet(new=True, name=name))
    game.do(GM, WriteSheet(new=True, npc=True, name="Tollman", conditions="angry and afraid"))
    game.do(GM, SetTeam(amount=3))
    return game


def mark(game, *conditions):
    for condition in conditions:
        game.do(ANN, MarkCondition(condition=condition))


def test_example_1_two_teammates_lift_a_5_to_a_partial_hit(game):
    assert "5: miss" in game.do(ANN, RollMove(move="engage"), 2, 3)
    game.press(BO, "Gantry helps")
    assert "already spent" in game.refused(BO, Help())
    assert "7: partial hit" in game.press(CY, "Moth helps")
    game.press(ANN, "Avoid harm")
    assert (game.state.team, game["Flicker"].sheet.potential, game.state.prompts) == (1, 0, {})
    assert "no open roll" in game.refused(BO, Help(hero="Flicker"))


def test_example_2_a_selfish_shift_changes_the_roll(game):
    assert "6: miss" in game.do(ANN, RollMove(move="unleash"), 3, 3)
    assert "7: partial hit" in game.press(ANN, "Selfish: Savior → Freak")
    assert (game.state.team, game["Flicker"].label("Freak"), game["Flicker"].label("Savior")) == (2, 1, -1)


def test_example_3_a_shift_past_the_end_moves_nothing_and_the_gm_marks_a_condition(game):
    game.do(ANN, WriteSheet(labels="Savior +3"))
    before = game["Flicker"].sheet.labels
    game.do(ANN, GiveInfluence(to="Tollman"))
    game.do(GM, Define(hero="Flicker", by="Tollman", up="savior", down="danger"))
    game.press(ANN, "Accept")
    assert "for the GM" in game.refused(ANN, game.answer("Insecure"))
    game.press(GM, "Insecure")
    assert (game["Flicker"].sheet.labels, game["Flicker"].sheet.marked) == (before, ["Insecure"])


def test_example_4_a_miss_marks_potential_only_once_it_is_final(game):
    assert "5: miss" in game.do(ANN, RollMove(move="comfort"), 1, 4)
    assert game["Flicker"].sheet.potential == 0
    game.lapse("result")
    assert game["Flicker"].sheet.potential == 1
    assert [(wait.owner, wait.urgency) for wait in game.state.waits()] == [(None, "turn")]


def test_example_5_the_modifier_is_clamped_but_late_help_is_not(game):
    game.do(ANN, WriteSheet(labels="danger -2"))
    mark(game, "Afraid")
    assert "7: partial hit" in game.do(ANN, RollMove(move="engage"), 5, 5)
    assert "6: miss" in game.do(BO, RollMove(move="engage", modifier=6), 1, 1)
    assert "7: partial hit" in game.do(CY, Help(hero="Gantry"))


def test_example_6_a_powerful_blow_adds_conditions_and_high_is_bad(game):
    mark(game, "Afraid", "Angry", "Guilty")
    game.do(ANN, SetBonus(ongoing=-1))
    assert "6: unshaken" in game.do(ANN, RollMove(move="take a"), 1, 2)
    assert (game["Flicker"].sheet.potential, game.state.prompts) == (1, {})
    assert "10: the worst" in game.do(ANN, RollMove(move="take a"), 4, 3)
    game.press(ANN, "Lash out and mark two")
    game.press(ANN, "Hopeless")
    game.press(ANN, "Insecure")
    assert "Out of the scene" in game.do(ANN, MarkCondition())


def test_example_7_entering_battle(game):
    game.do(GM, SetTeam(amount=1))
    game.do(ANN, EnterBattle(purpose=True, unprepared=True))
    assert game.state.team == 3
    game.press(ANN, "Mark a condition")
    game.press(ANN, "Guilty")
    assert (game.state.team, game["Flicker"].sheet.marked) == (4, ["Guilty"])


def test_a_leader_with_influence_over_everyone_adds_team(game):
    for user in BO, CY:
        game.do(user, GiveInfluence(to="Flicker"))
    assert "Team +3" in game.do(ANN, EnterBattle())


@pytest.mark.parametrize(
    ("move", "label", "condition"),
    [
        ("engage", "Danger", "Afraid"),
        ("unleash", "Freak", "Hopeless"),
        ("defend", "Savior", "Insecure"),
        ("assess", "Superior", "Guilty"),
        ("provoke", "Superior", "Guilty"),
        ("comfort", "Mundane", "Angry"),
        ("pierce", "Mundane", "Angry"),
    ],
)
def test_each_move_adds_its_label_and_suffers_from_one_condition(game, move, label, condition):
    game.do(ANN, WriteSheet(labels=f"{label} 3"))
    mark(game, *(each for each in CONDITIONS if each != condition))
    assert "11: full hit" in game.do(ANN, RollMove(move=move), 4, 4)
    mark(game, condition)
    assert "9: partial hit" in game.do(ANN, RollMove(move=move), 4, 4)


def test_a_miss_that_nothing_could_save_is_final_at_once(game):
    game.do(GM, SetTeam(amount=0))
    assert "marks Potential" in game.do(ANN, RollMove(move="engage"), 1, 1)


def test_the_next_roll_closes_the_last_but_its_choice_stays_open(game):
    game.do(ANN, RollMove(move="defend", target="Moth"), 5, 5)
    game.do(ANN, RollMove(move="pierce"), 5, 5)
    assert "Flicker has Influence over Moth" in game.press(ANN, "Gain Influence")


def test_influence_adds_one_and_can_be_spent_three_ways(game):
    game.do(GM, GiveInfluence(actor="Tollman", to="Flicker"))
    assert "6: miss" in game.do(ANN, RollMove(move="engage", target="toll"), 2, 3)
    assert "7: partial hit" in game.press(ANN, "Spend Influence")
    assert "no Influence" in game.refused(ANN, Wound(over="Tollman"))
    game.do(ANN, GiveInfluence(to="Gantry"))
    assert "5: miss" in game.do(BO, Undermine(over="Flicker"))
    assert game.labels("result") == ["Keep the miss"]
    game.do(GM, GiveInfluence(actor="Tollman", to="Flicker"))
    game.do(ANN, Wound(over="Tollman"))
    assert "The GM makes a move that shows it. Left: Afraid." in game.press(GM, "Angry")


def test_influence_gained_twice_shifts_a_teammate_or_goes_forward_against_an_npc(game):
    for _ in range(2):
        game.do(BO, GiveInfluence(to="Flicker"))
        game.do(GM, GiveInfluence(actor="Tollman", to="Flicker"))
    assert "Gantry: Freak up to +1" in game.press(ANN, "Freak up, Danger down")
    assert "8: partial" in game.do(ANN, RollMove(move="pierce"), 4, 4)
    assert "10: full" in game.do(ANN, RollMove(move="pierce", target="Tollman"), 4, 4)
    assert "9: partial" in game.do(ANN, RollMove(move="pierce", target="Tollman"), 4, 4)


def test_a_defence_weighs_on_a_heros_roll_once_it_is_a_hit(game):
    game.do(ANN, RollMove(move="engage"), 4, 4)
    game.do(BO, RollMove(move="defend against", target="Flicker"), 3, 3)
    assert game.state.open_roll(game["Flicker"]).total == 8
    game.do(CY, Help(hero="Gantry"))
    assert game.state.open_roll(game["Flicker"]).total == 6
    assert "8: partial" in game.do(ANN, RollMove(move="engage"), 4, 4)


def test_a_provoked_hero_answers_and_a_comforted_one_may_open_up(game):
    game.do(ANN, RollMove(move="provoke", target="Gantry"), 5, 5)
    game.press(ANN, "+1 Team if")
    assert "the pool has 4" in game.press(BO, "Comply")
    game.do(ANN, RollMove(move="comfort", target="Moth"), 4, 4)
    game.press(ANN, "Keep the result")
    assert "Moth marks Potential" in game.press(CY, "+1 Potential")


def test_adults_begin_with_influence_and_a_missed_rejection_costs_dearly(game):
    game.do(GM, WriteSheet(new=True, npc=True, adult=True, name="Coach"))
    assert "Coach has Influence over Late" in game.do(BO, WriteSheet(new=True, name="Late"))
    game.do(GM, Define(hero="Flicker", by="Coach", up="mundane", down="freak"))
    game.press(ANN, "Reject it", 2, 3)
    game.press(ANN, "Keep the miss")
    assert (game.prompt("condition").owner, game.prompt("shift").owner) == (ANN, None)
    game.do(ANN, RollMove(move="reject", target="Coach"), 4, 4)
    game.press(ANN, "Cancel their")
    assert game["Flicker"].influenced_by == []


def test_five_potential_buy_an_advance_and_a_moment_of_truth_locks_a_label(game):
    assert "five Potential" in game.refused(ANN, Advance(text="More"))
    game.do(ANN, MarkPotential(amount=5))
    assert "second list opens" in game.refused(ANN, Advance(text="More", second_list=True))
    game.do(ANN, Advance(text="My moment", moment_of_truth=True))
    game.do(ANN, MomentOfTruth(label="freak"))
    assert "locked" in game.refused(ANN, ShiftLabels(up="Freak", down="Danger"))
    game.do(ANN, RollMove(move="unleash"), 1, 1)
    assert "locked" in game.refused(ANN, ActSelfishly(up="Freak", down="Danger"))


def test_scenes_and_sessions_end_with_their_choices(game):
    game.do(GM, BeginSession())
    game.do(GM, StartScene(name="Roof"))
    mark(game, "Afraid")
    game.do(GM, EndScene())
    game.press(ANN, "Afraid: fled")
    game.do(GM, EndSession())
    game.press(CY, "Give Influence: +1 Potential")
    game.press(CY, "Flicker")
    assert (game.state.team, game.state.issue, game["Flicker"].sheet.marked) == (4, 2, [])
    assert (game["Moth"].influenced_by, game["Moth"].sheet.potential) == ([game["Flicker"].id], 1)


@pytest.mark.parametrize(
    "typed",
    ["2 -1 0 1 3", "+2, −1, 0, +1, +3", "2/-1/0/1/3", "mundane: 3, DANGER=2 freak - 1; sav 0, sup+1"],
)
def test_labels_are_read_as_people_type_them(typed):
    assert read_scores(typed, LABELS, "Label") == {
        "Danger": 2,
        "Freak": -1,
        "Savior": 0,
        "Superior": 1,
        "Mundane": 3,
    }


@pytest.mark.parametrize("typed", ["1 2 3", "danger", "danger 1 danger 2", "s 1", "danger 1.5", "2 danger"])
def test_unclear_labels_are_refused(typed):
    with pytest.raises(Refusal):
        read_scores(typed, LABELS, "Label")


def test_a_sheet_survives_toml_and_only_its_player_may_replace_it(game):
    mark(game, "Angry")
    sheet = read_toml(write_toml(game["Flicker"].sheet).encode(), Sheet)
    assert sheet == game["Flicker"].sheet
    assert "Only Ann" in game.refused(BO, ImportSheet(sheet=sheet))
    assert "from -2 to 3" in game.refused(BO, ImportSheet(sheet=Sheet(name="X", labels={"Freak": 4})))


@pytest.mark.parametrize(("faces", "is_open"), [((1, 2), False), ((1, 3), True)])
def test_a_miss_stays_open_only_if_the_team_at_hand_could_reach_a_hit(game, faces, is_open):
    told = game.do(ANN, RollMove(move="engage"), *faces)
    assert (bool(game.labels("help")), game["Flicker"].sheet.potential) == (is_open, not is_open)
    assert "stands" not in told


def test_a_hit_offers_no_spend_that_could_not_better_it_but_stays_open(game):
    game.do(GM, SetTeam(amount=2))
    game.do(ANN, RollMove(move="engage"), 3, 4)
    assert game.labels("help") == game.labels("selfish") == []
    assert "8: partial hit" in game.do(BO, Help())


def test_a_target_needs_no_sheet_but_a_slip_of_the_thumb_is_caught(game):
    assert "threat → Dock goons (no sheet)" in game.do(ANN, RollMove(move="engage", target="Dock goons"))
    assert "Did you mean Tollman?" in game.refused(ANN, RollMove(move="engage", target="Tolman"))


def test_a_gm_who_names_nobody_is_told_which_option_to_fill(game):
    assert "in the as option: Flicker, Gantry, Moth or Tollman" in game.refused(GM, MarkCondition())
    assert "in the leader option" in game.refused(GM, EnterBattle())
