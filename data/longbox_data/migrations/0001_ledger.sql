-- A campaign's whole state is one versioned JSON document. Ids are never reused: buttons carry them.
CREATE TABLE campaigns (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    guild   INTEGER,
    version INTEGER NOT NULL,
    entries INTEGER NOT NULL DEFAULT 0, -- the number of its latest journal entry
    played  REAL NOT NULL DEFAULT 0,    -- when a person last did anything in it
    state   TEXT NOT NULL
);
CREATE INDEX campaigns_by_guild ON campaigns (guild);

-- A thread with no row here plays in its parent's campaign.
CREATE TABLE channels (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
);
CREATE INDEX channels_by_campaign ON channels (campaign);

-- What was told, for recaps and transcripts. It is never replayed.
CREATE TABLE journal (
    campaign    INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    scene       INTEGER,
    issue       INTEGER NOT NULL,
    user        INTEGER NOT NULL,
    author      TEXT NOT NULL,
    at          REAL NOT NULL,
    events      TEXT NOT NULL,
    interaction INTEGER UNIQUE, -- Discord may deliver one twice
    message     INTEGER,
    undone_by   INTEGER, -- on an undo itself, its own number
    PRIMARY KEY (campaign, number)
);
CREATE INDEX journal_by_channel ON journal (campaign, channel, number);

-- What the latest entries changed.
CREATE TABLE undo_images (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    undo_by  TEXT NOT NULL CHECK (undo_by IN ('sender', 'gm', 'nobody')),
    changes  TEXT NOT NULL,
    PRIMARY KEY (campaign, number)
);

-- What is stored but not yet shown. A row with no due time waits until someone next plays in its channel.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    payload  TEXT NOT NULL,
    due      REAL,
    attempts INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_due ON outbox (due);
CREATE INDEX outbox_by_channel ON outbox (channel);
CREATE UNIQUE INDEX outbox_one_board ON outbox (channel) WHERE kind = 'board';

CREATE TABLE boards (
    channel  INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    scene    INTEGER NOT NULL,
    message  INTEGER NOT NULL,
    digest   TEXT NOT NULL
);
CREATE INDEX boards_by_campaign ON boards (campaign);

-- One for each thing that a table waits for, and each absence. With no due time, it is not being chased.
CREATE TABLE timers (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key      TEXT NOT NULL,
    since    REAL NOT NULL,
    stage    INTEGER NOT NULL,
    due      REAL,
    PRIMARY KEY (campaign, key)
) WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due) WHERE due IS NOT NULL;

CREATE TABLE players (
    user        INTEGER PRIMARY KEY,
    zone        TEXT NOT NULL,
    quiet_from  INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    by_dm       INTEGER NOT NULL
);

-- Everyone whom a campaign knows by name.
CREATE TABLE members (
    user     INTEGER NOT NULL,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    PRIMARY KEY (user, campaign)
) WITHOUT ROWID;
CREATE INDEX members_by_campaign ON members (campaign);

CREATE TABLE drafts (
    campaign  INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user      INTEGER NOT NULL,
    character INTEGER NOT NULL,
    draft     TEXT NOT NULL,
    PRIMARY KEY (campaign, user, character)
);

-- Servers that have removed the bot. Their campaigns are deleted after a grace period.
CREATE TABLE departures (
    guild INTEGER PRIMARY KEY,
    since REAL NOT NULL
);

-- Small things that the process remembers: the hash of its commands, warnings already given.
CREATE TABLE marks (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
