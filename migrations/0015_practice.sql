-- What the organiser has chosen about reviews, puzzles and the opponent for visitors. Null until then.
ALTER TABLE installation ADD COLUMN practice TEXT;
