"""How texts are read. `test_abilities.py` plays them."""

import random

import pytest

from longbox_rules.sentinel.reader import LONGEST_TEXT, read_ability
from tests.rules.sentinel.test_random_play import ODD_TEXTS

PLAIN = "Attack using Water. Hinder that target using your Mid+Min dice."


@pytest.mark.parametrize(
    "text",
    [
        "Attack using [Water]. Hinder that target using your Mid+Min dice.",
        "Attack using Water.Hinder that target using your Min + Mid dice",
        "Attack using Water. hinder that target using your mid+min dice.",
        "Attack using Water. Hin-\nder that target\nusing your Mid+Min dice.",
        "**Attack** using *Water*.\u00a0Hinder that target using your Mid+Min dice .",
        "Attack using Water. Hinder that target (use your Mid+Min dice).",
        "• Attack using Water (d10)\n• Hinder that target using your Mid+Min dice",
    ],
)
def test_text_as_people_have_it_reads_like_clean_text(text):
    assert read_ability(text) == read_ability(PLAIN)


@pytest.mark.parametrize(
    "trait", ["Cloak and Dagger", "Sneak Attack", "Rocket Boost", "Hit and Run", "Size-Changing"]
)
def test_a_trait_may_hold_and_or_an_action_word(trait):
    reading = read_ability(f"Attack using {trait} and use your Max die.")
    assert (reading.trait, reading.describe()) == (trait, f"With {trait}: Attack [Max].")


def test_the_sheets_own_names_settle_what_the_words_cannot():
    reading = read_ability("Defend using duck and defend.", traits=["Duck and Defend"])
    assert [effect.action for effect in reading.effects] == ["defend"]


def test_a_villains_text_may_be_in_the_third_person():
    reading = read_ability(
        "The Duke Attacks using Wit and uses his Max die. He Recovers 2 Health.", name="Duke"
    )
    assert reading.describe() == "With Wit: Attack [Max]; Recover [2]."


@pytest.mark.parametrize(
    ("letter", "text", "account"),
    [
        (
            "A",
            "Hinder two targets using Fog: one with your Max die, and the other with your Min die.",
            "With Fog: Hinder one target [Max]; Hinder one other target [Min].",
        ),
        (
            "A",
            "Boost two allies using Song. They each Recover Health equal to your Min die.",
            "With Song: Boost up to 2 allies [Mid]; Recover for those targets [Min].",
        ),
        (
            "A",
            "Defend yourself using Fog. That Defend lasts against all Attacks until your next turn.",
            "With Fog: Defend yourself [Mid, every time until your next turn].",
        ),
        (
            "A",
            (
                "Attack and Hinder one target using Fog. Use your Min die for the Hinder and your Max "
                "die for the Attack."
            ),
            "With Fog: Attack one target [Max]; Hinder one target [Min].",
        ),
        (
            "A",
            (
                "Attack using Fog. This damage can't be reduced. Defend against the next Attack on you "
                "with your Min die."
            ),
            "With Fog: Attack [Mid, irreducible]; Defend yourself [Min].",
        ),
        ("A", "Roll Grit. Recover Health equal to your Max die.", "With Grit: Recover [Max]."),
        (
            "I",
            "Increase all penalties that you create by 1.",
            "When you hinder anyone: +1 to the size of the mod.",
        ),
        (
            "R",
            "When an ally would take damage, you may take the hit for them.",
            "When anyone damages an ally: redirect the Attack to yourself.",
        ),
        (
            "A",
            "Attack using Fire. Attack one target with your Max die and another target with your Min die.",
            "With Fire: Attack one target [Max]; Attack one other target [Min].",
        ),
        (
            "A",
            "Hinder up to two targets using Fog. Attack each using your Min die.",
            "With Fog: Hinder up to 2 targets [Mid]; Attack those targets [Min].",
        ),
        (
            "R",
            "When damaged by a sneak Attack, Defend by rolling your single Wit die.",
            "When anyone damages you and “by a sneak Attack”: Defend [one Wit die].",
        ),
        (
            "R",
            (
                "When another hero takes damage, redirect it to yourself and Defend against it by "
                "rolling your status die."
            ),
            "When anyone damages another hero: redirect the Attack to yourself; Defend [one status die].",
        ),
    ],
)
def test_wordings_that_are_easily_misread(letter, text, account):
    assert read_ability(text, letter).describe() == account


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("Attack using Fire. The target smells of smoke.", ["attack"]),
        ("Attack using Fire. That Attack does half damage to ghosts.", []),
        ("Boost using Fire. Attack with your Min die. Only robots can use that bonus.", []),
        ("If the moon is full, howl. Attack using Fire.", []),
        ("Attack using Fire. Hinder that target loudly.", ["attack"]),
        ("Attack using Fire. Then Boost yourself backwards.", ["attack"]),
        ("Attack using Fire and Hinder sideways.", []),
        ("Do not Attack using Fire.", []),
        ("Attack all foes using Fire. Hinder a foe who saves badly with your Min die.", ["attack"]),
        ("Boost all allies using Song. Each ally who took damage Recovers 2 Health.", ["boost"]),
    ],
)
def test_nothing_that_depends_on_an_unread_clause_is_applied(text, played):
    reading = read_ability(text)
    assert [effect.action for effect in reading.effects] == played
    assert reading.by_hand
    assert all(clause in text for clause in reading.by_hand)


def test_an_overlong_text_is_left_whole():
    text = "Attack using Fire. " * LONGEST_TEXT
    assert read_ability(text).by_hand == (text,)


def test_shuffled_words_never_crash_it_and_what_is_left_is_word_for_word():
    chance = random.Random(1)
    lines = [line[2:].split() for line in ODD_TEXTS.splitlines()]
    played = 0
    for _ in range(1500):
        one, other = chance.sample(lines, 2)
        text = " ".join(one[: chance.randrange(len(one) + 1)] + other[chance.randrange(len(other)) :])
        reading = read_ability(text, chance.choice("ARI"))
        assert reading.describe()
        assert all(clause in text for clause in reading.by_hand)
        played += bool(reading.effects)
    assert played > 50
