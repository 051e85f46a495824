"""Chapter 5: what villains, minions, lieutenants and environments are made of."""
