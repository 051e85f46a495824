"""The book's examples, and the rulings, played directly. Those that need no scene are in tests/cogs."""

import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.dice.changing_a_die import ChangeDie
from longbox_rules.sentinel.dice.powers_and_qualities import AlterTrait
from longbox_rules.sentinel.foes.commands import AddFoe, MoveTo, RemoveFoe, SetFoe
from longbox_rules.sentinel.foes.villain_status import villain_status
from longbox_rules.sentinel.heroes.hero_points import AwardPoints
from longbox_rules.sentinel.model.sheet import Principle
from longbox_rules.sentinel.scenes.challenges import AddChallenge
from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene, EndScene, StartScene
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.rules.sentinel.kit import Game
from tests.support.random_play import ANN, BO, CHANNEL, CY


def challenge(game, name):
    return next(each for each in game.state.challenges.values() if each.name == name)


def next_scene(game, kind):
    game.play(EndScene(anyway=True))
    game.play(StartScene(name="Later", kind=kind))


class TestDice:
    @pytest.mark.parametrize(
        ("health", "boxes", "die"), [(30, 1, 8), (22, 1, 10), (30, 2, 10), (11, 2, 12), (22, 6, 12)]
    )
    def test_the_status_die_follows_the_worse_zone(self, game, health, boxes, die):
        game.play(CorrectHealth(target="Tide", to=health))
        game.play(AdvanceScene(boxes=boxes))
        game.roll("defend")
        assert game.dice.drawn == [12, 10, die]

    def test_a_missing_trait_is_a_d4(self, game):
        game.roll("defend", power=None, quality="Knitting")
        assert game.dice.drawn == [4, 4, 8]

    def test_a_trait_is_reduced_until_the_end_of_the_next_turn(self, game):
        game.play(AlterTrait(target="Moth", trait="Water", change="down", until="end of next turn"))
        game.play(EndTurn(to="Moth"))
        for _ in range(2):
            game.roll("defend", actor="Moth")
        assert game.dice.drawn[::3] == [10, 12]


class TestDamage:
    def test_the_highest_defend_counts_and_reduction_is_on_top(self, game):
        game.roll("defend", 3, 3, 3)
        game.roll("defend", 5, 5, 5, actor="Moth", target="Tide")
        game.play(CorrectHealth(target="Tide", reduction=1))
        game.roll("attack", 9, actor="Tank", target="Tide")
        assert (game.health("Tide"), game.defends("Tide")) == (27, [])

    def test_irreducible_damage_ignores_both(self, game):
        game.roll("defend", 5, 5, 5)
        game.play(CorrectHealth(target="Tide", reduction=1))
        game.roll("attack", 9, actor="Tank", target="Tide", irreducible=True)
        assert game.health("Tide") == 21

    def test_massive_damage_allows_no_save(self, game):  # p. 151
        game.roll("attack", 12, 8, 1, target="Tank", effect="max+mid")
        assert (game.standing("Tank"), len(game.dice.drawn)) == ([0], 3)

    @pytest.mark.parametrize(("switches", "die"), [([], 8), (["mods on saves"], 10)])
    def test_mods_reach_saves_only_by_house_rule(self, switches, die):
        game = Game(switches=switches)
        game.play(AddMod(target="Tank", value=2, persistent=True))
        game.roll("attack", 5, 5, 5, 3, target="Tank")
        assert game.standing("Tank") == [die]

    def test_a_changed_die_reuses_saves_and_rolls_missing_ones(self, game):
        game["Tide"].sheet.collections = ["Vol. 1"]
        game.roll("defend", 5, actor="Tank")
        game.roll("attack", 2, 3, 8, 4, target="Bots, Tank")
        assert (game.standing("Bots"), game.standing("Tank")) == ([6, 8, 8], [10])
        game.play(ChangeDie(die="Min", face=12), 1, by=ANN)
        assert (game.standing("Bots"), game.standing("Tank")) == ([0, 8, 8], [8])

    def test_everyone_at_a_location(self, game):
        game.play(MoveTo(location="Pier", target="Moth, Baroness"))
        game.roll("attack", 5, 5, 5, target="everyone at pier")
        assert game.health("Tide", "Moth", "Rivet", "Baroness") == [30, 25, 30, 45]


