"""Running playtests, outside the bot's process."""
