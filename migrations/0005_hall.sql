-- Signs the keys in the QR codes of result slips. It is made on first use.
ALTER TABLE installation ADD COLUMN slip_secret BLOB;
-- Until when the local network was let in from the pages, and the address that the QR codes name.
ALTER TABLE installation ADD COLUMN lan_until TEXT;
ALTER TABLE installation ADD COLUMN lan_address TEXT;
-- Milliseconds that the program has been running, which is the time that table boards go by.
ALTER TABLE installation ADD COLUMN uptime INTEGER NOT NULL DEFAULT 0;

ALTER TABLE events ADD COLUMN visibility TEXT NOT NULL DEFAULT 'short_names';
ALTER TABLE events ADD COLUMN round_clock TEXT;

-- Every user but the organiser is an arbiter. One who is dismissed keeps their name in the history.
ALTER TABLE users ADD COLUMN dismissed INTEGER NOT NULL DEFAULT FALSE;
-- The kind of device that a session is on, or what a token is for.
ALTER TABLE credentials ADD COLUMN label TEXT;

CREATE TABLE duties (
    user_id  INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    PRIMARY KEY (user_id, event_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX duties_by_event ON duties (event_id);

-- What the holder of a slip reported. It waits while its match is at that version.
CREATE TABLE claims (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    version  INTEGER NOT NULL,
    at       TEXT NOT NULL,
    report   TEXT NOT NULL,
    UNIQUE (match_id, report)
) STRICT;

CREATE TABLE boards (
    match_id  INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    -- Whoever has it may play. It is shown again to arbiters, so it is not hashed.
    key       TEXT NOT NULL UNIQUE,
    opened_by INTEGER NOT NULL REFERENCES users,
    -- Of the match, as the board last left it. Any other means that an arbiter has taken over.
    version   INTEGER NOT NULL,
    sitting   TEXT NOT NULL,
    -- The uptime at which a clock next runs out, while one is running.
    due       INTEGER
) STRICT;
CREATE INDEX boards_by_due ON boards (due) WHERE due NOTNULL;
