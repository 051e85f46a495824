"""a Smallville Lead, by Pathways"""

import argparse

from longbox_data.sheets.toml import write_toml
from longbox_rules.smallville.pathways.builders import lead_by_chance
from longbox_rules.smallville.sheets.ratings import names_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", default="Juno", help="the Lead's name")
    parser.add_argument(
        "--others", default="Mara, Theo, Pia", metavar="NAMES", help="the other Leads, with commas"
    )
    parser.add_argument("--rookie", action="store_true", help="stop after the Life-Changing Event")


def toml(arguments: argparse.Namespace) -> str:
    others = names_in(arguments.others)
    return write_toml(lead_by_chance(arguments.seed, arguments.name, others, veteran=not arguments.rookie))
