-- Only facts are stored. Standings, and who advances, are computed from them.
-- AUTOINCREMENT keeps an old link, printout or history row from pointing at something new.

-- 'DKZT', so that another program's database is never taken for ours.
PRAGMA application_id = 1145789012;

CREATE TABLE installation (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    -- Where the program last served, for links that a command prints.
    port INTEGER
) STRICT;
INSERT INTO installation (id) VALUES (1);

CREATE TABLE users (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT,
    password_hash TEXT
) STRICT;
-- The organiser, who has no password until the set-up link is followed.
INSERT INTO users (id) VALUES (1);

CREATE TABLE credentials (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id     INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    kind        TEXT NOT NULL,
    secret_hash BLOB NOT NULL UNIQUE,
    created_at  TEXT NOT NULL,
    expires_at  TEXT
) STRICT;

CREATE TABLE players (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    name   TEXT NOT NULL,
    class  TEXT,
    number TEXT,
    gender TEXT CHECK (gender IN ('female', 'male')),
    school TEXT,
    -- An unlisted player is a sample, or was removed after playing. The row goes with their last entry.
    listed INTEGER NOT NULL DEFAULT TRUE
) STRICT;

CREATE TABLE events (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT,
    date  TEXT NOT NULL,
    venue TEXT
) STRICT;

CREATE TABLE tournaments (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    name     TEXT NOT NULL,
    settings TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_by_event ON tournaments (event_id);

CREATE TABLE stages (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage         INTEGER NOT NULL,
    format        TEXT NOT NULL,
    PRIMARY KEY (tournament_id, stage)
) STRICT;

CREATE TABLE entries (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id  INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id      INTEGER NOT NULL REFERENCES players,
    seed           INTEGER,
    seeded_by_hand INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (tournament_id, player_id)
) STRICT;
CREATE INDEX entries_by_player ON entries (player_id);

-- Each side is an entry, the winner or loser of the match with that number, or (all null) nobody.
CREATE TABLE matches (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id   INTEGER NOT NULL,
    stage           INTEGER NOT NULL DEFAULT 1,
    number          INTEGER NOT NULL,
    round           INTEGER NOT NULL,
    part            TEXT NOT NULL,
    table_number    INTEGER,
    light_entry_id  INTEGER REFERENCES entries,
    light_winner_of INTEGER,
    light_loser_of  INTEGER,
    dark_entry_id   INTEGER REFERENCES entries,
    dark_winner_of  INTEGER,
    dark_loser_of   INTEGER,
    version         INTEGER NOT NULL DEFAULT 0,
    -- The report in force.
    report_id       INTEGER REFERENCES reports,
    UNIQUE (tournament_id, number),
    FOREIGN KEY (tournament_id, stage) REFERENCES stages ON DELETE CASCADE,
    CHECK ((light_entry_id NOTNULL) + (light_winner_of NOTNULL) + (light_loser_of NOTNULL) <= 1),
    CHECK ((dark_entry_id NOTNULL) + (dark_winner_of NOTNULL) + (dark_loser_of NOTNULL) <= 1)
) STRICT;
CREATE INDEX matches_by_light ON matches (light_entry_id);
CREATE INDEX matches_by_dark ON matches (dark_entry_id);
CREATE INDEX matches_by_report ON matches (report_id);

-- Rows are never changed: undoing points the match at the previous one.
-- A row without a report clears the result.
CREATE TABLE reports (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id    INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    previous_id INTEGER,
    ruling      TEXT,
    settings    TEXT,
    report      TEXT,
    CHECK ((ruling ISNULL) = (report ISNULL) AND (settings ISNULL) = (report ISNULL))
) STRICT;
CREATE INDEX reports_by_match ON reports (match_id);

-- A lot belongs to two players at one match, and outlives an undone result.
CREATE TABLE lots (
    match_id       INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    light_entry_id INTEGER NOT NULL,
    dark_entry_id  INTEGER NOT NULL,
    purpose        TEXT NOT NULL,
    side           TEXT NOT NULL CHECK (side IN ('light', 'dark')),
    by_program     INTEGER NOT NULL,
    PRIMARY KEY (match_id, light_entry_id, dark_entry_id, purpose)
) STRICT;

-- A deed names players by id only, so that no name outlives its player here.
CREATE TABLE history (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    at            TEXT NOT NULL,
    user_id       INTEGER NOT NULL REFERENCES users,
    channel       TEXT NOT NULL,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    match_id      INTEGER,
    deed          TEXT NOT NULL
) STRICT;
CREATE INDEX history_by_tournament ON history (tournament_id);
CREATE INDEX history_by_match ON history (match_id);
