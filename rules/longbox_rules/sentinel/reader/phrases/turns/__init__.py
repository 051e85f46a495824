"""Wordings for who acts, and how."""
