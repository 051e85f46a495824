"""The basic actions (pp. 18-28), from the command to what each does to its target."""
