"""All that Discord sees: one cog per command group, cards, buttons and delivery."""
