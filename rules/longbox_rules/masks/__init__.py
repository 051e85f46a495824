"""Masks: A New Generation."""

# Buttons name their commands, so every module that defines one is loaded with the game.
from longbox_rules.masks.game import Masks as State

__all__ = ["State", "cast", "clocks", "sessions", "team"]
