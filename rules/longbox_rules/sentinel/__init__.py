"""Sentinel Comics: The Roleplaying Game."""

# Buttons and queued turns name their commands, so every module that defines one is loaded with the game.
from longbox_rules.sentinel import ability_rolls, forms, imports, issues, rolls, sheet_parts
from longbox_rules.sentinel.game import Sentinel as State

__all__ = ["State", "ability_rolls", "forms", "imports", "issues", "rolls", "sheet_parts"]
