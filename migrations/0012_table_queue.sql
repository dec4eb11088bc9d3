-- Whether the event's matches wait in a queue for its tables.
ALTER TABLE events ADD COLUMN queued INTEGER NOT NULL DEFAULT FALSE;
-- When a queued match was called to its table, began its rematch and ended.
ALTER TABLE matches ADD COLUMN timing TEXT;
-- When a tournament without rounds ends, and whether it has.
ALTER TABLE tournaments ADD COLUMN closing TEXT;
-- Whether a player rests, and when they last joined or came back.
ALTER TABLE entries ADD COLUMN readiness TEXT;
