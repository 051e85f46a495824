"""Minions as their maker uses them: their one action, their forms, their dice, and control of them."""
