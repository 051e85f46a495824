"""Published sheets reword the same abilities, name their owners, and have typos."""

import pytest

from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (2, 5, 8)

# The type, a wording, and the plain wording that it must be read as.
ALIKE = [
    (
        "A",
        "Atack using Water agaist all minions. Take irreducable damage equal to you Min die.",
        "Attack all minions using Water. Take irreducible damage equal to your Min die.",
    ),
    ("A", "Hinder multiple targest using the the Water die.", "Hinder multiple targets using the Water die."),
    ("A", "Boost using Water, then cahnge forms.", "Boost using Water, then change forms."),
    (
        "A",
        "Lord Gull Attacks using Water. He then Boosts himself with his Min die.",
        "Attack using Water. Boost yourself with your Min die.",
    ),
    (
        "A",
        "Hinder one hero using Water and Wren's Max die. She Recovers 2 Health.",
        "Hinder one hero using Water. Use your Max die. Recover 2 Health.",
    ),
    (
        "A",
        "Wren Defends using Water against all Attacks against her until her next turn.",
        "Defend yourself using Water against all Attacks until your next turn.",
    ),
    (
        "R",
        "When Wren is Attacked, she rolls her single Water die as a Defend.",
        "When you are Attacked, Defend by rolling your single Water die.",
    ),
    (
        "R",
        "When one of Wren's minions is destroyed, roll its die and Recover that much Health.",
        "When one of your minions is destroyed, roll that minion's die and Recover that much Health.",
    ),
    (
        "A",
        "Boost another hero using Water. The hero acts next.",
        "Boost another hero using Water. That hero acts next.",
    ),
    (
        "A",
        "Attack using Water. After that, regain hit points equivalent to your Min die.",
        "Attack using Water. Recover Health equal to your Min die.",
    ),
    (
        "A",
        "Attack using Water. Use your Min die against up to two enemies.",
        "Attack up to two enemies using Water. Use your Min die.",
    ),
    (
        "A",
        "Use Water to heal an ally. They Recover Health equal to your Max die.",
        "An ally Recovers Health using Water. Use your Max die.",
    ),
    ("A", "Overcome a storm at sea. Use your Max die.", "Overcome a storm at sea and use your Max die."),
    (
        "R",
        "Once per round, when you are Attacked, Defend with your single Water die.",
        "When you are Attacked, Defend with your single Water die.",
    ),
    ("I", "You take 1 less damage from all sources.", "Reduce damage you take by 1."),
    ("I", "Whenever you roll a 1 on any die, you can reroll those dice.", "Reroll all 1s on your dice."),
    (
        "I",
        "When you Attack with Flight, Recover 1 Health.",
        "When you Attack using Flight, Recover 1 Health.",
    ),
]


@pytest.mark.parametrize(("letter", "text", "plain"), ALIKE)
def test_it_is_read_as_the_plain_wording_is(letter, text, plain):
    reading = read_ability(text, letter)
    assert reading.plays_itself
    assert reading == read_ability(plain, letter)


@pytest.mark.parametrize(
    "text",
    [
        "Boast using Water.",
        "Attack using Water. Use your Max die against minions.",
        "Wren Attacks one hero using Water. She takes 2 damage.",
    ],
)
def test_a_near_miss_is_not_guessed_at(text):
    assert read_ability(text).by_hand


def test_a_price_is_not_made_irreducible_with_the_attack(game):
    game["Tide"].reduction = game["Baroness"].reduction = 1
    game.use("Attack using Water. Take 3 damage. That damage is irreducible.", *FACES, target="Baroness")
    assert game.health("Tide", "Baroness") == [27, 46]


def test_a_ban_on_attacking_one_target(game):
    game.use("Hinder using Water. That target cannot Attack you until your next turn.", *FACES, target="Tank")
    game.roll("attack", 9, actor="Tank", target="Tide")
    game.roll("attack", 9, actor="Tank", target="Moth")
    assert game.health("Tide", "Moth") == [30, 21]


def test_a_forced_attack_on_whom_the_owner_picks(game):
    text = "Hinder using Water. That target must Attack a target of your choice on their next turn."
    assert "must be to Attack Baroness" in game.use(text, *FACES, target="Tank, Baroness")


def test_the_max_die_is_rerolled(game):
    game.teach("When a hero rolls, force them to reroll their Max die.", "R", who="Baroness")
    game.roll("attack", *FACES, target="Baroness")
    game.press("Baroness: Trick", 1)
    assert game.health("Baroness") == 48


def test_only_the_first_attack_of_a_round_is_reduced(game):
    game.teach("The first time you are Attacked each round, reduce the damage by 3.", "I")
    for left in (28, 23):
        game.roll("attack", 5, actor="Tank", target="Tide")
        assert game.health("Tide") == left


def test_an_upgrade_spares_the_roleplaying_quality(game):
    game["Baroness"].amend_sheet(qualities={"Banter": 6, "Old Money": 6})
    game.teach("Raise all her qualities by one size, except her roleplaying quality.", "I", who="Baroness")
    game.play(EndTurn(to="Baroness"))
    for quality, size in (("Banter", 8), ("Old Money", 6)):
        game.roll("boost", *FACES, actor="Baroness", quality=quality)
        assert [die.size for die in list(game.state.actions.values())[-1].dice] == [12, size, 8]


def test_an_inherent_gives_other_dice_to_an_action(game):
    game.teach("When you Attack using Water, use your Max die.", "I")
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == 42


def test_a_penalty_is_taken_in_an_allys_place(game):
    game.teach("When an ally is Hindered, you may take that penalty instead.", "R")
    game.roll("hinder", 5, actor="Tank", target="Moth")
    game.press("Trick")
    assert (game.mods("Tide"), game.mods("Moth")) == ([-2], [])


def test_whoever_attacks_is_hurt_and_not_the_first_target(game):
    game.use(
        "Hinder using Water. Any enemy that Attacks you before your next turn takes 2 damage.",
        *FACES,
        target="Tank",
    )
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    assert game.health("Baroness") == 48


def test_a_new_minion_sets_off_its_makers_rule(game):
    game.teach("Whenever you create a minion, Recover 2 Health.", "I", name="Pride")
    game["Tide"].health = 20
    game.use("Create a d6 minion.")
    assert game.health("Tide") == 22
