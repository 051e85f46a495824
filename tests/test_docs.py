"""The manual describes the product that is there."""

import re
from pathlib import Path

from discord import app_commands

from longbox_rules.sentinel.reader import read_ability
from tests.reference import PAGE, reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


async def test_the_command_reference_is_current(table):
    assert text_of(PAGE) == reference(table.bot.tree), "Run make reference"


async def test_every_command_and_option_that_a_page_names_exists(table):
    checked = 0
    for page in (each for each in PAGES if each.name != "adding-a-game.md"):
        for typed in re.findall(r"`/([a-z]+(?: [^`]*)?)`", text_of(page)):
            name, *words = typed.removesuffix("…").split()
            node = table.bot.tree.get_command(name)
            while isinstance(node, app_commands.Group) and words:
                node = node.get_command(words.pop(0))
            assert node or name == "data", f"{page.name}: /{typed}"
            options = {each.display_name for each in getattr(node, "parameters", ())}
            assert set(re.findall(r"(?<= )([a-z_]+):", typed)) <= options, f"{page.name}: /{typed}"
            checked += 1
    assert checked > 200


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', text_of(page)):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
    assert all(f"docs/{page.name}" in text_of(PAGES[0]) for page in PAGES[1:])


def test_the_wordings_that_the_abilities_page_shows_all_play():
    rows = re.findall(
        r"^\| ([ARIMT]) \|[^|]+\| (.+) \|$", text_of(ROOT / "docs" / "abilities.md"), re.MULTILINE
    )
    assert len(rows) > 20
    assert [text for letter, text in rows if not read_ability(text, letter).plays_itself] == []
