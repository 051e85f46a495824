-- The sheets and scenes that someone has kept, for any server. They outlast the campaign that they came from.
CREATE TABLE library (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user     INTEGER NOT NULL,
    kind     TEXT NOT NULL, -- a sheet's kind, or `scene`
    name     TEXT NOT NULL,
    words    TEXT NOT NULL, -- what a search looks through
    kept     REAL NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX library_by_user ON library (user);
