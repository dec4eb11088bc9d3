-- A school, or another spelling of one. A player points at the spelling that they came with, so a merge can be undone.
CREATE TABLE schools (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    name    TEXT NOT NULL,
    -- The school that this is a spelling of, which is never a spelling itself.
    same_as INTEGER REFERENCES schools
) STRICT;
CREATE INDEX schools_by_main ON schools (same_as);

-- The name that each school or spelling is shown by.
CREATE VIEW school_names AS
SELECT own.id, coalesce(main.name, own.name) AS name FROM schools AS own LEFT JOIN schools AS main ON main.id = own.same_as;

-- Names that differ only in their capitals have always ranked as one school. Its oldest player names it.
CREATE TEMP TABLE typed AS
SELECT id, school, lower(replace(replace(replace(replace(replace(replace(replace(
    school, 'İ', 'i'), 'ı', 'i'), 'Ç', 'ç'), 'Ğ', 'ğ'), 'Ö', 'ö'), 'Ş', 'ş'), 'Ü', 'ü')) AS folded
FROM players WHERE school NOTNULL;
INSERT INTO schools (id, name) SELECT min(id), school FROM typed GROUP BY folded;
ALTER TABLE players ADD COLUMN school_id INTEGER REFERENCES schools;
UPDATE players SET school_id = oldest
FROM (SELECT id, min(id) OVER (PARTITION BY folded) AS oldest FROM typed) AS grouped WHERE grouped.id = players.id;
DROP TABLE typed;
ALTER TABLE players DROP COLUMN school;
CREATE INDEX players_by_school ON players (school_id);

CREATE TRIGGER school_changed AFTER UPDATE ON schools BEGIN
    UPDATE tournaments SET draw_stamp = random();
END;

-- The words of the name that are the surname, where that is known.
ALTER TABLE players ADD COLUMN surname TEXT;
ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT FALSE;
UPDATE players SET erased = TRUE WHERE NOT listed AND name IN ('Erased player', 'Silinmiş oyuncu');

-- An entry shows the register's class, gender and school until it is settled, and from then on its own.
ALTER TABLE entries ADD COLUMN settled INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE entries ADD COLUMN class TEXT;
ALTER TABLE entries ADD COLUMN gender TEXT CHECK (gender IN ('female', 'male'));
ALTER TABLE entries ADD COLUMN school_id INTEGER REFERENCES schools;
CREATE INDEX entries_by_school ON entries (school_id) WHERE school_id NOTNULL;
-- Check-in was closed without this player, in a category that could not be drawn then.
ALTER TABLE entries ADD COLUMN absent INTEGER NOT NULL DEFAULT FALSE;
-- Every result asks whether a leaver has a match to forfeit.
CREATE INDEX entries_departed ON entries (tournament_id) WHERE departure NOTNULL;

-- Rows are never changed, so an event that points at one keeps it.
CREATE TABLE letterheads (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    school       TEXT,
    signer       TEXT,
    signer_title TEXT,
    logo         BLOB
) STRICT;
INSERT INTO letterheads SELECT 1, school, signer, signer_title, logo FROM installation;
ALTER TABLE installation DROP COLUMN school;
ALTER TABLE installation DROP COLUMN signer;
ALTER TABLE installation DROP COLUMN signer_title;
ALTER TABLE installation DROP COLUMN logo;
ALTER TABLE installation ADD COLUMN letterhead_id INTEGER REFERENCES letterheads;
UPDATE installation SET letterhead_id = 1;
-- Null while the event goes by the installation's.
ALTER TABLE events ADD COLUMN letterhead_id INTEGER REFERENCES letterheads;
