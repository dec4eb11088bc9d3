-- A withdrawn player is left out of every round that is paired until they return.
ALTER TABLE entries ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT FALSE;
-- Drawn once, on entry, for the tie-break of last resort.
ALTER TABLE entries ADD COLUMN lot INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET lot = random();

-- A round that a player sits out by request, or missed by entering late, and what it is worth.
CREATE TABLE excusals (
    entry_id INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    halves   INTEGER NOT NULL CHECK (halves BETWEEN 0 AND 2),
    PRIMARY KEY (entry_id, round)
) STRICT;

-- Why the two were paired, as it was then: a later correction changes their points but not this.
ALTER TABLE matches ADD COLUMN why TEXT;

-- Light's stones less dark's at the end of the game, where a count or a move list records them.
ALTER TABLE reports ADD COLUMN margin INTEGER;
UPDATE reports SET margin = (report ->> '$.game.stones.light') - (report ->> '$.game.stones.dark');
