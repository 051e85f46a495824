-- What decides who may read a channel's history, where Discord would be slow to say or no longer can.
CREATE TABLE known_channels (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    parent   INTEGER, -- of a thread
    private  INTEGER NOT NULL,
    deleted  INTEGER NOT NULL,
    PRIMARY KEY (campaign, channel)
) WITHOUT ROWID;

-- A reaction or a choice made beside play, as against a post.
ALTER TABLE journal ADD COLUMN is_response INTEGER NOT NULL DEFAULT 0;
