"""`longbox build KIND`: make something by the book, with whatever is not named chosen at random.

Each module of this package is one kind, named as it is typed. Its docstring is its help, and it has
`toml(arguments) -> str`, and `add_arguments(parser)` if it takes more than `--seed`.
"""

import argparse
import pkgutil
import random
from importlib import import_module


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(title="kinds", metavar="KIND", required=True)
    for found in pkgutil.iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        kind = kinds.add_parser(found.name.replace("_", "-"), help=module.__doc__, description=module.__doc__)
        kind.add_argument(
            "--seed",
            type=int,
            default=random.getrandbits(32),
            metavar="N",
            help="the same seed gives the same result",
        )
        kind.set_defaults(toml=module.toml)
        if hasattr(module, "add_arguments"):
            module.add_arguments(kind)


def main(arguments: argparse.Namespace) -> None:
    print(arguments.toml(arguments), end="")