class TestOvercomes:
    @pytest.mark.parametrize(("faces", "choice"), [((1, 4, 8), False), ((1, 1, 3), True)])
    def test_a_principle_uses_max_and_earns_a_point_either_way(self, game, faces, choice):  # pp. 37-38
        game.roll("overcome", *faces, principle="yes")
        assert [hero.hero_points for hero in game.state.team] == [1, 1, 1]
        assert bool(game.labels("overcome")) == choice

    def test_12_does_two_steps(self, game):  # p. 162
        game.play(AddChallenge(name="Fire", steps=2))
        game.roll("overcome", 12, 1, 1, target="Fire", effect="max")
        assert (challenge(game, "Fire").is_open, game.labels("extra")) == (False, [])

    def test_12_otherwise_offers_its_extras(self, game):
        game.roll("overcome", 12, 1, 1, effect="max")
        game.press("+2 bonus")
        assert game.mods("Tide") == [2]

    @pytest.mark.parametrize(
        ("face", "at_first", "answer", "at_last"),
        [(5, 1, "Fail", 0), (5, 1, "Accept", 1), (2, 0, "Accept", 1), (2, 0, "Fail", 0)],
    )
    def test_a_result_stands_until_its_roller_answers(self, game, face, at_first, answer, at_last):
        game.play(AddChallenge(name="Fire", steps=3))
        game.roll("overcome", face, face, face, target="Fire")
        assert challenge(game, "Fire").successes.get("", 0) == at_first
        game.press(answer)
        assert challenge(game, "Fire").successes.get("", 0) == at_last

    def test_alternative_solutions_and_a_linked_challenge(self, game):
        game.play(AddChallenge(name="Door", solutions="hack it, smash it x2"))
        game.play(AddChallenge(name="Safe", after="Door", hidden=True))
        assert "Say which way" in game.refused(BasicRoll(kind="overcome", target="Door"), by=ANN)
        assert "Now open: Safe" in game.roll("overcome", 8, 8, 8, target="Door: hack")

    def test_a_minion_that_succeeds_with_a_twist_is_spent(self, game):  # p. 156
        game.roll("overcome", 5, actor="Bots#1")
        game.press("Accept")
        assert game.standing("Bots") == [0, 8, 8]


class TestTwists:
    @pytest.mark.parametrize(
        ("label", "check"),
        [
            ("Lose 5 Health", lambda game: game.health("Tide") == 25),
            ("Take a -3 penalty", lambda game: game.mods("Tide") == [-3]),
            ("The tracker advances 1", lambda game: game.scene.tracker.marked == 1),
            ("minion arrives", lambda game: game.standing("Reinforcements") == [10]),
            ("Baroness gets +3", lambda game: game.mods("Baroness") == [3]),
            ("Avoid it with a collection", lambda game: game["Tide"].collections_used == ["Vol. 1"]),
            ("Who saw?", lambda game: "Who saw?" in game.told),
        ],
    )
    def test_one_pick_applies_a_minor_twist_from_the_rolls_own_dice(self, game, label, check):
        game["Tide"].sheet.collections = ["Vol. 1"]
        game["Tide"].sheet.principles = [Principle(name="Secrets", minor_twist="Who saw?")]
        game.roll("defend", 8, 5, 2, risky=True)
        assert game.twists() == ["minor"]
        game.press(label)
        assert check(game)
        assert game.twists() == []

    def test_a_minor_twists_effect_lasts_until_a_montage(self, game):  # p. 30
        game.roll("defend", 8, 5, 2, risky=True)
        game.press("Take a persistent")
        next_scene(game, "action")
        assert game.mods("Tide") == [-1]
        next_scene(game, "montage")
        assert game.mods("Tide") == []


