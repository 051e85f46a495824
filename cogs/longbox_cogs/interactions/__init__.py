"""From a slash command, button or form to the rules, and back to an answer."""
