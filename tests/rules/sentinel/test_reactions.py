"""An attack lands at once; a reaction corrects it later (p. 29, ruling 12)."""

import pytest

from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.foes.commands import AddFoe
from longbox_rules.sentinel.reactions.offers import SetStandingOrder
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.turns.commands import EndTurn
from longbox_rules.sentinel.turns.queued import QueueTurn
from tests.rules.sentinel.kit import Game
from tests.support.random_play import ANN, BO

PARRY = "When you are Attacked, Defend by rolling your single Flight die."


@pytest.fixture
def game():
    return Game(first="Tank")


def hit(game, damage, target="Tide", **options):
    return game.roll("attack", damage, actor="Tank", target=target, **options)


def test_a_late_defend_gives_back_only_the_difference(game):
    game.teach(PARRY, "R")
    hit(game, 7, next="Moth")
    game.play(CorrectHealth(target="Tide", change=-3))
    game.press("Tide: Trick", 4)
    assert (game.health("Tide"), game.up) == (24, "Moth")


def test_a_reaction_brings_a_hero_back_from_out(game):
    game.teach(PARRY, "R")
    game.play(CorrectHealth(target="Tide", to=5))
    hit(game, 9)
    assert game["Tide"].is_out
    game.press("Tide: Trick", 6)
    assert game.health("Tide") == 2


@pytest.mark.parametrize("has_passed", [False, True])
def test_a_turn_that_was_spent_out_goes_to_the_gm(game, has_passed):
    game.teach(PARRY, "R")
    game.play(CorrectHealth(target="Tide", to=5))
    hit(game, 9, next="Tide")
    if has_passed:
        game.play(EndTurn(to="Moth"))
    game.press("Tide: Trick", 6)
    assert len(game.labels("conflict")) == has_passed


def test_hit_the_deck_rolls_the_best_pool_for_a_minor_twist(game):
    hit(game, 7)
    game.press("Hit the Deck", 2, 5, 8)
    assert (game.health("Tide"), game.twists(), game.dice.drawn[1:]) == (28, ["minor"], [12, 10, 8])


def test_defends_do_not_add_up(game):
    game.teach(PARRY, "R")
    game.roll("defend", 3, 3, 3)
    hit(game, 9)
    game.press("Tide: Trick", 2)
    assert game.health("Tide") == 24
    assert "highest counts" in game.told


def test_one_reaction_between_turns(game):
    game.teach(PARRY, "R")
    hit(game, 7)
    hit(game, 7)
    game.press("Tide: Trick", 1)
    assert game.labels("react") == []
    assert "already reacted" in game.refused(React(ability="Trick"), by=ANN)


def test_a_late_reaction_is_charged_to_the_interval_of_its_trigger(game):
    game.teach(PARRY, "R")
    hit(game, 7, next="Tide")
    game.press("Tide: Trick", 1)
    hit(game, 7)
    assert "Tide: Trick" in game.labels("react")


def test_a_late_reaction_uses_the_mods_held_then(game):
    game.teach(PARRY, "R")
    game.play(AddMod(target="Tide", value=2, persistent=True))
    hit(game, 9)
    game.play(AddMod(target="Tide", value=-4))
    game.press("Tide: Trick", 3)
    assert (game.health("Tide"), game.mods("Tide")) == (26, [2, -4])


def test_the_offer_stays_until_the_hero_next_acts(game):
    hit(game, 7, next="Tide")
    assert game.labels("react") == ["Tide: Hit the Deck"]
    game.roll("boost", 2, 5, 8)
    assert game.labels("react") == []


def test_an_ally_defends_someone_else(game):
    game.teach("When an ally is Attacked, Defend them by rolling your single Water die.", "R", who="Moth")
    hit(game, 7)
    game.press("Moth: Trick (Tide)", 5)
    assert game.health("Tide") == 28


def test_an_ally_intercepts(game):
    text = (
        "When an ally is Attacked, become the target of the Attack and Defend by rolling your single "
        "Flight die."
    )
    game.teach(text, "R", who="Moth")
    hit(game, 9)
    game.press("Moth: Trick", 4)
    assert game.health("Tide", "Moth") == [30, 25]


def test_a_minion_takes_the_blow_and_saves(game):
    game.teach("When Attacked, redirect the Attack to one of your minions.", "R", who="Baroness")
    game.roll("attack", 2, 5, 8, target="Baroness")
    game.press("Baroness: Trick", 4)
    assert (game.health("Baroness"), game.standing("Bots")) == (50, [0, 8, 8])


@pytest.mark.parametrize(
    ("text", "faces", "health", "tank", "mods"),
    [
        ("When you take damage, ignore that damage.", [], 30, [10], []),
        ("When you take damage, Recover that much Health instead.", [], 30, [10], []),
        ("When Attacked, Attack the attacker by rolling your single Water die.", [9, 1], 23, [8], []),
        ("When Attacked, the attacker takes damage equal to their effect die.", [6], 23, [8], []),
        ("When Attacked, treat the damage you take as a Boost for yourself.", [], 23, [10], [2]),
        (f"{PARRY} Boost yourself with the damage prevented.", [3], 26, [10], [1]),
        ("When Attacked, have the attacker reroll their dice pool.", [2], 28, [10], []),
    ],
)
def test_other_answers_to_an_attack(game, text, faces, health, tank, mods):
    game.teach(text, "R")
    hit(game, 7)
    game.press("Tide: Trick", *faces)
    assert (game.health("Tide"), game.standing("Tank"), game.mods("Tide")) == (health, tank, mods)


