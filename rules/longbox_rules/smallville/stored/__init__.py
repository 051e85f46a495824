"""What a campaign keeps between posts."""
