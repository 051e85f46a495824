"""Playing an ability that `reader` has read. `uses` starts it, and `playing` goes through its effects."""
