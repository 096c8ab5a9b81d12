-- The earliest month that was still open when the player took a name. They are no ladder's winner before it.
ALTER TABLE players ADD COLUMN named_in TEXT;

-- Without `dailies`, a group plays them all.
ALTER TABLE groups ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

ALTER TABLE groups ADD COLUMN dailies TEXT;

-- What it played before each change, under the last month that closed with it.
ALTER TABLE groups ADD COLUMN past_programmes TEXT NOT NULL DEFAULT '{}';

-- The day on which it was made, or last found to be in use. It is empty for one that has yet to be dated.
ALTER TABLE groups ADD COLUMN checked_on TEXT NOT NULL DEFAULT '';

UPDATE groups SET language = settings.language, dailies = settings.dailies FROM group_settings AS settings
WHERE id = group_id AND (settings.language <> 'en' OR settings.dailies IS NOT NULL);

UPDATE groups SET checked_on = day FROM group_checks WHERE id = group_id AND day <> '';

CREATE INDEX groups_by_check ON groups (checked_on);

DROP TABLE group_settings;

DROP TABLE group_checks;

-- The earliest month that was still open when they joined.
ALTER TABLE members ADD COLUMN first_month TEXT NOT NULL DEFAULT '';

-- Those who have left, and the months that closed while they were members.
-- One who has deleted their data has no `player`, but a row for each month with a win, and its `totals` as in `months`.
CREATE TABLE former_members (
  group_id TEXT NOT NULL REFERENCES groups (id) ON DELETE CASCADE,
  last_month TEXT NOT NULL,
  id INTEGER NOT NULL,
  first_month TEXT NOT NULL,
  player TEXT,
  totals TEXT,
  PRIMARY KEY (group_id, last_month, id)
) WITHOUT ROWID;

CREATE INDEX former_members_by_player ON former_members (player) WHERE player IS NOT NULL;
