-- A channel can have two pins: its scene's board, and the campaign's map, whose scene is 0.
CREATE TABLE pins (
    channel  INTEGER NOT NULL,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    scene    INTEGER NOT NULL,
    message  INTEGER NOT NULL,
    digest   TEXT NOT NULL,
    pinned   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (channel, scene)
) WITHOUT ROWID;
INSERT INTO pins SELECT channel, campaign, scene, message, digest, pinned FROM boards;
DROP TABLE boards;
ALTER TABLE pins RENAME TO boards;
CREATE INDEX boards_by_campaign ON boards (campaign);
