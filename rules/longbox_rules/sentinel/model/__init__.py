"""What a campaign stores: sheets, characters, scenes and the record of each roll. No rule is played here."""
