"""The map of who and what matters to whom."""
