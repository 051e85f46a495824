"""Dice pools: which dice are rolled, what the results mean, and changing a die afterwards."""
