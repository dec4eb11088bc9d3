-- The reports that an undo took out of force, or that were voided, so that they can be brought back.
CREATE TABLE set_aside (
    id             INTEGER PRIMARY KEY,
    report_id      INTEGER NOT NULL UNIQUE REFERENCES reports ON DELETE CASCADE,
    match_id       INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    -- The two whom the report is about.
    light_entry_id INTEGER NOT NULL,
    dark_entry_id  INTEGER NOT NULL,
    -- The report that was put in force in its place, if any.
    successor_id   INTEGER,
    -- For a voided report, the one at an earlier match that it went out of force with.
    cause_id       INTEGER
) STRICT;
CREATE INDEX set_aside_by_match ON set_aside (match_id);
CREATE INDEX set_aside_by_cause ON set_aside (cause_id) WHERE cause_id NOTNULL;

-- The voided reports that came back with their cause, for as long as that stays in force.
CREATE TABLE revived (
    report_id INTEGER PRIMARY KEY REFERENCES reports ON DELETE CASCADE,
    cause_id  INTEGER NOT NULL
) STRICT;
CREATE INDEX revived_by_cause ON revived (cause_id);

-- The stones at the end of the game, which take the place of `margin`. Where only a move list has them, the program
-- replays it as it starts, and knows such a report by its margin.
ALTER TABLE reports ADD COLUMN stones TEXT;
UPDATE reports SET stones = report -> '$.game.stones' WHERE margin NOTNULL;
-- Null in an older report, where only the lots can tell.
ALTER TABLE reports ADD COLUMN tossed_by_program INTEGER;

-- The two entries that the board's game is between. Null in an older board.
ALTER TABLE boards ADD COLUMN players TEXT;
