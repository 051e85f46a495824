"""A Sentinel Comics hero, as TOML for /hero import"""

import argparse

from longbox_data.sheets.native import write_sheet
from longbox_rules.core.building.progress import build_by_chance
from longbox_rules.sentinel.builders.hero.builder import HeroBuilder

TOPICS = ("Background", "Power source", "Archetype", "Personality")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for topic in TOPICS:
        flag = f"--{topic.lower().replace(' ', '-')}"
        parser.add_argument(
            flag, dest=topic, metavar="NAME", help=f"the hero's {topic.lower()}, as in the book"
        )


def toml(arguments: argparse.Namespace) -> str:
    wanted = {"Method": "Constructed"} | {topic: getattr(arguments, topic) for topic in TOPICS}
    # As a sheet prints them, Divided and Modular stand before the archetype that they build on.
    match (arguments.Archetype or "").lower().split(maxsplit=1):
        case ["divided" | "modular" as first, other]:
            wanted |= {"Archetype": first, "Other archetype": other}
    return write_sheet(build_by_chance(HeroBuilder, arguments.seed, wanted).sheet())
