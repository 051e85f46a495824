"""The games as pure functions: no async, clock, SQL or global randomness."""
