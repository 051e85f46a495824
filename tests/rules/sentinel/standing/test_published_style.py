"""Wordings in the manner of printed sheets: upgrades, the third person, and clauses in another order."""

import pytest

from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.reader import read_ability

FACES = (8, 5, 2)


@pytest.mark.parametrize("text", ["+20 Health.", "Health +20.", "Baroness has 20 additional Health."])
def test_an_upgrades_health_is_counted_once(game, text):
    text += " Reduce all damage to her by 2."
    reading = read_ability(text, "I", name="Baroness")
    assert reading.plays_itself
    assert reading.describe().startswith("+20 Health (already counted in the sheet's Health)")
    game.teach(text, "I", who="Baroness")
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == 47


@pytest.mark.parametrize(("letter", "text"), [("A", "Gain +5 Health."), ("I", "On your turn, +5 Health.")])
def test_health_gained_in_play_is_never_taken_as_counted(letter, text):
    assert "counted" not in read_ability(text, letter).describe()


def test_someone_elsewhere_may_still_see_or_hear(game):
    for name, place in (("Baroness", "Roof"), ("Tide", "Roof"), ("Moth", "Street"), ("Rivet", "Roof")):
        game[name].location = place
    game.use("Hinder all heroes that can see or hear you using Water.", *FACES, actor="Baroness")
    game.press("All but Rivet")
    assert (game.mods("Tide"), game.mods("Moth"), game.mods("Rivet")) == ([-2], [-2], [])


@pytest.mark.parametrize("targets", ["Tide, Moth", "Moth, Tide"])
@pytest.mark.parametrize(
    "rule",
    [
        "When you Attack a hero at full Health, add 2 to the result.",
        "When you Attack, add 2 to the result if the target is at full Health.",
    ],
)
def test_a_bonus_against_one_sort_goes_by_each_target(game, rule, targets):
    game["Moth"].health = 29
    game.teach(rule, "I", who="Baroness", name="Grudge")
    game.use("Attack multiple targets using Water.", *FACES, actor="Baroness", target=targets)
    assert game.health("Tide", "Moth") == [23, 24]


@pytest.mark.parametrize(
    ("who", "rule", "health"),
    [
        ("Tide", "When you Attack a nearby villain, add 2 to the result.", 43),
        ("Tank", "Nearby allies reduce damage they take by 5.", 50),
    ],
)
def test_one_press_takes_back_damage_that_went_by_nearness(game, who, rule, health):
    game.teach(rule, "I", who=who)
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == health
    game.press("not nearby")
    assert game.health("Baroness") == 45


def test_only_the_die_that_shows_a_one_is_rerolled(game):
    game.teach("Reroll that die whenever you roll a 1.", "I")
    game.roll("attack", 8, 5, 1, 7, target="Baroness")
    assert game.health("Baroness") == 43


@pytest.mark.parametrize(("comma", "health"), [("", 45), (",", 44)])
def test_a_last_condition_governs_both_rules_unless_a_comma_parts_them(game, comma, health):
    rules = f"Increase damage you deal by 1{comma} and reduce damage you take by 1"
    game.teach(f"{rules} while you are in the Red zone.", "I")
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == health


@pytest.mark.parametrize(("health", "mods"), [(12, [1]), (30, []), (6, [])])
def test_an_attack_brings_its_target_to_a_zone(game, health, mods):
    game["Moth"].health = health
    text = "Attack using Water. If this drops the target into the Red zone, Boost yourself with your Min die."
    game.use(text, *FACES, actor="Baroness", target="Moth")
    assert game.mods("Baroness") == mods


@pytest.mark.parametrize(
    "text",
    [
        "When you are Attacked or Hindered, Defend against it with your single Water die.",
        "At the end of your turn, Boost yourself with your Min die.",  # of no roll
    ],
)
def test_what_would_do_nothing_is_left_to_the_table(text):
    assert not read_ability(text, "R").plays_itself


@pytest.mark.parametrize("targets", ["Baroness, Tank", "Tank, Baroness"])
def test_a_hinder_is_larger_only_for_the_sort_named(game, targets):
    game.teach("When you Hinder a lieutenant, add 3 to the result.", "I", name="Grudge")
    game.use("Hinder multiple targets using Water.", *FACES, target=targets)
    assert (game.mods("Baroness"), game.mods("Tank")) == ([-2], [-3])


def test_it_means_the_penalty_just_asked_about(game):
    game.play(AddMod(target="Moth", value=-1))
    game.use("Boost an ally using Water. If that ally has a penalty, remove it.", *FACES, target="Moth")
    assert game.mods("Moth") == [2]


