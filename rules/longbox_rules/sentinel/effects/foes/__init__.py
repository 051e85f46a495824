"""What minions' and lieutenants' abilities do with their one die, their saves and their reach."""
