-- Large fields of a campaign's document that seldom change, so that an ordinary action need not write them.
CREATE TABLE fields_apart (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    name     TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (campaign, name)
);
