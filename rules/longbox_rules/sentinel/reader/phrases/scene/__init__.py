"""Phrases of a GM's text: twists, with their threats, challenges and story."""
