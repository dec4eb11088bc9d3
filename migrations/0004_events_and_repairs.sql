-- How many tables the hall has, where the organiser has said.
ALTER TABLE events ADD COLUMN table_count INTEGER;

-- A second stage holds the options of the finals, and their play-offs and bracket.
ALTER TABLE matches ADD COLUMN group_number INTEGER;
ALTER TABLE matches ADD COLUMN series TEXT;
UPDATE matches SET part = 'bracket'
WHERE part = 'main' AND tournament_id IN (SELECT tournament_id FROM stages WHERE format ->> 'format' = 'knockout');

ALTER TABLE entries ADD COLUMN checked_in INTEGER NOT NULL DEFAULT FALSE;
-- Null unless the player was in a lot for a place in the finals.
ALTER TABLE entries ADD COLUMN won_cut_lot INTEGER;
-- A withdrawal or a disqualification.
ALTER TABLE entries ADD COLUMN departure TEXT;
UPDATE entries SET departure = '{"order":1,"disqualified":false,"annulled":false}' WHERE withdrawn;
ALTER TABLE entries DROP COLUMN withdrawn;

-- The rows that each repair changed, before and after, so that it can be undone. They hold ids and no names.
CREATE TABLE repairs (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    at            TEXT NOT NULL,
    note          TEXT NOT NULL,
    patch         TEXT NOT NULL
) STRICT;
CREATE INDEX repairs_by_tournament ON repairs (tournament_id);

CREATE TABLE incidents (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    -- Null where it is about neither player.
    entry_id INTEGER REFERENCES entries ON DELETE CASCADE,
    at       TEXT NOT NULL,
    kind     TEXT NOT NULL,
    remark   TEXT
) STRICT;
CREATE INDEX incidents_by_match ON incidents (match_id);
CREATE INDEX incidents_by_entry ON incidents (entry_id);

-- A second record of one pupil stays, unlisted, for as long as the one that took its entries.
CREATE TABLE merges (
    dropped_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    kept_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    entry_ids  TEXT NOT NULL,
    -- The details of the kept record before its blanks were filled from the other.
    kept_was   TEXT NOT NULL
) STRICT;
CREATE INDEX merges_by_kept ON merges (kept_id);

CREATE TABLE seasons (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL,
    measure     TEXT NOT NULL,
    -- How many of a player's results count. Null is all.
    best_count  INTEGER
) STRICT;

CREATE TABLE season_events (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    event_id  INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    PRIMARY KEY (season_id, event_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_events_by_event ON season_events (event_id);
