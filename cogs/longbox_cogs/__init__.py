"""All that Discord sees: one cog per command group, cards, buttons and delivery."""

from longbox_rules.compatibility import old_imports as old_imports
