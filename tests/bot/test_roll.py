import re
import subprocess
import sys

import pytest

from tests.support.dice import LoadedDice


@pytest.fixture
def dice(monkeypatch):
    loaded = LoadedDice(7, 2, 5)
    monkeypatch.setattr(
        "longbox.subcommands.roll.SystemRandom.randint", lambda _, lowest, sides: loaded.roll(sides)
    )
    return loaded


def test_a_roll_shows_its_dice_its_total_and_what_that_means(longbox, dice):
    assert longbox("roll", "d10", "d8", "d6", "--action", "overcome") == (
        0,
        "d10: 7 Max · d8: 2 Min · d6: 5 Mid\nTotal 5 (Mid 5)\nOvercome: success with a minor twist\n",
        "",
    )


@pytest.mark.parametrize(
    ("typed", "sizes", "total"),
    [
        ("D10 D8 D6", [10, 8, 6], 5),
        ("d10,d8,d6", [10, 8, 6], 5),
        ("d10+d8+d6", [10, 8, 6], 5),
        ("10 8 6", [10, 8, 6], 5),
        ("2d8 d6", [8, 8, 6], 5),
        ("1d10 1d8 1d6 + 2", [10, 8, 6], 7),
        ("d10 d8 d6 -2", [10, 8, 6], 3),
        ("10 8 6 - 2", [10, 8, 6], 3),
        ("d10 d8 d6 +1 --modifier -3", [10, 8, 6], 3),
        ("--effect Max+Min d10 d8 d6 --modifier +2", [10, 8, 6], 11),
    ],
)
def test_dice_are_read_as_people_type_them(longbox, dice, typed, sizes, total):
    _, output, _ = longbox("roll", *typed.split())
    assert dice.drawn == sizes
    assert f"Total {total} (" in output


@pytest.mark.parametrize(
    ("action", "modifier", "meaning"),
    [
        ("Attack", 0, "Attack: 5 damage"),
        ("attack", -9, "Attack: 0 damage"),
        ("over", 7, "Overcome: success beyond expectations"),
        ("boost", 3, "Boost: a +3 bonus"),
        ("boost", -5, "Boost: no bonus"),
        ("hinder", 0, "Hinder: a -2 penalty"),
        ("defend", 0, "Defend: 5 less damage from the next Attack"),
    ],
)
def test_each_action_has_its_meaning(longbox, dice, action, modifier, meaning):
    _, output, _ = longbox("roll", "d10 d8 d6", "--action", action, "--modifier", modifier)
    assert output.splitlines()[2:] == [meaning]


def test_with_no_action_real_dice_are_read_for_all_five(longbox):
    _, output, _ = longbox("roll", "3d4")
    assert len(re.findall(r"d4: [1-4] M", output)) == 3
    assert len(output.splitlines()[2:]) == 5


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("d10 d8", "A pool is three dice"),
        ("d7 d8 d8", "There is no d7"),
        ("d10 d8 d6 dodge", "can't read “dodge”"),
        ("d10 d8 d6 2", "Is 2 a die or a modifier?"),
        ("9999999d999999999", "1 to 100 dice"),
        ("d10 d8 d6 --action atack", "Did you mean attack?"),
        ("d10 d8 d6 --effect best", "Use min, mid, max"),
        ("d10 d8 d6 --modifier 5000", "at most 1000"),
    ],
)
def test_a_refusal_names_the_cause_and_rolls_nothing(longbox, dice, typed, cause):
    status, output, errors = longbox("roll", *typed.split())
    assert (status, output, dice.drawn) == (1, "", [])
    assert cause in errors


def test_it_loads_neither_discord_nor_the_demo():
    program = (
        f"import sys; sys.path[:0] = {sys.path}; from longbox.cli import main; "
        "sys.exit(main(['roll', '3d6']) or 'discord' in sys.modules or 'simcord' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0
