"""Showing people their data, and erasing it."""
