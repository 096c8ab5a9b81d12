-- The key's id, and the key itself when the Worker made it.
CREATE TABLE game_key (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  id TEXT NOT NULL,
  secret TEXT
);

-- The first daily that each chosen answer pool supplies.
CREATE TABLE editions (
  chosen TEXT PRIMARY KEY,
  id TEXT NOT NULL,
  first_day TEXT NOT NULL
) WITHOUT ROWID;

-- A player has a row only once there is something to keep in it.
CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT,
  recovery_nonce TEXT,
  retired INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- Ranked games. Times are milliseconds since 1970.
CREATE TABLE games (
  player TEXT NOT NULL,
  id TEXT NOT NULL,
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  opened_on TEXT NOT NULL,
  record TEXT NOT NULL,
  strict TEXT NOT NULL,
  status TEXT NOT NULL DEFAULT 'playing',
  turn INTEGER NOT NULL DEFAULT 0,
  score INTEGER NOT NULL DEFAULT 0,
  grid TEXT NOT NULL DEFAULT '',
  first_move_at INTEGER,
  ended_at INTEGER,
  PRIMARY KEY (player, id)
) WITHOUT ROWID;

CREATE INDEX games_in_play ON games (opened_on) WHERE status = 'playing';

-- Each player's best ending on a board and day. A listed one is a win that came in time.
CREATE TABLE results (
  player TEXT NOT NULL,
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  won INTEGER NOT NULL,
  score INTEGER NOT NULL,
  millis INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  strict TEXT NOT NULL,
  grid TEXT NOT NULL,
  listed INTEGER NOT NULL,
  named INTEGER NOT NULL,
  PRIMARY KEY (player, board, day)
) WITHOUT ROWID;

CREATE INDEX results_ranked ON results (board, day DESC, score, millis, ended_at) WHERE listed AND named;

-- Listed results counted by score, so that a rank reads one row per score.
CREATE TABLE tallies (
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  score INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (board, day, score)
) WITHOUT ROWID;

CREATE TABLE groups (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  invite_code TEXT NOT NULL
) WITHOUT ROWID;

-- A group's owner is its member with the lowest id. Ids are never reused.
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  group_id TEXT NOT NULL,
  player TEXT NOT NULL,
  UNIQUE (group_id, player)
);

CREATE INDEX members_by_player ON members (player);
