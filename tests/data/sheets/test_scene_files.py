import pytest

from longbox_data.sheets.files import read_file

SCENE = """
name = "The Docks"

[[challenges]]
name = "The Gate"
solutions = { Pick = 1, Smash = 2 }
"""


def report_on(*challenges):
    entries = "".join(f'[[challenges]]\nname = "{name}"\nafter = "{after}"\n' for name, after in challenges)
    return read_file((SCENE + entries).encode()).unread


@pytest.mark.parametrize("after", ["", "The Gate", "the gate: pick"])
def test_an_after_that_names_a_challenge_passes(after):
    assert report_on(("Vault", after)) == []


@pytest.mark.parametrize(
    ("after", "advice"),
    [("Nope", "There is The Gate"), ("The Gait", "mean The Gate?"), ("The Gate: Smosh", "The Gate: Smash?")],
)
def test_an_after_that_names_nothing_warns(after, advice):
    [said] = report_on(("Vault", after))
    assert said.startswith(f"Vault comes after “{after}”")
    assert advice in said


def test_challenges_that_wait_for_each_other_warn():
    said = report_on(("A", "B"), ("B", "A"), ("C", "C"), ("D", "A"))
    assert [each.partition(" can never")[0] for each in said] == ["A", "B", "C"]


def test_a_tracker_that_could_not_start_warns():
    assert read_file(f'tracker = "EPIC"{SCENE}'.encode()).unread == []
    [said] = read_file(f'tracker = "standrad"{SCENE}'.encode()).unread
    assert "the tracker “standrad”" in said
