-- A row for each word, so that no row of a backup passes D1's 100 KB for a statement. `position` counts from 0.
-- Earlier sets have their words as JSON in `sets.words`, and are moved here when a hint is changed.
CREATE TABLE set_words (
  set_id TEXT NOT NULL,
  position INTEGER NOT NULL,
  word TEXT NOT NULL,
  hint TEXT NOT NULL,
  PRIMARY KEY (set_id, position)
) WITHOUT ROWID;

-- Those that are too large for a backup are moved now.
INSERT INTO set_words SELECT sets.id, key, value ->> 'word', value ->> 'hint' FROM sets, json_each(words)
WHERE length(CAST(quote(words) AS BLOB)) > 90000;

UPDATE sets SET words = '[]' WHERE length(CAST(quote(words) AS BLOB)) > 90000;

-- A deleted challenge keeps its row, as its link still works and its maker must not be ranked.
ALTER TABLE sets ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;

-- In seconds, by D1's clock: the pupil's row of the maker's table has not changed since.
ALTER TABLE pupils ADD COLUMN changing_until INTEGER NOT NULL DEFAULT 0;

-- Another pupil, who has left since, had the same cookie.
ALTER TABLE pupils ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- This player took over a deleted one's pupils, and no device has yet come back with its cookie.
ALTER TABLE players ADD COLUMN unclaimed INTEGER NOT NULL DEFAULT 0;
