import pytest

from longbox_rules.core.play import Play, apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import GiveCharacter, RetireCharacter, UseCharacter, actor, enrol
from longbox_rules.core.roster.heroes import read_scores
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.core.roster.state import Character, RosterState, Sheet
from tests.support.dice import LoadedDice
from tests.support.random_play import ANN, BO, CHANNEL, CY, GM, sender


class Pilot(Character):
    fuel: int = 3


class Squadron(RosterState[Pilot]):
    pass


@pytest.fixture
def state():
    state = Squadron(game="squadron", gms=[GM])
    for name, owner in (("Kite", ANN), ("Wren", ANN), ("Baron", None)):
        enrol(state, Pilot(id=state.new_id(), owner=owner, sheet=Sheet(name=name)))
    return state


def after(state, user, command):
    return apply(state, command, sender(user), LoadedDice()).state


def acting(state, user, typed=None):
    return actor(state, Play(state, sender(user), LoadedDice()), typed).name


def test_a_player_acts_as_their_latest_or_chosen_character(state):
    assert acting(state, ANN) == "Wren"
    chosen = after(state, ANN, UseCharacter(name="kit"))
    assert (acting(chosen, ANN), chosen.cast[0].fuel) == ("Kite", 3)
    assert state.persona_of(ANN, CHANNEL).name == "Wren"


def test_only_the_owner_a_stand_in_or_the_gm_may_act(state):
    state.stand_ins[ANN] = CY
    assert (acting(state, GM, "kite"), acting(state, CY)) == ("Kite", "Wren")
    assert [len(state.playable_by(user)) for user in (GM, ANN, BO, CY)] == [3, 2, 0, 2]
    for user, typed in ((BO, "Kite"), (ANN, "Baron")):
        with pytest.raises(Refusal, match="Only"):
            acting(state, user, typed)


def test_a_retired_character_keeps_their_name_and_can_return(state):
    state = after(state, ANN, RetireCharacter())
    assert acting(state, ANN) == "Kite"
    with pytest.raises(Refusal, match=r"Wren \(retired\)"):
        enrol(state, Pilot(id=9, owner=BO, sheet=Sheet(name=" wren")))
    assert acting(after(state, ANN, UseCharacter(name="Wren")), ANN) == "Wren"


def test_a_character_can_change_hands(state):
    state = after(state, ANN, GiveCharacter(name="Kite", user=BO, user_name="Bo"))
    assert (acting(state, BO), state.roster()[0]) == ("Kite", {"name": "Kite", "player": "Bo"})


def test_the_first_scene_appoints_a_gm_and_has_a_board_until_it_ends():
    state = after(Squadron(game="squadron"), BO, StartScene(name="Dawn patrol"))
    assert (state.gms, state.board(CHANNEL).title) == ([BO], "Dawn patrol")
    with pytest.raises(Refusal, match="still running"):
        after(state, BO, StartScene(name="Dusk"))
    with pytest.raises(Refusal, match="Only the GM"):
        after(state, ANN, EndScene())
    assert after(state, BO, EndScene()).scenes_running() == {}


def test_dashes_that_may_only_separate_are_not_taken_for_minus_signs():
    order = ("Speed", "Nerve")
    assert read_scores("Speed + 2, Nerve - 1", order, "score") == {"Speed": 2, "Nerve": -1}
    with pytest.raises(Refusal, match="minus signs"):
        read_scores("Speed - 2, Nerve – 1", order, "score")
