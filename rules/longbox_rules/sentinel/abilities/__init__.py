"""Playing an ability that `reader` has read. `uses` starts it, and `performance` goes through its effects."""
