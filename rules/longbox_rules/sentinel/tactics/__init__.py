"""Choosing moves without a player: for the GM's proposals, and for playtests."""
