"""Changing what has already happened: late choices, and the GM's edits by hand."""
