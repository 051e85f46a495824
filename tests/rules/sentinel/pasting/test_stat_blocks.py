"""A GM's material as forums lay it out, and as it comes out of a PDF."""

import textwrap

import pytest

from longbox_data import starter
from longbox_data.sheets.files import read_file
from longbox_data.sheets.native import write_scene
from longbox_rules.sentinel.sheets.checks import checked_plan
from longbox_rules.sentinel.sheets.pasted_sheet import sheet_text
from longbox_rules.sentinel.stat_blocks.missing_dice import dice_to_fill_in, fill_in_dice
from longbox_rules.sentinel.stat_blocks.pasted_scene import read_scene

FORUM = """# Trouble at the Docks
Tracker: prolonged
Read aloud: Fog rolls in.

**Smugglers** (d8 minions, 2H)
*Boat Hooks:* Smugglers have +1 to Hinder.
Tactics: They run for the barge.

Lieutenant: Big Meg (d10), hidden
After: Sinking Barge

Rats – d4 Minion x0

## Baron Brine (villain)
Health: 40
Powers: Water d10, Strength d8
Status
0 minions d4
1 minion d6
2+ minions d8
Abilities
Summon Minions (A): Add H Smugglers.
Call Minions
A
Attack using Water.

Lady Fog
Approach: Ninja
Health: 30
Powers: Mist d10
Fade (R): When Attacked, Defend by rolling your single Mist die.

Environment: The Docks
Rip Tides d10, Fog d8, Cranes d6
Green
Minor: Slip - Hinder a hero with the Min die.
Red
Swarm (major): Add H Rats.

Challenge: Sinking Barge (2 successes, timer 3)
Consequence: The evidence goes down.
GM notes: Meg is the Baron's sister.
"""

# Dice are pictures in a PDF, so they are lost. Margins, and the columns of a page or a table, are mixed in.
FROM_A_PDF = """Scene 1
The tide is coming in, and the ferry is late.
RAISE THE GANGWAY Description
The winch has rusted solid.
Resolution
It groans. \uf06f \uf06fIt lifts.
MINOR TWISTS Spray: Hinder one hero with the Min die. Rope Burn: Attack one hero with the Min die.
112
Scene 1
Threats Deckhands
Minions (2 per hero) Description
Deckhands are paid by the hour.
Ability
Belay: Deckhands have a +1 to Hinder.
Stoker
Purser
Minion
Description
Minion
A Stoker is never cold.
Description
Ability
Ability
Shovel: Stokers have a +1 to Attack.
Tactics A Stoker stays below.
Every Purser keeps two sets of books. Receipts: When a Purser is destroyed, Hinder one hero.
Conclusion The ferry sails.
ALIAS:
Edith Crake
APPROACH:
Bully
Health
Current Health 105
Powers
DIE TYPE
Qualities
DIE TYPE
Status: Minions
Strength
Imposing
3+ Minions
Foghorn
Old Salt
0-2 Minions
DIE TYPE
Abilities ICON
113
NAME
TYPE
GAME TEXT
Keelhaul
A
Attack using Strength.
Intro Playing the Game Creating Heroes
"""


def read(text):
    doubts = []
    plan = read_scene(text, doubts)
    return checked_plan(plan.model_copy(update={"name": plan.name or "Scene"})), "\n".join(doubts)


@pytest.mark.parametrize(
    "header",
    [
        *(
            "Dock Thugs (d8 minions, H)",
            "**Dock Thugs** – d8 Minion x H",
            "Minions: Dock Thugs (d8, 1 per hero)",
        ),
        *("H d8 Dock Thugs (minions)", "### Dock Thugs\nD8 minions (H)", "| Dock Thugs | Minion | d8 | H |"),
        *("Minions\nDock Thugs d8 x H", "Dock Thugs [minion]\nDie: d8\nCount: H", "H d8 minions: Dock Thugs"),
        *("Name: Dock Thugs\nType: Minion\nDie: d8\nNumber: one per hero", "• Dock Thugs, minions, d8, H"),
    ],
)
def test_a_group_is_read_from_any_header(header):
    plan, doubts = read(f"{header}\nCosh: Dock Thugs have +1 to Attack\nBoss (d10 lieutenant)")
    thugs, boss = (each.sheet for each in plan.foes)
    assert (thugs.name, thugs.kind, thugs.dice, thugs.count) == ("Dock Thugs", "minion", [8], "H")
    assert [(each.name, each.text) for each in thugs.abilities] == [("Cosh", "Dock Thugs have +1 to Attack")]
    assert (boss.kind, boss.dice, doubts) == ("lieutenant", [10], "")


def test_a_whole_scene_is_read_from_a_forum_post():
    plan, doubts = read(FORUM)
    smugglers, meg, rats, baron, fog, docks = plan.foes
    assert (plan.name, plan.tracker, plan.intro) == ("Trouble at the Docks", "prolonged", "Fog rolls in.")
    assert (plan.notes, smugglers.sheet.notes) == (
        "Meg is the Baron's sister.",
        "Tactics: They run for the barge.",
    )
    assert (meg.hidden, meg.after, rats.sheet.count) == (True, "Sinking Barge", "0")
    assert baron.sheet.statuses == {"0 minions": 4, "1 minion": 6, "2+ minions": 8}
    assert [each.name for each in baron.sheet.abilities] == ["Summon Minions", "Call Minions"]
    assert (fog.name, fog.sheet.health, docks.sheet.powers["Cranes"]) == ("Lady Fog", 30, 6)
    assert [(each.zone, each.severity) for each in docks.sheet.twists] == [
        ("green", "minor"),
        ("red", "major"),
    ]
    assert [(each.steps, each.timer) for each in plan.challenges] == [(2, 3)]
    assert doubts == ""


