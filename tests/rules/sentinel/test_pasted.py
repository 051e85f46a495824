from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Ability, EnvironmentTwist, Principle
from longbox_rules.sentinel.sheets import pasted, pasted_prose


@pytest.mark.parametrize(
    "text",
    [
        "Flight d10\nClose Combat d8",
        "Flight (D10), Close Combat (D8)",
        "d10 Flight; d8 Close Combat",
        "• **Flight** – d10\r\n• **Close Combat** – d8\r\n",
        "Powers:\n- Flight: 1d10\n- Close\u00a0Combat: 1d8",
        "1. Flight [d10]\n2. _Close Combat_ `d8`",
        "Flight d10 Close Combat d8",
        "Flight d10, and Close Combat d8.",
        "Flight\nd10\n\nClose Com-\nbat\nd8",
        "Flight\t10\nClose Combat: 8",
        "| Flight | d10 |\n|---|---|\n| Close Combat | d8 |",
    ],
)
def test_traits_read_the_same_however_they_are_written(text):
    assert pasted.read_traits(text) == {"Flight": 10, "Close Combat": 8}


def test_names_keep_what_only_looks_like_a_separator():
    text = "Bow (fire, ice) d8, Sword and Board d6, Old 10 d4, Power Suit d12"
    assert pasted.read_traits(text) == {
        "Bow (fire, ice)": 8,
        "Sword and Board": 6,
        "Old 10": 4,
        "Power Suit": 12,
    }


def test_villain_statuses_keep_their_numbers_and_commas():
    text = "0 minions: d4\n- 1-2 minions (d6)\n9+ minions d12\nHurt, but not beaten d8"
    expected = {"0 minions": 4, "1-2 minions": 6, "9+ minions": 12, "Hurt, but not beaten": 8}
    assert pasted.read_statuses(text) == expected == pasted.read_statuses(pasted.traits_text(expected))


@pytest.mark.parametrize(
    "text",
    ["d6 d8 d10", "6/8/10", "Red: D10\nGreen: D6\nYellow: D8", "d6 green, d8 yellow, d10 red", "G6 Y8 R10"],
)
def test_status_dice(text):
    assert pasted.read_status(text) == {"green": 6, "yellow": 8, "red": 10}


def test_bonuses_and_groups():
    expected = {"save": 2, "attack": -1, "hinder": -1}
    assert pasted.read_bonuses("+2 to damage saves\n−1 to Attack and Hinder actions") == expected
    assert pasted.read_bonuses("save +2 attack -1 hinder -1") == expected
    assert pasted.read_bonuses(pasted.bonuses_text(expected)) == expected


UNDERTOW = "Attack using Water. Hinder that target using your Min die."
SPRAY = "When you are Attacked, Defend by rolling your single Water die."


@pytest.mark.parametrize(
    "text",
    [
        f"Undertow (A): {UNDERTOW}\nSea Spray (R): {SPRAY}",
        f"- **Undertow** [Action] {UNDERTOW}\n- **Sea Spray** [reaction] - {SPRAY}",
        f"[A] Undertow: {UNDERTOW}\n[R] Sea Spray: {SPRAY}",
        f"Undertow - A - {UNDERTOW}\nSea Spray | R | {SPRAY}",
        f"A: Undertow: {UNDERTOW}\nR - Sea Spray - {SPRAY}",
        f"Name\tType\tGame Text\nUndertow\tA\t{UNDERTOW}\nSea Spray\tR\t{SPRAY}",
        f"Undertow: {UNDERTOW}\n\nSea Spray (Green, R)\n{SPRAY}",
        "ICON\nUndertow\nA\nAttack using Water. Hin-\nder that target using your\nMin die."
        f"\nSea Spray\n\nR\n{SPRAY}",
    ],
)
def test_abilities_read_the_same_however_they_are_written(text):
    assert pasted_prose.read_abilities(text) == [
        Ability(name="Undertow", text=UNDERTOW),
        Ability(name="Sea Spray", type="R", text=SPRAY),
    ]


def test_a_heading_sets_the_zone_and_a_colon_in_a_text_starts_nothing():
    text = "Yellow abilities:\n"
    text += "Surge (A): Boost using Water.\nChoose one: Attack, or Defend.\nRED\nFlood: Attack."
    assert pasted_prose.read_abilities(text) == [
        Ability(name="Surge", zone="yellow", text="Boost using Water. Choose one: Attack, or Defend."),
        Ability(name="Flood", zone="red", text="Attack."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Principle of Salt\nRoleplaying: You know the quay.\n"
        "Minor twist: Who saw?\nMajor twist: What sank?\nOaths",
        "**Principle of Salt** During Roleplaying: You know\nthe quay. "
        "Minor Twist: Who\nsaw? Major Twist: What sank?"
        "\n\nOaths",
        "Principle of Salt: You know the quay.\n- Who saw?\n- What sank?\nOaths",
        "Principle of Salt\nDURING ROLEPLAYING\nYou know the quay.\n"
        "Minor\nWho saw?\nMajor - What sank?\nOaths:",
    ],
)
def test_principles(text):
    salt = Principle(
        name="Principle of Salt",
        roleplaying="You know the quay.",
        minor_twist="Who saw?",
        major_twist="What sank?",
    )
    assert pasted_prose.read_principles(text) == [salt, Principle(name="Oaths")]


