-- Whether a parent agrees to the pupil's name being published. Null where nobody has said.
ALTER TABLE players ADD COLUMN consent INTEGER;

-- The terms of entry, the timetable, the trophies and what the report needs.
ALTER TABLE events ADD COLUMN arrangements TEXT;
UPDATE events SET arrangements = json_object('officials', json((
    SELECT json_group_array(json_object('name', name)) FROM duties JOIN users ON users.id = user_id
    WHERE event_id = events.id)))
WHERE id IN (SELECT event_id FROM duties);

-- A school that is invited to an event, or has sent its list.
CREATE TABLE delegations (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id  INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    school_id INTEGER NOT NULL REFERENCES schools,
    teacher   TEXT,
    -- The day on which its latest list was taken in.
    answered  TEXT
) STRICT;
CREATE INDEX delegations_by_event ON delegations (event_id);
CREATE INDEX delegations_by_school ON delegations (school_id);

-- The pupils of a school's list, in its order. Only one who plays has an entry too.
CREATE TABLE nominees (
    id            INTEGER PRIMARY KEY,
    delegation_id INTEGER NOT NULL REFERENCES delegations ON DELETE CASCADE,
    player_id     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE SET NULL,
    nomination    TEXT NOT NULL,
    -- What the school's file asked for. Null where the organiser added the pupil.
    request       TEXT,
    -- The list brought the pupil into the register.
    is_new        INTEGER NOT NULL
) STRICT;
CREATE INDEX nominees_by_delegation ON nominees (delegation_id);
CREATE INDEX nominees_by_player ON nominees (player_id);
CREATE INDEX nominees_by_tournament ON nominees (tournament_id);

-- An objection outlives its match, since upholding it may take the round back.
CREATE TABLE objections (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    subject       TEXT NOT NULL,
    table_number  INTEGER,
    ruling        TEXT,
    side          TEXT CHECK (side IN ('light', 'dark')),
    at            TEXT NOT NULL,
    -- Null once one of the two pupils is erased.
    text          TEXT,
    decision      TEXT
) STRICT;
CREATE INDEX objections_by_tournament ON objections (tournament_id);
