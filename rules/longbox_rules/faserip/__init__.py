"""Three games on one ladder of ranks: FASERIP, the classic game that it follows, and one for Fudge dice."""

# Buttons name their commands, so every module that defines one is loaded with the game.
from longbox_rules.faserip import attacks
from longbox_rules.faserip.game import Faserip as State

__all__ = ["State", "attacks", "cast", "d100", "setup"]
