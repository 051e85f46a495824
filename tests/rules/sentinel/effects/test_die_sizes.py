"""Dice that change size, and rules on how they are rolled. Tide has Water d12, Flight d8 and Banter d10."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.mods import AddMod, RemoveMod
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.dice.powers_and_qualities import traits
from longbox_rules.sentinel.scenes.challenges import AddChallenge
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.support.random_play import CHANNEL

FACES = (8, 5, 2)


def dice(game, name):
    moment = game.state.moment(game[name].body, CHANNEL)
    return traits(game[name], moment, "powers") | traits(game[name], moment, "qualities")


def changed(game, name):
    own = game[name].sheet.powers | game[name].sheet.qualities
    return {trait: size for trait in own if (size := dice(game, name).get(trait)) != own[trait]}


@pytest.mark.parametrize(
    ("text", "choice", "sizes"),
    [
        ("Lower all of that target's power dice by one size.", None, {"Water": 10, "Flight": 6}),
        ("Their highest quality die drops two sizes.", None, {"Banter": 6}),
        ("Reduce one of the target's powers to a d4.", "Flight", {"Flight": 4}),
        ("The target loses the use of two of their qualities.", "Science", {"Banter": None, "Science": None}),
        ("That target's Flight die is reduced one size.", None, {"Flight": 6}),
    ],
)
def test_a_targets_dice_change(game, text, choice, sizes):
    game.use(f"Attack using Water. {text}", *FACES, target="Baroness", choice=choice)
    assert (changed(game, "Baroness"), changed(game, "Tide")) == (sizes, {})


def test_smaller_dice_last_only_while_the_penalty_does(game):
    text = "Hinder using Water. While that penalty lasts, lower their quality dice by a size."
    game.use(text, *FACES, target="Baroness")
    assert changed(game, "Baroness") == {"Banter": 8, "Science": 4}
    game.play(RemoveMod(target="Baroness"))
    assert changed(game, "Baroness") == {}


def test_a_raised_die_is_rolled_at_once(game):
    text = (
        "Drop your Water die by two sizes. Raise one of your other powers to d12. "
        "Then make a basic action with that power."
    )
    game.use(text, 9, 6, 1, quality=None, choice="Attack", target="Baroness")
    assert changed(game, "Tide") == {"Water": 8, "Flight": 12}
    assert "Flight" in game.told.split("Tide acts.")[1]
    assert game.health("Baroness") == 44


def test_a_swap_takes_the_place_of_the_last(game):
    game["Moth"].sheet.powers["Silk"] = 4
    game.teach("At the start of your turn, exchange two of your power dice.", "I", "Moth")
    for pair, sizes in (
        ("Water and Silk", {"Water": 4, "Silk": 12}),
        ("Flight and Silk", {"Flight": 4, "Silk": 8}),
    ):
        game.play(EndTurn(to="Moth"))
        game.press(pair)
        assert changed(game, "Moth") == sizes


def test_a_standing_rule_keeps_dice_changed_while_it_holds(game):
    game.teach("While you have a bonus, treat Flight as one size larger.", "I")
    game.play(AddMod(target="Tide", value=2))
    assert changed(game, "Tide") == {"Flight": 10}
    game.play(RemoveMod(target="Tide"))
    assert changed(game, "Tide") == {}


def test_a_villains_field_shrinks_large_dice_until_she_is_down(game):
    text = (
        "While the scene is in the Green zone, every hero's power dice of d10 or more are lowered two sizes."
    )
    game.teach(text, "I", "Baroness")
    game.play(EndTurn(to="Moth"))
    assert [changed(game, name) for name in ("Tide", "Moth", "Baroness")] == [{"Water": 8}, {"Water": 8}, {}]
    game.play(CorrectHealth(target="Baroness", to=0))
    assert changed(game, "Tide") == {}


@pytest.mark.parametrize(("target", "penalty"), [("Baroness", -3), ("Tank", -1)])
def test_an_amount_can_go_by_the_targets_status_die(game, target, penalty):
    text = (
        "Hinder using Water. If the target has: a d8 or less, use your Max die; bigger than a d8, "
        "use your Min die."
    )
    game.use(text, *FACES, target=target)
    assert game.mods(target) == [penalty]


@pytest.mark.parametrize(("keep", "health"), [("higher", 43), ("lower", 47)])
def test_an_action_is_rolled_twice(game, keep, health):
    game.teach(f"When this lieutenant Attacks, roll twice and take the {keep} result.", "I", "Tank")
    game.roll("attack", 3, 7, actor="Tank", target="Baroness")
    game.roll("boost", 3, actor="Tank")
    assert game.health("Baroness") == health


def test_a_save_is_rolled_twice(game):
    game.teach("Bots roll their saves twice and keep the better.", "I", "Bots")
    game.roll("attack", *FACES, 1, 6, target="Bots#1")
    assert game.standing("Bots") == [6, 8, 8]


def test_a_single_die_is_rolled_twice(game):
    game.use("Attack by rolling your single Water die twice and keeping the higher.", 2, 9, target="Baroness")
    assert game.health("Baroness") == 41


def test_a_group_shares_its_lowest_die(game):
    text = (
        "When several of your minions take the same action against one target, use the lowest die "
        "for all of them."
    )
    game.teach(text, "I", "Baroness")
    game.roll("attack", 6, 2, 5, actor="Bots", target="Tide x2, Moth x1")
    assert game.health("Tide", "Moth") == [26, 25]


def test_a_face_can_count_for_more(game):
    game.teach("When you roll a die's highest face, count it as 2 higher.", "I")
    game.roll("attack", 12, 10, 3, target="Baroness")
    assert game.health("Baroness") == 38


def successes(game):
    return sum(next(iter(game.state.challenges.values())).successes.values())


def test_a_mastery_turns_a_failure_into_a_success_with_one_press(game):
    game.teach("While you are in your lair, you always succeed at Overcomes to work its traps.", "I")
    game.play(AddChallenge(name="Gate", steps=3))
    game.roll("overcome", 1, 1, 1, target="Gate")
    game.press("Trick")
    assert (successes(game), game.labels("overcome"), game.twists()) == (1, [], [])


def test_an_overcome_can_be_certain(game):
    game.play(AddChallenge(name="Gate", steps=3))
    game.use("Overcome using Water. It cannot fail.", 1, 1, 1, target="Gate")
    assert (successes(game), game.labels("overcome")) == (1, [])


@pytest.mark.parametrize(("face", "health", "bonuses"), [(2, 45, [1]), (4, 45, []), (6, 42, [])])
def test_a_die_picks_from_a_table(game, face, health, bonuses):
    game.teach(
        "Make a basic action using Water. Roll a d6. On 1-3, Boost with your Min die. "
        "On a 6, that basic action uses your Max die instead."
    )
    game.play(
        UseAbility(ability="Trick", actor="Tide", quality="Banter", target="Baroness", choice="Attack"),
        *FACES,
        face,
    )
    assert (game.health("Baroness"), game.mods("Tide")) == (health, bonuses)


@pytest.mark.parametrize(("kind", "defends"), [("boost", [2]), ("hinder", [])])
def test_a_rule_can_depend_on_what_an_action_involves(game, kind, defends):
    game.teach(
        "When you take an action that does not include an Attack or Hinder, Defend with your Min die.", "I"
    )
    game.roll(kind, *FACES, target="Moth")
    assert game.defends("Tide") == defends


@pytest.mark.parametrize(("option", "health"), [("Max+Min", 40), ("other", 42)])
def test_a_basic_attack_can_be_made_stronger(game, option, health):
    game.teach(
        "When you make a basic Attack, either use Max+Min to Attack one target, "
        "or Attack two targets, one with Max and another with Mid.",
        "I",
    )
    game.roll("attack", *FACES, target="Baroness")
    game.press(option)
    assert game.health("Baroness") == health
    assert game.labels("decision") == (["Nobody", "Bots#1", "Tank"] if option == "other" else [])


def test_blank_actions_are_asked_for(game):
    game.use("Boost yourself taking [choose two basic actions] using Water.", *FACES, choice="Attack, Defend")
    assert [mod.only_for for mod in game.state.mods.values()] == [("attack", "defend")]


def test_several_named_dice_change_together(game):
    game.use("Raise your Flight and Science by one size each.", quality=None)
    assert changed(game, "Tide") == {"Flight": 10, "Science": 8}


def test_whoever_runs_out_of_sizes_is_knocked_out(game):
    game.teach("Lower all your qualities by one size. If this would reduce a die below d4, you are out.")
    for health in (30, 0):
        game.play(UseAbility(ability="Trick", actor="Tide"))
        assert game.health("Tide") == health


def test_rolling_twice_can_depend_on_the_trait(game):
    game.teach("When you Attack using Flight, roll twice and keep the best.", "I")
    game.roll("attack", 1, 1, 1, target="Baroness")
    game.roll("attack", 1, 1, 1, 6, 6, 6, target="Baroness", power="Flight")
    assert game.health("Baroness") == 43


def test_an_ability_rolls_twice_before_it_uses_its_dice(game):
    game.use("Attack using Water. Roll twice and take the higher.", 8, 2, 2, 3, 3, 3, target="Baroness")
    assert game.health("Baroness") == 47


def test_a_reroll_is_offered_before_the_dice_are_used(game):
    game.use("Attack using Water. You can reroll your Min die.", *FACES, target="Baroness")
    assert game.health("Baroness") == 50
    game.press("Reroll", 7)
    assert game.health("Baroness") == 43


def test_a_minion_can_be_denied_its_save(game):
    game.use("Attack using Water. Minions get no save against it.", *FACES, target="Bots#1")
    assert game.standing("Bots") == [0, 8, 8]


def test_a_status_die_can_shrink(game):
    game.use(
        "Pick a hero. That hero's status die counts as a d4.", actor="Baroness", target="Moth", quality=None
    )
    game.roll("boost", 1, 1, 1, actor="Moth")
    assert list(game.state.actions.values())[-1].dice[2].size == 4
