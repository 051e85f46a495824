"""Twists as a GM writes them: threats, challenges, the tracker, and story amid the rules."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import SpringEnvironmentTwist
from longbox_rules.sentinel.corrections.hand_edits import SetScene
from longbox_rules.sentinel.foes.commands import MoveTo, RemoveFoe
from longbox_rules.sentinel.model.counts import headcount_in
from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.scenes.challenges import AddChallenge, MarkChallenge
from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene, EndScene, StartScene
from longbox_rules.sentinel.turns.commands import EndTurn
from longbox_rules.sentinel.twists.owed import AddTwist
from tests.rules.sentinel.gm.kit import FACES, HEROES, challenges, environments_turn, spring, write


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("3", 3),
        ("0", 0),
        ("H", 5),
        ("2H", 10),
        ("h x 2", 10),
        ("H/2", 3),
        ("H + 1", 6),
        ("H-9", 0),
        ("2 per hero", 10),
    ],
)
def test_a_count_follows_the_heroes(text, count):
    assert headcount_in(text).of(5) == count
    assert headcount_in(str(headcount_in(text))) == headcount_in(text)


@pytest.mark.parametrize("text", ["", "H/0", "HH", "2H3x", "many", "-1"])
def test_other_text_is_no_count(text):
    assert headcount_in(text) is None


@pytest.mark.parametrize(
    ("text", "faces", "dice"),
    [
        ("Add H/2 d6 Crab minions.", (), [6, 6]),
        ("H+1 d4 Crab minions crawl out of the surf.", (), [4] * 4),
        ("Add two d8 Crab minions per hero.", (), [8] * 6),
        ("Add a number of d6 Crab minions equal to the Min die.", FACES, [6, 6]),
        ("Add a lieutenant called “Crab”. Its die size is the size of the Max die.", FACES, [10]),
    ],
)
def test_threats_arrive(game, text, faces, dice):
    spring(game, text, *faces)
    assert game.standing("Crab") == dice
    assert game["Crab"].threat


def test_a_threat_takes_what_is_unsaid_from_its_sheet(game):
    spring(game, "The hold bursts open. Add a Tank to the scene. The crane releases Bots.")
    assert (game.standing("Tank"), game.standing("Bots")) == ([10, 10], [8] * 6)


def test_an_unknown_threat_is_asked_about(game):
    spring(game, "Add an Eel to the scene as an ally of the heroes.")
    game.press("Lieutenants")
    game.press("d12")
    assert (game["Eel"].kind, game.standing("Eel"), game["Eel"].ally) == ("lieutenant", [12], True)


def test_a_newcomer_has_rules_of_its_own(game):
    spring(
        game,
        "Add a d8 lieutenant named Medic. On its turn, roll its die and each hero takes that much damage. "
        "When that lieutenant is defeated, advance the tracker two boxes.",
    )
    environments_turn(game, 3)
    assert (game.health(*HEROES), game.scene.tracker.marked) == ([27] * 3, 1)
    game.roll("attack", 12, 10, 8, target="Medic", modifier=9)
    assert game.scene.tracker.marked == 3


FERRY = (
    "A ferry drifts loose! \uf06f\uf06f S ave the ferry If this challenge is not resolved before the next "
    "environment turn, the hull splits. Roll the environment dice. Attack each hero with the Mid die."
)


def test_a_challenge_that_is_not_met_has_its_consequence_once(game):
    assert "A ferry drifts loose!" in spring(game, FERRY)
    assert (challenges(game), game.health("Tide")) == (["Save the ferry: 0/2"], 30)
    assert "The hull splits." in environments_turn(game, *FACES)
    environments_turn(game)
    assert (challenges(game), game.health(*HEROES)) == (["Save the ferry: triggered"], [25] * 3)


def test_a_challenge_that_is_met_has_none_unless_that_is_corrected(game):
    spring(game, FERRY)
    game.play(MarkChallenge(name="Save the ferry", successes=2))
    environments_turn(game)
    assert game.health("Tide") == 30
    game.play(MarkChallenge(name="Save the ferry", successes=-1), *FACES)
    assert game.health("Tide") == 25


def test_the_same_twist_twice_sets_two_challenges(game):
    spring(game, FERRY)
    spring(game, FERRY)
    assert challenges(game) == ["Save the ferry: 0/2", "Save the ferry 2: 0/2"]


def test_something_happens_each_turn_until_a_challenge_is_resolved(game):
    spring(
        game,
        "☐ Douse the fire. Until this challenge is resolved, on each environment turn, each hero "
        "takes 2 damage.",
    )
    environments_turn(game)
    environments_turn(game)
    game.play(MarkChallenge(name="Douse"))
    environments_turn(game)
    assert game.health("Tide") == 26


def test_a_penalty_lasts_until_a_challenge_set_after_it_is_resolved(game):
    spring(
        game,
        "Hinder each hero with the Min die. That penalty is persistent until this challenge is "
        "completed. [ ] Clear the smoke",
        *FACES,
    )
    assert game.mods("Moth") == [-1]
    game.play(MarkChallenge(name="Clear"))
    assert game.mods("Moth") == []


@pytest.mark.parametrize(
    ("occasion", "bring_about"),
    [
        ("When the timer runs out", MarkChallenge(name="Leak", timer=2)),
        ("Once this challenge is completed", MarkChallenge(name="Leak", successes=3)),
        ("When the scene tracker reaches the next zone", AdvanceScene(boxes=2)),
        ("When the scene reaches the Red zone", AdvanceScene(boxes=6)),
        ("If the tracker runs out", AdvanceScene(boxes=8)),
    ],
)
def test_an_effect_waits_for_its_occasion(game, occasion, bring_about):
    spring(
        game,
        f"Add a challenge called Leak with three successes and a timer of 2. {occasion}, each hero "
        f"takes 4 damage.",
    )
    game.play(AdvanceScene(boxes=1))
    assert (challenges(game), game.health("Tide")) == (["Leak: 0/3, timer 0/2"], 30)
    game.play(bring_about)
    assert game.health("Tide") == 26


def test_an_effect_waits_for_the_end_of_the_round(game):
    spring(game, "At the end of the round, each hero takes 4 damage.")
    for name in ("Moth", "Rivet", "Baroness", "Bots", "Tank", "Harbour"):
        game.play(EndTurn(to=name))
    assert game.health("Tide") == 30
    game.play(EndTurn(to="Tide"))
    assert game.health("Tide") == 26


@pytest.mark.parametrize("command", [RemoveFoe(name="Harbour"), SetScene(cancel="surge")])
def test_nothing_comes_of_what_the_gm_has_taken_away(game, command):
    spring(game, "When the scene reaches the Yellow zone, each hero takes 4 damage.")
    game.play(command)
    game.play(AdvanceScene(boxes=3))
    assert game.health("Tide") == 30


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("The scene tracker advances two spaces.", 3),
        ("Move the tracker back one box.", 0),
        ("Advance the scene tracker to the next zone.", 2),
        ("Set the scene tracker to the start of the Red zone.", 6),
    ],
)
def test_the_tracker_moves(game, text, marked):
    game.play(AdvanceScene(boxes=1))
    spring(game, text)
    assert game.scene.tracker.marked == marked


def test_the_next_scene_starts_late_and_only_that_one(game):
    spring(game, "Set the tracker for the next scene to the middle of the Yellow zone.")
    for marked in (4, 0):
        game.play(EndScene())
        game.play(StartScene(name="Warehouse"))
        assert game.scene.tracker.marked == marked


def test_successes_are_marked_undone_and_tested(game):
    game.play(AddChallenge(name="Leak", steps=3))
    spring(game, "Use the Max die to Overcome one of the challenges.", *FACES)
    spring(game, "Add a success to the Leak challenge.")
    spring(game, "Remove one success from a challenge. If Leak is not resolved, each hero takes 1 damage.")
    assert (challenges(game), game.health("Tide")) == (["Leak: 1/3"], 29)


@pytest.mark.parametrize(
    ("text", "mod"),
    [("Hinder yourself with the Max die.", -3), ("Hinder one hero with the hero's Max die.", -1)],
)
def test_a_twist_falls_on_the_hero_who_takes_it(game, text, mod):
    write(game, text)
    game.roll("boost", 3, 2, 1, actor="Moth", target="Tide")
    game.play(AddTwist(target="Moth"))
    game.press("Environment: Surge", *FACES * (mod == -3))
    assert (game.mods("Moth"), game.mods("Harbour")) == ([mod], [])


def test_an_ability_sets_off_a_twist(game):
    write(game, "Attack all heroes with the Min die.")
    game.use("Trigger an environment twist.", *FACES, actor="Baroness", quality=None)
    assert game.health(*HEROES) == [28] * 3


@pytest.mark.parametrize(
    ("text", "faces", "health"),
    [
        ("Waves break over the heroes, Attacking them with the Min die.", FACES, [28, 28, 28]),
        ("Loose cargo Attacks every hero with the Mid die.", FACES, [25, 25, 25]),
        ("Attack all heroes on the pier with the Mid die.", FACES, [30, 25, 30]),
        ("Attack all heroes outside the pier with the Mid die.", FACES, [25, 30, 25]),
        ("Attack a random hero with the Max die.", (*FACES, 3), [30, 30, 22]),
        (
            "Attack the hero who acted last with the Max die. Attack all others with the Min die.",
            FACES,
            [22, 28, 28],
        ),
        ("Attack each hero who has not Attacked in their last turn with the Min die.", FACES, [30, 28, 28]),
    ],
)
def test_whom_a_twist_reaches(game, text, faces, health):
    game.play(MoveTo(target="Moth", location="The Pier"))
    game.roll("attack", 1, 1, 1, target="Baroness")
    spring(game, text, *faces)
    assert (game.health(*HEROES), game.health("Baroness")) == (health, 49)


@pytest.mark.parametrize(("faces", "villain"), [((5, 5, 2), 50), ((6, 5, 2), 48)])
def test_doubles_narrow_the_targets(game, faces, villain):
    game.play(RemoveFoe(name="Bots, Tank"))
    spring(game, "Attack everyone with the Min die. On doubles, those effects apply only to heroes.", *faces)
    assert game.health("Tide", "Baroness") == [28, villain]


def test_only_the_story_knows_who_is_flying(game):
    text = "Attack all flying heroes with the Mid die."
    spring(game, text, *FACES)
    assert read_ability(text, "T").asks == ("Who is flying?",)
    game.press("All but Tide")
    assert game.health(*HEROES) == [30, 25, 25]


def test_the_next_roll_alone_is_changed(game):
    spring(game, "The next Attack by a hero has a -2 penalty.")
    for _ in range(2):
        game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == 50 - 3 - 5


@pytest.mark.parametrize(
    "text",
    ["Each hero takes 2 damage and gains a -1 penalty.", "All heroes take 2 damage and get a -1 penalty."],
)
def test_two_verbs_share_their_subject(game, text):
    spring(game, text)
    assert [(game.health(name), game.mods(name)) for name in HEROES] == [(28, [-1])] * 3


def test_names_say_who_is_of_a_sort(game):
    spring(game, "Boost all bots with the Min die.", *FACES)
    assert (game.mods("Bots"), game.mods("Tank")) == ([1] * 3, [])


def test_newcomers_can_act_at_once(game):
    game.play(EndTurn(to="Moth"))
    spring(game, "Add two d6 Crab minions. They act at once.")
    assert game["Crab"].id not in game.scene.threats_acted


def test_each_hero_owes_a_twist(game):
    spring(game, "Each hero takes a minor twist.")
    assert [game.twists(name) for name in (*HEROES, "Harbour")] == [["minor"]] * 3 + [[]]


@pytest.mark.parametrize(("faces", "health"), [((8, 5, 2), 28), ((5, 5, 2), 25)])
def test_one_effect_takes_the_place_of_another(game, faces, health):
    spring(
        game,
        "Attack each hero with the Min die. If you roll doubles, Attack each hero with the Max die instead.",
        *faces,
    )
    assert game.health("Tide") == health


def test_a_scenes_own_twists_need_a_heros_roll(game):
    write(game, "Attack one hero with the Mid die.")
    game["Harbour"].sheet.powers.clear()
    assert "/twist add" in game.refused(SpringEnvironmentTwist(ability="Surge"))
