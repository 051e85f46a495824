"""Minor and major twists (pp. 29-30, 154-158, 202-203)."""
