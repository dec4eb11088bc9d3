-- Deleting hides. Rows of the older table `deleted` hold event files, which the program turns into these as it starts.
CREATE TABLE deletions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    at         TEXT NOT NULL,
    name       TEXT NOT NULL,
    -- The last row of the history before it.
    history_id INTEGER NOT NULL
) STRICT;

-- An event stays hidden after its own deletion is forgotten, for as long as it has a category that could come back.
ALTER TABLE events ADD COLUMN deletion_id INTEGER;
ALTER TABLE tournaments ADD COLUMN deletion_id INTEGER REFERENCES deletions ON DELETE CASCADE;

-- Whoever has lost their access loses the boards that they opened.
UPDATE boards SET key = lower(hex(randomblob(7))), opened_by = 1
WHERE opened_by != 1 AND NOT EXISTS (
    SELECT 1 FROM matches JOIN tournaments ON tournaments.id = tournament_id JOIN duties USING (event_id)
    WHERE matches.id = match_id AND user_id = opened_by
);
