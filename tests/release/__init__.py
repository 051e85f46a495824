"""Holds this version to what the release offered and stored, which is in fixtures/format-1."""
