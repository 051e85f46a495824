from longbox_rules.sentinel.model.sheet import ChallengePlan, FoePlan, ScenePlan, Sheet
from longbox_rules.sentinel.scenes.challenges import AddChallenge
from longbox_rules.sentinel.tactics.playtest import play_fight, staged
from longbox_rules.sentinel.tactics.policy import Policy
from longbox_rules.sentinel.tactics.report import likely_share
from tests.rules.sentinel.kit import DICE, Game, hero_sheet
from tests.support.dice import LoadedDice
from tests.support.random_play import CHANNEL


def choice(game, name):
    move = next(Policy(game.state, game[name], CHANNEL).moves())
    return getattr(move, "ability", None) or move.kind, move.target


def test_a_hero_takes_the_ability_that_does_most_and_aims_at_minions_first():
    game = Game()
    assert choice(game, "Tide") == ("attack", "Bots#1")
    game.teach("Attack using Water. Use your Min die.", name="Tap")
    assert choice(game, "Tide") == ("attack", "Bots#1")
    game.teach("Attack using Water. Use your Max die.", name="Slam")
    assert choice(game, "Tide") == ("Slam", "Bots#1")
    game.teach("Attack up to two targets using Water.", name="Sweep")
    game.teach("Attack all targets using Water. Use your Max die.", name="Nova", zone="red")
    assert choice(game, "Tide") == ("Sweep", "Bots#1, Bots#2")


def test_one_hero_works_on_each_challenge_and_timers_come_first():
    game = Game()
    game.play(AddChallenge(name="Door", solutions="pick it x2, kick it"))
    assert [choice(game, name)[0] for name in ("Tide", "Moth")] == ["overcome", "attack"]
    game.play(AddChallenge(name="Bomb", timer=2))
    game.play(AddChallenge(name="Crowd"))
    assert [choice(game, name)[1] for name in ("Tide", "Moth", "Rivet")] == [
        "Bomb",
        "Door: kick it",
        "Bots#1",
    ]


def test_foes_spread_out_from_the_healthiest_hero_and_play_to_their_bonus():
    game = Game()
    game["Tide"].health, game["Moth"].health = 0, 20
    assert choice(game, "Bots") == ("attack", "Rivet x2, Moth")
    game["Tank"].amend_sheet(bonuses={"hinder": 2})
    assert choice(game, "Tank") == ("hinder", "Rivet")


def test_a_villain_varies_its_good_abilities():
    game, used = Game(first="Baroness"), []
    game.teach("Attack using Water. Use your Max die.", who="Baroness", name="Slam")
    game.teach("Hinder all heroes using Water.", who="Baroness", name="Fog")
    game.teach("Defend using Water.", who="Baroness", name="Cower")
    for _ in range(3):
        used.append(choice(game, "Baroness")[0])
        game.play(next(Policy(game.state, game["Baroness"], CHANNEL).moves()))
    assert used == ["Slam", "Fog", "Slam"]


def fights(*foes, tracker="standard", challenges=(), count=5):
    plan = ScenePlan(name="Test", tracker=tracker, foes=list(foes), challenges=list(challenges))
    start = staged(plan, [hero_sheet("Tide"), hero_sheet("Moth")], LoadedDice())
    return [play_fight(start, LoadedDice(seed=seed)) for seed in range(count)]


def test_each_ending_is_told_apart():
    pushover = FoePlan(sheet=Sheet(kind="minion", name="Rats", dice=[4]))
    horde = FoePlan(sheet=Sheet(kind="lieutenant", name="Ogres", dice=[12] * 10))
    wall = FoePlan(sheet=Sheet(kind="villain", name="Wall", health=500, statuses={"Always": 4}, **DICE))
    assert {(each.ending, each.heroes_out) for each in fights(pushover)} == {("won", 0)}
    assert {(each.ending, each.heroes_out) for each in fights(horde)} == {("all Out", 2)}
    assert {(each.ending, each.rounds, each.posts) for each in fights(wall, tracker="1/1/1")} == {
        ("tracker", 3, 9)
    }


def test_a_hidden_foe_is_fought_and_a_missed_timer_is_counted():
    ambush = FoePlan(sheet=Sheet(kind="lieutenant", name="Ogres", dice=[12] * 10), hidden=True)
    assert {each.ending for each in fights(ambush)} == {"all Out"}
    bomb = ChallengePlan(name="Bomb", steps=9, timer=1)
    assert {each.ending for each in fights(challenges=[bomb])} == {"timer"}


def test_the_interval_is_wilsons():
    assert [round(each, 3) for each in likely_share(50, 100)] == [0.404, 0.596]
    assert [round(each, 3) for each in likely_share(100, 100)] == [0.963, 1]
