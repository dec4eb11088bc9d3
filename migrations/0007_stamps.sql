-- Random numbers that change with a tournament's rows, so that what was worked out from them can be kept in memory.
-- A counter could come to the same number twice, after a restore.
ALTER TABLE tournaments ADD COLUMN draw_stamp INTEGER NOT NULL DEFAULT 0;
-- This one alone changes where a match only gets a new version.
ALTER TABLE tournaments ADD COLUMN play_stamp INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER match_changed AFTER UPDATE ON matches BEGIN
    UPDATE tournaments SET play_stamp = random(), draw_stamp = iif(new.version > old.version, draw_stamp, random())
    WHERE id = new.tournament_id;
END;
CREATE TRIGGER match_added AFTER INSERT ON matches BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = new.tournament_id;
END;
CREATE TRIGGER match_deleted AFTER DELETE ON matches BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = old.tournament_id;
END;
CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = new.tournament_id;
END;
CREATE TRIGGER entry_changed AFTER UPDATE ON entries BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = new.tournament_id;
END;
CREATE TRIGGER entry_deleted AFTER DELETE ON entries BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = old.tournament_id;
END;
CREATE TRIGGER excusal_added AFTER INSERT ON excusals BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = (SELECT tournament_id FROM entries WHERE id = new.entry_id);
END;
CREATE TRIGGER excusal_changed AFTER UPDATE ON excusals BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = (SELECT tournament_id FROM entries WHERE id = new.entry_id);
END;
CREATE TRIGGER excusal_deleted AFTER DELETE ON excusals BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id = (SELECT tournament_id FROM entries WHERE id = old.entry_id);
END;
CREATE TRIGGER player_changed AFTER UPDATE ON players BEGIN
    UPDATE tournaments SET draw_stamp = random() WHERE id IN (SELECT tournament_id FROM entries WHERE player_id = new.id);
END;
