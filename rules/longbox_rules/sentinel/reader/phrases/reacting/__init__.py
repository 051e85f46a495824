"""Phrases for standing rules and reactions: damage and its types, past deeds, and late changes."""
