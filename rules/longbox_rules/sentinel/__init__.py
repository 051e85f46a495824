"""Sentinel Comics: The Roleplaying Game."""

from longbox_rules.sentinel.state import Sentinel as State

__all__ = ["State"]
