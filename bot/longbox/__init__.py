"""The Longbox process: its command line, settings, bot and demo."""

from longbox_rules.compatibility import old_imports as old_imports
