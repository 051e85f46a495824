"""The games as pure functions: no async, clock, SQL or global randomness."""

from longbox_rules.compatibility import old_imports as old_imports
