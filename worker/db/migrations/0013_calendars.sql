-- A set with a first day has a calendar, and is played as a daily. `revision` names the last change to that.
ALTER TABLE sets ADD COLUMN first_day TEXT;

ALTER TABLE sets ADD COLUMN accent TEXT;

ALTER TABLE sets ADD COLUMN revision TEXT;

-- Only on a calendar: the word's day, the game that plays it, and a line for that game's end.
ALTER TABLE set_words ADD COLUMN day TEXT;

ALTER TABLE set_words ADD COLUMN game TEXT;

ALTER TABLE set_words ADD COLUMN line TEXT;

CREATE INDEX set_words_by_day ON set_words (set_id, day) WHERE day IS NOT NULL;
