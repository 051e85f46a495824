"""Sentinel Comics: The Roleplaying Game."""

# Buttons and queued turns name their commands, so every module that defines one is loaded with the game.
from longbox_rules.sentinel import forms, imports, issues, rolls
from longbox_rules.sentinel.abilities import ability_rolls
from longbox_rules.sentinel.game import Sentinel as State
from longbox_rules.sentinel.sheets import parts

__all__ = ["State", "ability_rolls", "forms", "imports", "issues", "parts", "rolls"]
