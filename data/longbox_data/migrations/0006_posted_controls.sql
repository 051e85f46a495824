-- Messages with buttons or menus, so that those can be taken off once they are answered.
CREATE TABLE posted_controls (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    message  INTEGER NOT NULL,
    keys     TEXT NOT NULL, -- of the waits that they answer
    entry    INTEGER,       -- of a card; a notice has none
    PRIMARY KEY (campaign, channel, message)
) WITHOUT ROWID;
CREATE UNIQUE INDEX outbox_one_controls ON outbox (channel) WHERE kind = 'controls';

ALTER TABLE boards ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;

-- Channels that have been told that they have no room for a pin.
CREATE TABLE full_of_pins (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    PRIMARY KEY (campaign, channel)
) WITHOUT ROWID;
