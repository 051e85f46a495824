"""The wordings that the reader knows, by subject. Every module here is loaded."""
