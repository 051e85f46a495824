"""One roll: its pool, its costs, and the Trouble, Stress and triggers that follow from it."""
