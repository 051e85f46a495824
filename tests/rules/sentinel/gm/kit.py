"""Giving the table an environment with one twist, or a foe one ability."""

from longbox_rules.sentinel.abilities.ability_rolls import SpringEnvironmentTwist
from longbox_rules.sentinel.foes.commands import AddFoe
from longbox_rules.sentinel.model.sheet import EnvironmentTwist
from longbox_rules.sentinel.reader.abilities import read_ability
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (8, 5, 2)
HEROES = ("Tide", "Moth", "Rivet")


def write(game, text):
    if not game.state.environment(game.scene.channel):
        game.play(AddFoe(name="Harbour", kind="environment", die="d10 d8 d6"))
    game["Harbour"].sheet.twists[:] = [EnvironmentTwist(name="Surge", text=text)]
    assert not read_ability(text, "T").by_hand


def spring(game, text, *faces, **options):
    write(game, text)
    return game.play(SpringEnvironmentTwist(ability="Surge", **options), *faces)


def environments_turn(game, *faces):
    game.play(EndTurn(to="Moth"))
    return game.play(EndTurn(to="Harbour"), *faces)


def challenges(game):
    return [each.describe() for each in game.state.challenges.values()]


def give(game, text, who="Bots"):
    assert not read_ability(text, "M", name=who).by_hand
    game.teach(text, who=who)


def hit(game, target, *more):
    """For 5 damage."""
    return game.roll("attack", 8, 5, 2, *more, target=target)
