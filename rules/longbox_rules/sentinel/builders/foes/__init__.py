"""Making villains, minions, lieutenants and environments (pp. 204-245)."""
