"""What the turn panel and autocomplete offer, worked out without Discord."""
