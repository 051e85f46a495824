"""Who acts, and how: actions that are granted, forced, borrowed or banned, and changes of form."""
