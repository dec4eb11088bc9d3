ALTER TABLE installation ADD COLUMN school TEXT;
ALTER TABLE installation ADD COLUMN signer TEXT;
ALTER TABLE installation ADD COLUMN signer_title TEXT;
ALTER TABLE installation ADD COLUMN logo BLOB;

-- What each import did, so that it can be undone. The file itself is never stored.
CREATE TABLE imports (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    at            TEXT NOT NULL,
    cargo         TEXT NOT NULL,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    row_count     INTEGER NOT NULL,
    undone        INTEGER NOT NULL DEFAULT FALSE
) STRICT;
CREATE INDEX imports_by_tournament ON imports (tournament_id);

CREATE TABLE imported_players (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    created   INTEGER NOT NULL,
    entered   INTEGER NOT NULL,
    -- The details that the import replaced, and those that it wrote.
    before    TEXT,
    after     TEXT,
    PRIMARY KEY (import_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX imported_players_by_player ON imported_players (player_id);

ALTER TABLE reports ADD COLUMN import_id INTEGER;
CREATE INDEX reports_by_import ON reports (import_id) WHERE import_id NOTNULL;
