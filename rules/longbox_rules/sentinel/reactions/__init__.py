"""Reactions (p. 29): `triggers` finds openings, `offers` gives each a button, and `react` plays one."""
