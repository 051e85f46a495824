"""Making something step by step: a hero, a villain, a place. Nothing here belongs to one game."""
