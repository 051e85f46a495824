"""Tests and Contests, and whose turn it is in them."""