@pytest.mark.parametrize(
    "text",
    [
        "Rip Tide (minor): Hinder one hero.\nBig Wave (red, major): Attack everyone.",
        "Green\nMinor twists\nRip Tide: Hinder one\nhero.\nRed\nMajor Twist:\nBig Wave\nAttack everyone.",
        "Minor: Rip Tide - Hinder one hero.\nRed major: Big Wave\nAttack everyone.",
    ],
)
def test_twists(text):
    assert pasted_prose.read_twists(text) == [
        EnvironmentTwist(name="Rip Tide", text="Hinder one hero."),
        EnvironmentTwist(name="Big Wave", zone="red", severity="major", text="Attack everyone."),
    ]


@pytest.mark.parametrize(
    ("read", "text", "said"),
    [
        (pasted.read_traits, "Flight\nStrength d8", "“Flight” has no die"),
        (pasted.read_traits, "Flight d8 d10", "a d10 has no name"),
        (pasted.read_traits, "Flight d7", "“Flight” can't be a d7"),
        (pasted.read_traits, "Flight 2d8", "has no die"),
        (pasted.read_traits, "Flight d8, flight d6", "Two powers are called"),
        (pasted.read_traits, "x" * 20_001, "at most 20000 characters"),
        (pasted.read_status, "d6 d8", "three status dice"),
        (pasted.read_status, "green d6, green d8, red d8", "three status dice"),
        (pasted.read_status, "blue d6", "not “blue”"),
        (pasted.read_bonuses, "+2 to saves against fire", "only at times"),
        (pasted_prose.read_abilities, UNDERTOW, "can't tell the name"),
        (pasted_prose.read_abilities, f"Undertow (A): {UNDERTOW}\nSea Spray\n{SPRAY}", "at “Sea Spray”"),
        (pasted_prose.read_abilities, f"Sea Spray: {SPRAY}", "an action, a reaction or inherent"),
        (pasted_prose.read_principles, "Minor twist: Who saw?", "Which principle"),
        (pasted_prose.read_twists, "Rip Tide: Hinder one hero.", "minor or major"),
    ],
)
def test_what_is_unclear_is_refused(read, text, said):
    with pytest.raises(Refusal, match=said):
        read(text)


def phrases(words):
    return st.lists(st.sampled_from(words.split()), min_size=1, max_size=5).map(" ".join)


NAMES = phrases("Flight of the Zoë's A I Red Minor D2 12 (big) Run, Mk.II and Power “Ace” Attack Note: x-ray")
TEXTS = phrases("Attack using Water. When choose: (A) d8, Red - Max+Min? Form")
ZONES = st.sampled_from(["green", "yellow", "red"])
QUICK = settings(max_examples=150, derandomize=True, deadline=None)


@QUICK
@given(st.dictionaries(NAMES, st.sampled_from([4, 12]), max_size=3))
def test_prefilled_traits_read_back(traits):
    assert pasted.read_traits(pasted.traits_text(traits)) == traits


@QUICK
@given(
    st.lists(st.builds(Ability, name=NAMES, text=TEXTS, reading=TEXTS, form=NAMES, zone=ZONES), max_size=3),
    st.lists(st.builds(EnvironmentTwist, name=NAMES, text=TEXTS, zone=ZONES), max_size=3),
    st.lists(st.builds(Principle, name=NAMES, roleplaying=TEXTS, major_twist=TEXTS), max_size=3),
)
def test_prefilled_prose_reads_back(abilities, twists, principles):
    assert pasted_prose.read_abilities(pasted_prose.abilities_text(abilities)) == abilities
    assert pasted_prose.read_twists(pasted_prose.twists_text(twists)) == twists
    assert pasted_prose.read_principles(pasted_prose.principles_text(principles)) == principles


@QUICK
@given(st.lists(st.sampled_from([*'\n\n :-|()[]",?²٣8', "A", "d8", "Red", "Minor", "save", "Form", "x"])))
def test_anything_is_either_read_or_refused(pieces):
    for module in (pasted, pasted_prose):
        for name in set(dir(module)) - {"read_die", "read_number"}:
            if name.startswith("read_"):
                with suppress(Refusal):
                    assert getattr(module, name)("".join(pieces)) is not None
