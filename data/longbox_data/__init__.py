"""All that is stored: the ledger, its journal, undo, the outbox, timers and sheet files."""

from longbox_rules.compatibility import old_imports as old_imports
