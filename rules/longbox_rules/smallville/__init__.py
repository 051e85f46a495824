"""The Smallville Roleplaying Game (Cortex Plus Drama)."""

# Buttons name their commands, so every module that defines one is loaded with the game.
from longbox_rules.smallville.game import Smallville as State
from longbox_rules.smallville.story import cast

__all__ = ["State", "cast"]
