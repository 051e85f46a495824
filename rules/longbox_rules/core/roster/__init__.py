"""A ready-made base for games with owned characters and one plain scene in each channel."""
