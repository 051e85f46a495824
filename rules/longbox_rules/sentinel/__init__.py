"""Sentinel Comics: The Roleplaying Game."""

from importlib import import_module
from pkgutil import walk_packages

from longbox_rules.sentinel import effects

# Buttons and queued turns name their commands, so every module that defines one is loaded with the game.
from longbox_rules.sentinel.abilities import ability_rolls
from longbox_rules.sentinel.dice import bare_rolls, changing_a_die
from longbox_rules.sentinel.foes import commands
from longbox_rules.sentinel.game import Sentinel as State
from longbox_rules.sentinel.heroes import forms_and_modes
from longbox_rules.sentinel.scenes import issues
from longbox_rules.sentinel.sheets import importing, parts

# So is every kind of effect, since a paused ability names its own.
for _module in walk_packages(effects.__path__, f"{effects.__name__}."):
    import_module(_module.name)

__all__ = [
    "State",
    "ability_rolls",
    "bare_rolls",
    "changing_a_die",
    "commands",
    "forms_and_modes",
    "importing",
    "issues",
    "parts",
]