@pytest.mark.parametrize(("power", "mods"), [("Flight", []), ("Water", [-2])])
def test_a_power_is_not_taken_for_a_character(game, power, mods):
    game.teach("You cannot be Hindered by Flight.", "I")
    game.roll("hinder", *FACES, actor="Baroness", target="Tide", power=power)
    assert game.mods("Tide") == mods


def test_a_reduction_for_each_of_her_minions(game):
    game.teach("Reduce damage dealt to Baroness by 1 for each of her minions.", "I", who="Baroness")
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == 48


def test_near_the_target_goes_by_where_the_target_is(game):
    for name, place in (("Baroness", "Roof"), ("Tide", "Street"), ("Moth", "Street"), ("Rivet", "Roof")):
        game[name].location = place
    text = "Attack using Water. Hinder each hero near that target with your Max die."
    game.use(text, *FACES, actor="Baroness", target="Tide")
    assert [game.mods(each) for each in ("Tide", "Moth", "Rivet")] == [[], [-3], []]


@pytest.mark.parametrize(("place", "health"), [("Roof", 44), ("Street", 45)])
def test_they_are_the_allies_and_not_their_targets(game, place, health):
    game["Tide"].location, game["Baroness"].location, game["Moth"].location = "Roof", "Dock", place
    game.teach("Your allies have a +1 bonus to Attack actions while they are near you.", "I")
    game.roll("attack", *FACES, actor="Moth", target="Baroness")
    assert game.health("Baroness") == health


def test_a_reduction_of_attacks_leaves_other_damage(game):
    game.teach("Ignore the first 2 damage from each Attack.", "I")
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    game.use("One hero takes 4 damage.", actor="Baroness", quality=None, target="Tide")
    assert game.health("Tide") == 23


@pytest.mark.parametrize(("health", "is_offered"), [(12, True), (30, False)])
def test_damage_that_would_bring_a_zone(game, health, is_offered):
    game["Tide"].health = health
    game.teach(
        "When you take damage that would put you in the Red zone, Defend with your single Water die.", "R"
    )
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    assert ("Tide: Trick" in " ".join(game.labels())) == is_offered


def test_another_ally_gets_another_die(game):
    text = "Boost one ally using Water with your Max die and another ally with your Min die."
    game.use(text, *FACES, target="Moth, Rivet")
    assert (game.mods("Moth"), game.mods("Rivet")) == ([3], [1])


def test_allies_share_a_defend(game):
    game.use("Defend using Water. All allies benefit from that Defend.", *FACES)
    assert [game.defends(each) for each in ("Tide", "Moth", "Rivet")] == [[5]] * 3


@pytest.mark.parametrize(
    ("letter", "text", "plain"),
    [
        (
            "R",
            "Baroness loses 2 Health to reroll the dice pool of a hero who is Attacking or Hindering her.",
            "Lose 2 Health to reroll the dice pool of a hero who is Attacking or Hindering you.",
        ),
        (
            "R",
            "When Baroness defeats a minion, roll that minion's die and Defend herself with the result.",
            "When you defeat a minion, roll that minion's die and Defend yourself with the result.",
        ),
        (
            "R",
            "Roll your single Water die as a Hinder against them if an opponent ends their turn near you.",
            "When an opponent ends their turn near you, roll your single Water die as a Hinder against them.",
        ),
        (
            "R",
            "When Attacked, roll your single Water die and subtract it from the damage.",
            "When Attacked, roll your single Water die and reduce the damage by the result.",
        ),
        (
            "R",
            "When an ally is defeated, Hinder whoever dealt the damage with your single Water die.",
            "When an ally is defeated, Hinder the attacker with your single Water die.",
        ),
        (
            "I",
            "When your Attack defeats a minion, Recover 2 Health.",
            "When you defeat a minion in an Attack, Recover 2 Health.",
        ),
        (
            "A",
            "Attack using Water. The damage is cold and irreducible.",
            "Attack using Water. The damage is cold. The damage is irreducible.",
        ),
        (
            "A",
            "Defend using Water. That Defend lasts until your next turn and applies to all Attacks on you.",
            "Defend yourself using Water against all Attacks until your next turn.",
        ),
    ],
)
def test_it_reads_as_its_plain_wording(letter, text, plain):
    reading = read_ability(text, letter, name="Baroness")
    assert reading.plays_itself
    assert reading.effects == read_ability(plain, letter).effects
