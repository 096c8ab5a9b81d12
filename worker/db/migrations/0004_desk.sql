-- Each key after the one in `game_key`, and the first daily that it deals. `players` is how many had a row then.
-- With `ends_exchange`, the cookies of every earlier key are refused.
CREATE TABLE key_changes (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  first_day TEXT NOT NULL,
  changed_at INTEGER NOT NULL,
  players INTEGER NOT NULL,
  ends_exchange INTEGER NOT NULL DEFAULT 0
);

-- Those of them who have exchanged a cookie, and for which key's.
CREATE TABLE key_exchanges (
  player TEXT PRIMARY KEY,
  key_id TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE scheduled_words (
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  word TEXT NOT NULL,
  line TEXT NOT NULL,
  PRIMARY KEY (board, day)
) WITHOUT ROWID;

-- `target` is a player, reported under `name` at a board and day, or a set.
CREATE TABLE reports (
  kind TEXT NOT NULL,
  target TEXT NOT NULL,
  reporter TEXT NOT NULL,
  name TEXT NOT NULL,
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  reported_at INTEGER NOT NULL,
  PRIMARY KEY (kind, target, reporter)
) WITHOUT ROWID;

CREATE INDEX reports_by_reporter ON reports (reporter);

-- Only the latest few are kept.
CREATE TABLE recent_names (
  id INTEGER PRIMARY KEY,
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  named_at INTEGER NOT NULL
);

-- What the operator has done, with what is needed to undo it.
CREATE TABLE sanctions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  target TEXT NOT NULL,
  player TEXT,
  label TEXT NOT NULL,
  detail TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  UNIQUE (kind, target)
);

-- `address` is a keyed hash.
CREATE TABLE wrong_tries (
  address TEXT PRIMARY KEY,
  since INTEGER NOT NULL,
  tries INTEGER NOT NULL
) WITHOUT ROWID;

-- A large site's usage, which takes a scan to count.
CREATE TABLE usage_counts (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  counted_at INTEGER NOT NULL,
  counts TEXT NOT NULL
);
