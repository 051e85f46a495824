"""The turn of episodes, and who is in them."""
