"""All that is stored: the ledger, its journal, undo, the outbox, timers and sheet files."""