class TestTurns:
    def test_nobody_acts_twice_in_a_round_or_twice_in_a_row(self, game):
        game.play(EndTurn(to="Moth"), by=ANN)
        assert "already acted" in game.refused(EndTurn(to="Tide"), by=BO)
        for name in ("Baroness", "Bots", "Tank"):
            game.play(EndTurn(to=name))
        game.play(EndTurn(to="tracker"))
        assert (game.up, game.scene.tracker.marked) == ("Rivet", 1), "the only one left needs no choosing"
        assert "twice in a row" in game.refused(EndTurn(to="Rivet"), by=CY)
        game.play(EndTurn(to="Tide"), by=CY)
        assert game.scene.round == 2

    def test_a_roll_out_of_turn_is_marked_and_moves_nothing(self, game):
        assert "Out of turn" in game.roll("defend", actor="Moth", next="Rivet")
        assert (game.up, game.scene.turn_done) == ("Tide", False)

    @pytest.mark.parametrize(("ambush", "offered"), [(False, False), (True, True)])
    def test_a_newcomer_waits_a_round_unless_it_is_an_ambush(self, game, ambush, offered):
        game.play(AddFoe(name="Wasps", kind="minion", die="d6", ambush=ambush))
        game.play(EndTurn())
        assert ("Wasps" in game.labels("hand-off")) == offered

    def test_a_timer_takes_turns_until_it_is_triggered(self):
        game = Game(first=None)
        game.play(AddChallenge(name="Bomb", timer=1, consequence="Boom."))
        assert "Bomb is triggered! Boom." in game.play(EndTurn(to="Bomb"))

    def test_a_doomsday_device_hurries_the_tracker(self):
        game = Game(first=None)
        game.play(AddChallenge(name="Engine", doomsday="red"))
        game.play(EndTurn(to="Engine"))
        assert game.scene.tracker.zone == "red"

    @pytest.mark.parametrize(("switches", "over"), [([], True), (["last round"], False)])
    def test_the_last_box_ends_the_scene_unless_by_house_rule(self, switches, over):
        game = Game(switches=switches)
        game.play(AdvanceScene(boxes=8))
        assert game.scene.tracker.run_out == over

    def test_by_house_rule_an_overcome_holds_the_tracker_once(self):
        game = Game(switches=["hold the tracker"])
        game.roll("overcome", 8, 8, 8, target="tracker", next="tracker")
        assert game.scene.tracker.marked == 0


class TestVillains:
    @pytest.mark.parametrize(
        ("archetype", "now", "alone"), [("Legion", 8, 12), ("Overlord", 8, 4), ("Loner", 10, 10)]
    )
    def test_the_status_die_is_counted(self, game, archetype, now, alone):
        game.play(AddFoe(name="Duke", kind="villain", archetype=archetype))
        game.play(RemoveFoe(name="Baroness"))
        assert villain_status(game.state, game["Duke"], CHANNEL) == now
        game.play(RemoveFoe(name="Bots, Tank"))
        assert villain_status(game.state, game["Duke"], CHANNEL) == alone

    def test_or_else_it_is_the_gms_pick(self, game):
        game.play(SetFoe(name="Baroness", status="d12"))
        game.roll("defend", actor="Baroness")
        assert game.dice.drawn[2] == 12


class TestBetweenFights:
    @pytest.mark.parametrize(
        ("health", "label", "after", "twists"),
        [
            (5, "Recover to 22", 22, []),
            (0, "Recover to 22", 22, ["minor"]),
            (0, "Recover to 30", 30, ["major"]),
        ],
    )
    def test_montage_recovery(self, game, health, label, after, twists):  # p. 33
        game.play(CorrectHealth(target="Tide", to=health))
        next_scene(game, "montage")
        game.press(label)
        assert (game.health("Tide"), game.twists()) == (after, twists)

    def test_a_preparation_lasts_into_the_next_scene_and_no_further(self, game):
        next_scene(game, "montage")
        game.press("Prepare", 8, 8, 8)
        next_scene(game, "action")
        assert game.mods("Rivet") == [3]
        next_scene(game, "action")
        assert game.mods("Rivet") == []

    def test_a_social_scene_gives_one_point_and_the_same_heroes_only_once(self, game):  # p. 34
        next_scene(game, "social")
        game.play(AwardPoints(heroes="Tide, Moth"))
        assert "one hero point at most" in game.refused(AwardPoints())
        next_scene(game, "social")
        assert "already earned" in game.refused(AwardPoints(heroes="Moth, Tide"))


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("Bots#1-3", [1, 2, 3]),
        ("Bots #2, #3", [2, 3]),
        ("bots#1, 3", [1, 3]),
        ("Bots#1 and #3", [1, 3]),
        ("all minions", [1, 2, 3]),
    ],
)
def test_members_of_a_group_as_the_board_prints_them(game, typed, numbers):
    game.roll("hinder", 5, 5, 5, target=typed)
    assert [mod.holder.number for mod in game.state.mods.values()] == numbers
    assert "Bots#1-3" in game.refused(BasicRoll(kind="hinder", actor="Tide", target="Bots#one"))


def test_a_collection_is_not_spent_where_no_die_can_help(game):
    game["Tide"].sheet.collections = ["Vol. 1"]
    game.roll("overcome", 5, 5, 5)
    assert not any("Collection" in label for label in game.labels())
    assert "No one die" in game.refused(ChangeDie(), by=ANN)


def test_a_twist_never_helps_a_foe_other_than_the_one_on_its_label(game):
    game.roll("defend", 8, 5, 2, risky=True)
    game.play(RemoveFoe(name="Baroness"))
    with pytest.raises(Refusal, match="no longer fits"):
        game.press("Baroness gets +3")
