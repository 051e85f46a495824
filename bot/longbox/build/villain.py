"""A Sentinel Comics villain, as TOML for /foe import"""

import argparse

from longbox_data.sheets.native import write_sheet
from longbox_rules.core.building.progress import build_by_chance
from longbox_rules.core.refusal import require_range
from longbox_rules.sentinel.builders.foes.builder import Setting
from longbox_rules.sentinel.builders.foes.villain import VillainBuilder
from longbox_rules.sentinel.catalogue.foes.rows import UPGRADES
from longbox_rules.sentinel.heroes.roster import MOST_HEROES
from longbox_rules.sentinel.preparing.overview import USUAL_PARTY
from longbox_rules.sentinel.sheets.pasted_sheet import sheet_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--heroes",
        type=int,
        metavar="N",
        help=f"fix its Health for so many. Otherwise it is for {USUAL_PARTY}, and follows the party",
    )
    parser.add_argument("--approach", metavar="NAME", help="the villain's approach, as in the book")
    parser.add_argument("--archetype", metavar="NAME", help="the villain's archetype, as in the book")
    parser.add_argument("--upgrades", type=int, metavar="N", help=f"how many, from 0 to {len(UPGRADES)}")


def toml(arguments: argparse.Namespace) -> str:
    setting = Setting()
    if arguments.heroes is not None:
        setting.heroes = require_range("--heroes", arguments.heroes, 1, MOST_HEROES)
    if arguments.upgrades is not None:
        setting.upgrades = require_range("--upgrades", arguments.upgrades, 0, len(UPGRADES))
    wanted = {"Approach": arguments.approach, "Archetype": arguments.archetype}
    villain = build_by_chance(VillainBuilder, arguments.seed, wanted, setting.model_dump())
    sheet = villain.sheet()
    if arguments.heroes:
        sheet.health_for = 0
    sheet.notes = _company(villain)
    return write_sheet(sheet)


def _company(villain: VillainBuilder) -> str:
    """A file holds one sheet, so whatever comes with the villain is set out in its notes."""
    parts = [f"Paste into /foe import:\n{sheet_text(each).strip()}" for each in villain.sheets()[1:]]
    parts += [f"/challenge add name:{each.name} steps:{each.steps}" for each in villain.challenges()]
    return "\n\n".join(parts)
