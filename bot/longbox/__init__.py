"""The Longbox process: its command line, settings, bot and demo."""
