-- What was deleted, as an event file, until it is brought back or grows too old.
CREATE TABLE deleted (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    at       TEXT NOT NULL,
    name     TEXT NOT NULL,
    -- The event that a deleted category goes back to, if that is still there.
    event_id INTEGER,
    archive  TEXT NOT NULL
) STRICT;
