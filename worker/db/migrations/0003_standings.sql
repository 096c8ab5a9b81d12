-- The ranked free game in which a player made their first guess of a day.
CREATE TABLE ladder_days (
  player TEXT NOT NULL,
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  game TEXT NOT NULL,
  points INTEGER NOT NULL DEFAULT 0,
  voided INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (player, board, day)
) WITHOUT ROWID;

-- Their sum for a month. `tallies` counts these rows by points, with the month as its day.
CREATE TABLE ladder (
  player TEXT NOT NULL,
  board TEXT NOT NULL,
  month TEXT NOT NULL,
  points INTEGER NOT NULL,
  days INTEGER NOT NULL,
  named INTEGER NOT NULL,
  PRIMARY KEY (player, board, month)
) WITHOUT ROWID;

CREATE INDEX ladder_ranked ON ladder (board, month, points DESC) WHERE named;

-- A player's latest and best game at a past daily. These are copies: the player's state is what is played from.
CREATE TABLE archive_games (
  player TEXT NOT NULL,
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  is_best INTEGER NOT NULL,
  id TEXT NOT NULL,
  record TEXT NOT NULL,
  status TEXT NOT NULL,
  score INTEGER NOT NULL,
  moves INTEGER NOT NULL,
  moved_at INTEGER NOT NULL,
  PRIMARY KEY (player, board, day, is_best)
) WITHOUT ROWID;

CREATE INDEX archive_games_by_id ON archive_games (player, id);

-- The next two sum up `results`. A missing row is worked out again when it is needed.
CREATE TABLE summaries (
  player TEXT NOT NULL,
  board TEXT NOT NULL,
  last_day TEXT NOT NULL,
  totals TEXT NOT NULL,
  PRIMARY KEY (player, board)
) WITHOUT ROWID;

-- Only for members of groups.
CREATE TABLE months (
  player TEXT NOT NULL,
  language TEXT NOT NULL,
  month TEXT NOT NULL,
  totals TEXT NOT NULL,
  PRIMARY KEY (player, language, month)
) WITHOUT ROWID;

-- A group without a row plays every English daily.
CREATE TABLE group_settings (
  group_id TEXT PRIMARY KEY REFERENCES groups (id) ON DELETE CASCADE,
  language TEXT NOT NULL,
  dailies TEXT
) WITHOUT ROWID;
