CREATE TABLE clubs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    visibility TEXT NOT NULL
) STRICT;

CREATE TABLE members (
    club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (club_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);

-- The club whose ladder, friendly game or tournament this is.
ALTER TABLE tournaments ADD COLUMN club_id INTEGER REFERENCES clubs;
-- Whether a friendly game is rated. Null in any other tournament.
ALTER TABLE tournaments ADD COLUMN friendly TEXT;

-- The date of a round of a club ladder.
ALTER TABLE matches ADD COLUMN date TEXT;

-- A club's season takes in the club's events from its first day to its last.
ALTER TABLE seasons ADD COLUMN club_id INTEGER REFERENCES clubs ON DELETE SET NULL;
ALTER TABLE seasons ADD COLUMN first_day TEXT;
ALTER TABLE seasons ADD COLUMN last_day TEXT;

-- The memberships and the games on ladders that the kept record has taken over.
ALTER TABLE merges ADD COLUMN from_clubs TEXT;