def test_pages_from_a_pdf_are_read_and_every_guess_is_reported():
    plan, doubts = read(FROM_A_PDF)
    foes = {each.name: each.sheet for each in plan.foes}
    assert {name: [each.name for each in sheet.abilities + sheet.twists] for name, sheet in foes.items()} == {
        "Deckhands": ["Belay"],
        "Stoker": ["Shovel"],
        "Purser": ["Receipts"],
        "Edith Crake": ["Keelhaul"],
        "Scene twists": ["Spray", "Rope Burn"],
    }
    crake = foes["Edith Crake"]
    assert (crake.health, list(crake.powers), list(crake.qualities)) == (
        105,
        ["Strength", "Foghorn"],
        ["Imposing", "Old Salt"],
    )
    assert (crake.abilities[0].text, foes["Deckhands"].count) == ("Attack using Strength.", "2H")
    assert "The ferry sails." in plan.notes
    for guess in (
        "no dice for Deckhands",
        "side by side",
        "alias Edith",
        "Raise The Gangway as a challenge of 2",
    ):
        assert guess in doubts


def test_lost_dice_are_filled_in_together():
    plan, _ = read(FROM_A_PDF)
    text = dice_to_fill_in(plan).replace("Name: Edith Crake", "Name: The Captain")
    fill_in_dice(
        plan, text.replace("d?", "d6").replace("Strength d6", "Strength d12").replace("Die: d6", "Die: d?", 1)
    )
    assert [each.name for each in plan.foes if each.dice_assumed] == ["Deckhands"]
    captain = plan.foes[3].sheet
    assert (captain.name, captain.powers, captain.health) == (
        "The Captain",
        {"Strength": 12, "Foghorn": 6},
        105,
    )


def test_an_environment_from_a_pdf_ends_with_its_last_twist():
    plan, _ = read(
        "Old Pier\nROTTEN PLANKS HIGH TIDE GULLS Green\n"
        "Minor Twists Creak: Hinder one hero with the Min die. Squawk: Boost one foe. "
        "Major Twist Snap: Attack all.\n"
        "Red\nMajor Twist Collapse: Attack each target with the Max die.\nThe pier was built in a hurry."
    )
    assert [each.name for each in plan.foes[0].sheet.twists] == ["Creak", "Squawk", "Snap", "Collapse"]
    assert (plan.foes[0].name, plan.notes) == ("Old Pier", "The pier was built in a hurry.")


@pytest.mark.parametrize("scene", starter.scenes(), ids=lambda scene: scene.name)
def test_a_scene_reads_back_from_its_file_and_its_foes_from_their_text(scene):
    assert read_file(write_scene(scene).encode()).scene == scene
    plan, doubts = read("\n\n".join(sheet_text(each.sheet) for each in scene.foes))
    assert [each.sheet for each in plan.foes] == [each.sheet for each in scene.foes]
    assert doubts == ""


def test_lines_broken_at_a_columns_edge_are_joined():
    text = (
        "Stoker (d8 minion)\nShovel: Whenever a Stoker Attacks a hero who has a penalty, that hero "
        "also takes one more damage. Hot Coals: When a Stoker is destroyed, Hinder one nearby hero by "
        "rolling its die."
    )
    wrapped = "\n".join(textwrap.fill(line, 42) for line in text.splitlines())
    assert read(wrapped) == read(text)
    assert [each.name for each in read(wrapped)[0].foes[0].sheet.abilities] == ["Shovel", "Hot Coals"]


def test_two_scenes_in_one_paste_are_pointed_out():
    assert "2 scenes" in read("Scene 1\nGulls (d6 minions)\nScene 2\nRats (d4 minions)")[1]


def test_each_alias_begins_another_villain():
    villain = FROM_A_PDF[FROM_A_PDF.index("ALIAS:") :]
    plan, doubts = read(villain + villain.replace("Edith Crake", "Tom Reed"))
    assert [each.sheet.alias for each in plan.foes] == ["Edith Crake", "Tom Reed"]
    assert "alias Tom Reed" in doubts


@pytest.mark.parametrize("tags", ["3 successes, 2 rounds, secret", "three successes; two turns; Hidden"])
def test_a_challenges_tags_are_read_as_people_write_them(tags):
    doubts = []
    [bomb] = read_scene(f"Challenge: Bomb ({tags})", doubts).challenges
    assert (bomb.steps, bomb.timer, bomb.hidden, doubts) == (3, 2, True, [])


@pytest.mark.parametrize(
    "rest", [" (3 successes, hard, hidden)", "\nIt needs 3 successes within two rounds."]
)
def test_a_challenges_rules_never_become_notes_in_silence(rest):
    doubts = []
    assert "3 successes" in read_scene(f"Challenge: Bomb{rest}", doubts).notes
    assert "as a note on Bomb" in doubts[0]
