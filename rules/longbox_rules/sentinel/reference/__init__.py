"""What /rule says: the rules of play in brief, and the catalogue's entries."""
