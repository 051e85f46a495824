"""The GM's characters: villains, lieutenants, minions and environments (pp. 148-158)."""
