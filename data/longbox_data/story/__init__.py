"""A campaign's story as something to read."""
