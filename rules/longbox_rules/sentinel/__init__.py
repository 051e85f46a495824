"""Sentinel Comics: The Roleplaying Game."""
