"""Abilities that the scene itself sets off."""

from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.rules.sentinel.kit import Game

ROUND = ("Moth", "Rivet", "Baroness", "Bots", "Tank", "tracker", "Tide")


def test_the_start_of_the_scene_and_of_each_round():
    game = Game(first=None)
    game.teach("At the start of each scene, gain a +3 bonus.", "I")
    game.teach("Gain a +1 bonus at the start of every round.", "I", who="Baroness")
    game.play(EndTurn(to="Tide"))
    assert (game.mods("Tide"), game.mods("Baroness")) == ([3], [1])
    for taker in ROUND:
        game.play(EndTurn(to=taker))
    assert (game.mods("Tide"), game.mods("Baroness")) == ([3], [1, 1])


def test_the_tracker_moves_and_changes_zone(game):
    game.teach("When the scene tracker advances, Boost yourself by rolling your single Water die.", "R")
    game.teach("When the scene enters the Yellow zone, gain a +2 bonus.", "I", who="Moth")
    game.play(AdvanceScene())
    game.press("Tide: Trick", 8)
    assert (game.mods("Tide"), game.mods("Moth")) == ([3], [])
    for _ in range(6):
        game.play(AdvanceScene())
    assert game.mods("Moth") == [2]
