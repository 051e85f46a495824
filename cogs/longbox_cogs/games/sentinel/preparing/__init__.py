"""The GM's private editor for prepared scenes, and each person's library."""
