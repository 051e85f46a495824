"""A long post is split at paragraphs, and reads in its pieces as it did whole."""

import random

import pytest

from longbox_data.story.markup import CODE_MARKS, spans_in, split_markup


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("One two three.\n\nFour five. Six seven", ["One two three.", "Four five. Six seven"]),
        ("**one two three four five six seven**", ["**one two three four five**", "**six seven**"]),
        ("*one ||two three four five six|| seven*", ["*one ||two three four five||*", "*||six|| seven*"]),
        (
            "```py\nif a:\n  bbbbbbbbbb\n  cccccccc\n```",
            ["```py\nif a:\n  bbbbbbbbbb```", "```py\n  cccccccc\n```"],
        ),
        (">>> one two three four\n\nfive six", [">>> one two three four", ">>> five six"]),
        ("> one two three four five six seven", ["> one two three four five six", "> seven"]),
        ("> one two three four\nfive six seven", ["> one two three four", "five six seven"]),
        ("2 * 3 is six, and a_b is not c_d at all", ["2 * 3 is six, and a_b is not", "c_d at all"]),
        ("x" * 29 + r"\*y", ["x" * 29, r"\*y"]),
    ],
)
def test_pieces(text, pieces):
    assert split_markup(text, 30) == pieces


def styled_letters(text, styles=()):
    letters, done = [], 0
    for span in spans_in(text):
        letters += [(each, styles) for each in text[done : span.start]]
        inside, inner = text[span.inside], (*styles, span.mark)
        letters += (
            [(each, inner) for each in inside] if span.mark in CODE_MARKS else styled_letters(inside, inner)
        )
        done = span.end
    letters += [(each, styles) for each in text[done:]]
    return [(letter, set(styles)) for letter, styles in letters if not letter.isspace()]


def random_markup(chance, marks):
    words = []
    for _ in range(chance.randint(1, 6)):
        words.append("w" * chance.randint(1, 9) + chance.choice(["", "", ".", "\n\nw", "\nw"]))
        if marks and chance.random() < 0.4:
            mark = chance.choice(marks)
            inner = random_markup(chance, [] if mark == "`" else [each for each in marks if each != mark])
            words += [mark + inner + mark, "w"]
    return " ".join(words)


def test_every_letter_keeps_its_style():
    chance = random.Random(1)
    for _ in range(300):
        text, length = random_markup(chance, ["**", "||", "~~", "__", "`"]), chance.randint(50, 120)
        pieces = split_markup(text, length)
        assert max(map(len, pieces)) <= length
        assert [each for piece in pieces for each in styled_letters(piece)] == styled_letters(text), text


def test_any_jumble_of_marks_is_split_to_fit():
    chance = random.Random(2)
    for _ in range(300):
        text = "".join(chance.choices(["*", "_", "||", "`", "~~", "\\", " ", "\n", "> ", ">>> ", "w"], k=150))
        pieces = split_markup(text, 20)
        assert max(map(len, pieces)) <= 20
        assert "".join(pieces).count("w") == text.count("w")


@pytest.mark.parametrize("mark", ["*", "_"])
def test_a_style_does_not_open_inside_itself(mark):
    assert len(split_markup(mark * 8000, 2000)) == 5
