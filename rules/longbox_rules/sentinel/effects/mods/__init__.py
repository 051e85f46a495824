"""Bonuses and penalties as things that an ability can pick, count, value, spend and change."""
