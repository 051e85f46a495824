"""The commands for heroes, foes and their sheets."""
