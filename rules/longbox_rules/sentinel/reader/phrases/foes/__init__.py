"""Phrases of minions' and lieutenants' abilities."""