def test_a_reroll_reuses_the_save_already_rolled(game):
    game.teach("After rolling your dice pool, you may lose 1 Health to reroll your pool.", "R")
    game.roll("attack", 1, 2, 3, 4, target="Bots")
    assert game.standing("Bots") == [6, 8, 8]
    game.press("Tide: Trick", 6, 7, 8)
    assert (game.standing("Bots"), game.health("Tide")) == ([0, 8, 8], 29)


def test_defeating_a_minion_and_changing_zone_compete_for_the_one_reaction(game):
    game.play(CorrectHealth(target="Tide", to=21))
    game.teach(
        "When you defeat a minion with an Attack using Water, Recover Health equal to your Min die.", "R"
    )
    game.teach("When your personal zone changes, Boost by rolling your single Water die.", "R", name="Surge")
    game.roll("attack", 3, 5, 6, 2, target="Bots")
    game.press("Tide: Trick")
    assert (game.health("Tide"), game.labels("react")) == (24, [])


@pytest.mark.parametrize(
    ("trigger", "happening"),
    [
        ("When your personal zone changes", lambda game: hit(game, 10)),
        ("When you are Hindered", lambda game: game.roll("hinder", 3, actor="Tank", target="Tide")),
        ("When an opponent ends their turn", lambda game: game.play(EndTurn(to="Moth"))),
        ("At the start of your turn", lambda game: game.play(EndTurn(to="Tide"))),
        ("When an ally takes a twist", lambda game: game.roll("boost", actor="Moth", risky=True)),
        (
            "When a new enemy enters the scene",
            lambda game: game.play(AddFoe(name="Wasp", kind="minion", die="d6")),
        ),
    ],
)
def test_triggers(game, trigger, happening):
    game.teach(f"{trigger}, Boost yourself by rolling your single Water die.", "R")
    game.roll("defend", actor="Rivet")
    assert game.labels("react") == []
    happening(game)
    assert any(each.startswith("Tide: Trick") for each in game.labels("react"))


def test_a_reaction_that_only_the_story_can_trigger_is_called_by_name(game):
    game.teach("When someone tells a lie, Boost yourself by rolling your single Banter die.", "R")
    game.play(React(ability="Trick"), 9, by=ANN)
    assert game.mods("Tide") == [3]


def test_a_repeatable_reaction_costs_health_after_the_first(game):
    again = (
        "You may use this reaction more than once a round by taking 2 irreducible damage each time "
        "after the first."
    )
    game.teach(f"{PARRY} {again}", "R")
    for _ in range(2):
        hit(game, 5)
        game.press("Tide: Trick", 5)
    assert game.health("Tide") == 28


def test_only_the_owner_reacts(game):
    hit(game, 7)
    assert "Only Ann" in game.refused(React(actor="Tide"), by=BO).replace("a player", "Ann")


def test_a_standing_order_fires_within_the_attack(game):
    game.teach(PARRY, "R")
    game.play(SetStandingOrder(ability="Trick", when="always"), by=ANN)
    game.roll("attack", 7, 4, actor="Tank", target="Tide", next="Moth")
    assert (game.health("Tide"), game.labels("react")) == (27, [])
    assert game.told.index("standing order") < game.told.index("Moth's turn")


def test_a_standing_order_can_wait_for_the_blow_that_would_be_the_last(game):
    game.play(SetStandingOrder(ability="Hit the Deck", when="if Out"), by=ANN)
    game.play(CorrectHealth(target="Tide", to=12))
    hit(game, 7)
    assert game.twists() == []
    game.roll("attack", 7, 2, 4, 8, actor="Tank", target="Tide")
    assert (game.health("Tide"), game.twists()) == (2, ["minor"])


def test_a_standing_defend_is_not_wasted_on_a_hit_that_did_no_damage(game):
    game.teach(PARRY, "R")
    game.play(SetStandingOrder(ability="Trick", when="always"), by=ANN)
    game.roll("defend", 5, 5, 5)
    hit(game, 4)
    assert game["Tide"].reacted == []


@pytest.mark.parametrize(
    ("rest", "conflicts"),
    [
        ("Recover Health equal to the damage dealt.", 1),
        ("Hinder each target damaged by this ability with your Min die.", 1),
        ("Hinder that target with your Min die.", 0),
    ],
)
def test_what_depended_on_the_damage_goes_to_the_gm(game, rest, conflicts):
    game.teach(PARRY, "R", name="Parry")
    game.use(f"Attack using Water. {rest}", 8, 5, 2, actor="Baroness", target="Tide")
    assert game.labels("conflict") == []
    game.press("Tide: Parry", 8)
    assert len(game.labels("conflict")) == conflicts


def test_a_queued_turn_keeps_the_reaction_that_its_player_has_not_seen(game):
    game.play(QueueTurn(turn=BasicRoll(kind="boost").order()), by=ANN)
    hit(game, 7, next="Tide")
    assert game["Tide"].actions_taken == 1
    game.press("Hit the Deck", 7, 7, 7)
    assert game.health("Tide") == 30


def test_a_reaction_to_an_attack_needs_one(game):
    game.teach(PARRY, "R")
    assert "none is open" in game.refused(React(ability="Trick"), by=ANN)
