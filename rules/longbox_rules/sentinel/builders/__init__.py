"""Making characters by the book, one question at a time."""
