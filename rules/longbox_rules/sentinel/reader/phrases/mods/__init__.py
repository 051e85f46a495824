"""Phrases about bonuses and penalties."""
