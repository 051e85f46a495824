"""The writer words effects so that the reader reads them back."""

import pytest

from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.turn import LeaveToTheGm
from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.writer import Unwritable, write_ability


@pytest.mark.parametrize(
    ("letter", "text"),
    [
        ("A", "Roll using Tides. Hinder up to two nearby foes with your Max die. Suffer a minor twist."),
        ("A", "Roll using Wit. Either Defend an ally with your Max+Min dice, or shift into another form."),
        (
            "R",
            "Each time an ally is Hindered, you may lose 2 Health and Boost that ally with your Wit die.",
        ),
        ("I", "At the end of each of your turns, Recover Health equal to the number of heroes."),
        ("R", "Each time you roll, you may reroll your Max die."),
        ("A", "If you have 2 or more penalties, Recover 2 Health."),
    ],
)
def test_a_text_in_the_writers_own_style_comes_back_word_for_word(letter, text):
    assert write_ability(read_ability(text, letter)) == text


def test_an_effect_with_no_wording_is_not_passed_over():
    with pytest.raises(Unwritable):
        write_ability(Reading((LeaveToTheGm(),)))
