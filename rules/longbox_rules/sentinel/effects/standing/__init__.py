"""Rules that stay in force: for how long, and what they can test and change."""
