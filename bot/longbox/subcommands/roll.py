"""`longbox roll`: a Sentinel Comics pool in the terminal, with no Discord and no database."""

import argparse
from random import SystemRandom

from longbox_rules.core.dice import checked_modifier
from longbox_rules.core.english import listed
from longbox_rules.core.events import Rolled, ShownDie, plain_text
from longbox_rules.core.names import find
from longbox_rules.sentinel.dice.pool import effect_name, effect_value, parse_effect, parse_pool, with_ranks
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band, mod_size
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dice", nargs="+", help="power, quality and status, like d10 d8 d6 or 2d8 d6 +1")
    parser.add_argument("--action", help=f"{listed(BASIC_ACTIONS, 'or')}; if left out, all are shown")
    parser.add_argument("--effect", help="min, mid, max or a sum such as max+min; if left out, mid")
    parser.add_argument("--modifier", type=int, default=0, help="added to the effect die")


def main(arguments: argparse.Namespace) -> None:
    pool, effect = parse_pool(" ".join(arguments.dice)), parse_effect(arguments.effect)
    modifier = checked_modifier(pool.modifier + arguments.modifier)
    actions = BASIC_ACTIONS if arguments.action is None else [find(arguments.action, BASIC_ACTIONS, "action")]
    dice = [ShownDie(size=size, face=SystemRandom().randint(1, size)) for size in pool.sizes]
    value = effect_value(dice, effect)
    total = value + modifier
    print(plain_text(Rolled(dice=with_ranks(dice))))
    print(f"Total {total} ({effect_name(effect)} {value}{f', modifier {modifier:+}' if modifier else ''})")
    for action in actions:
        print(f"{action.title()}: {_meaning(action, total)}")


def _meaning(action: BasicAction, total: int) -> str:
    size = mod_size(total)
    return {
        "attack": f"{max(total, 0)} damage",
        "overcome": Band.of(total).meaning,
        "boost": f"a +{size} bonus" if size else "no bonus",
        "hinder": f"a -{size} penalty" if size else "no penalty",
        "defend": f"{max(total, 0)} less damage from the next Attack",
    }[action]
