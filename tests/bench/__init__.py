"""`make bench`: the real bot's speed and memory, beside a floor. docs/performance.md explains the method."""
