-- The messages of a card that has several, or that a webhook posted. Any other has only journal.message.
CREATE TABLE card_messages (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry    INTEGER NOT NULL,
    section  INTEGER NOT NULL, -- the position of its first event, or -1 where the card is not in sections
    part     INTEGER NOT NULL,
    message  INTEGER UNIQUE,   -- none while it is being sent
    webhook  INTEGER,
    tried    REAL NOT NULL,
    PRIMARY KEY (campaign, entry, section, part),
    FOREIGN KEY (campaign, entry) REFERENCES journal ON DELETE CASCADE
);

CREATE TABLE portraits (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key      TEXT NOT NULL, -- the name, folded
    name     TEXT NOT NULL,
    user     INTEGER NOT NULL,
    channel  INTEGER,       -- these three are of the message whose attachment Discord shows it from
    message  INTEGER,
    link     TEXT,
    image    BLOB NOT NULL,
    PRIMARY KEY (campaign, key)
);

-- What a channel has been told, of the things that it is told only once.
CREATE TABLE notes_given (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    topic    TEXT NOT NULL,
    PRIMARY KEY (campaign, channel, topic)
) WITHOUT ROWID;
INSERT INTO notes_given SELECT campaign, channel, 'pins' FROM full_of_pins;
DROP TABLE full_of_pins;
