"""One module for each `longbox` subcommand, and what only they use."""
