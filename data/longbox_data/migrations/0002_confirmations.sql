-- A command that raised a warning, kept whole until its sender confirms or cancels it.
CREATE TABLE confirmations (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign    INTEGER REFERENCES campaigns ON DELETE CASCADE, -- none before a channel's first action
    user        INTEGER NOT NULL,
    asked       REAL NOT NULL,
    pending     TEXT NOT NULL
);
CREATE INDEX confirmations_by_campaign ON confirmations (campaign);
