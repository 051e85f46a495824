"""Cards, buttons and the board."""
