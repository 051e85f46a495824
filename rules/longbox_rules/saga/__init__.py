"""The SAGA System: the Marvel Super Heroes Adventure Game, and Dragonlance: Fifth Age."""

# Buttons name their commands, so every module that defines one is loaded with the game.
from longbox_rules.saga.game import Saga as State

__all__ = ["State", "cast", "combat", "narrator", "setup"]
