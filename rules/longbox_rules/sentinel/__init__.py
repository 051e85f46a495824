"""Sentinel Comics: The Roleplaying Game."""

# Buttons and queued turns name their commands, so every module that defines one is loaded with the game.
from longbox_rules.sentinel import issues, rolls
from longbox_rules.sentinel.game import Sentinel as State

__all__ = ["State", "issues", "rolls"]
