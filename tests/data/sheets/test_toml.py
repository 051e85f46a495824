from typing import Literal

import pytest
from pydantic import Field

from longbox_data.sheets.toml import LARGEST_TOML, read_toml, write_toml
from longbox_rules.core.model import Model
from longbox_rules.core.refusal import Refusal


class Move(Model):
    name: str
    roll_with: Literal["danger", "freak"] = "danger"


class Card(Model):
    name: str
    luck: int | None = Field(None, le=9)
    labels: dict[Literal["danger", "freak"], int] = {}
    moves: list[Move] = []


def test_a_model_comes_back_as_it_was_written():
    card = Card(name='Zoë "Z"\nline two', labels={"freak": -1}, moves=[Move(name="Leap", roll_with="freak")])
    assert read_toml(write_toml(card).encode(), Card) == card


def test_windows_files_and_loose_spelling_read_the_same():
    typed = '\ufeffName = "Zoë"\r\nluck = "3"\r\nlabels = { Freak = 2 }\r\n'
    typed += '[[Moves]]\r\nname = "Leap"\r\n"Roll With" = "FREAK"'
    moves = [Move(name="Leap", roll_with="freak")]
    assert read_toml(typed.encode(), Card) == Card(name="Zoë", luck=3, labels={"freak": 2}, moves=moves)


REFUSED = {
    "The file has no name": "",
    "unknown key, “fate”. Its keys are name, luck": "name = 'Z'\nfate = 1",
    "Did you mean labels": "name = 'Z'\nlabel = {}",
    "Move it up": "name = 'Z'\n[[moves]]\nname = 'Leap'\nluck = 1",
    "1 (Leap) › roll_with must be danger or freak": "name = 'Z'\nmoves = [{name = 'Leap', roll_with = 'x'}]",
    "labels › savior must be danger or freak": "name = 'Z'\nlabels = {savior = 1}",
    "luck must be a number, not true": "name = 'Z'\nluck = true",
    "luck must be a whole number, not 1.5": "name = 'Z'\nluck = 1.5",
    "luck: Input should be less than or equal to 9": "name = 'Z'\nluck = 10",
    "luck is far too large": "name = 'Z'\nluck = 0x" + "f" * 9000,
    "far too long": "luck = " + "9" * 9000,
    "name is given twice": "name = 'Z'\nName = 'Y'",
    "The same key is given twice": "name = 'Z'\nname = 'Y'\n",
    "Line 2 isn't valid TOML: “name = “Z””. Use straight quotes": "\nname = “Z”",
    "A name with spaces needs quotes": "labels = { Close Combat = 1 }",
    "Remove the ``` lines": "```toml\nname = 'Z'\n```",
    "lone carriage return": "name = 'Z'\rluck = 1\r",
    "no-break space": "name =\xa0'Z'",
    "Text and dice need quotes": "name = Zed",
    'Line 1 isn\'t valid TOML: “name = """Z”. The three quotes': 'name = """Z\nluck = 1',
    'Line 2 isn\'t valid TOML: “a = """Z”. The three quotes': '\na = """Z\nb = """\nY\n"""\n',
    "Line 1 isn't valid TOML: “name = \"Z”. A quote is left open": 'name = "Z\nluck = 1',
    "Line 2 isn't valid TOML: “name = \"Z”. A quote is left open": 'luck = 1\nname = "Z',
    "Line 1 isn't valid TOML: “name = 'Z”. A quote is left open": "name = 'Z\nluck = 1",
    'Z"”. A quote is left open': 'name = Z"\r\nluck = 1',
    "Z””. Use straight quotes": 'name = "Z”\nluck = 1',
    'Q" Z"”. A quote inside text': 'name = "The "Q" Z"',
    "it's'”. A quote inside text": "name = 'it's'",
    "Write a backslash twice": 'name = "A\\ B"',
    "Write = after a key": 'name: "Z"',
    "Put a comma between": "labels = { danger = 1 freak = 2 }",
    "brackets don't match": "[[moves]\nname = 'Z'",
    "must close on the line": "labels = {\ndanger = 1 }",
    "lacks a comma or its closing ]": 'moves = ["a"\nluck = 1',
    "labels has no place for “luck”. Move it up": "name = 'Z'\n[labels]\nluck = 'x'",
    "nested too deeply": "name = " + "[" * 5000,
    "name is nested more than 20 deep": "name = " + "[" * 30 + "]" * 30,
    "Line 2 has a key that is nested": "\n" + "a." * 100_000 + "b = 1",
    "at most 20000 values": "moves = [" + "1," * 20_001 + "]",
    "at most 512 KiB": "#" * (LARGEST_TOML + 1),
}


@pytest.mark.parametrize("said", REFUSED)
def test_a_refusal_names_the_line_or_field(said):
    with pytest.raises(Refusal) as refusal:
        read_toml(REFUSED[said].encode(), Card)
    assert said in str(refusal.value)


def test_another_encoding_is_named_as_the_cause():
    with pytest.raises(Refusal, match="Line 2 of the file isn't UTF-8"):
        read_toml("\nname = 'Zoë'".encode("cp1252"), Card)
