-- Someone's answers so far in a builder. It has no campaign while nothing has been played in its channel.
CREATE TABLE builds (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    builder  TEXT NOT NULL,
    subject  TEXT NOT NULL,    -- sets apart one person's builds of one kind
    begun_by INTEGER NOT NULL, -- an interaction, which the journal holds once the build is in play
    changed  REAL NOT NULL,
    draft    TEXT NOT NULL
);
CREATE INDEX builds_by_user ON builds (user);
CREATE INDEX builds_by_campaign ON builds (campaign);

CREATE TRIGGER builds_end_in_play AFTER INSERT ON journal BEGIN
    DELETE FROM builds WHERE user = new.user AND begun_by = new.interaction;
END;
