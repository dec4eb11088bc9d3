-- The groups of a Swiss tournament's players who may not meet, each with the rounds that it holds in.
ALTER TABLE entries ADD COLUMN separations TEXT;
