"""Scenes that a GM prepares in advance, and changing them."""
