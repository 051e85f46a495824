"""Phrases about dice: which are used on whom, their sizes, and how they are rolled."""
