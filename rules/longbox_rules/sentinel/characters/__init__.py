"""What holds for heroes and foes alike: finding them by name, targeting them, and their Health."""
