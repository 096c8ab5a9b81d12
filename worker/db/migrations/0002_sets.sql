-- A set, or a challenge: then `code` is its token, and `words` has its one word.
CREATE TABLE sets (
  id TEXT PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  maker TEXT NOT NULL,
  is_challenge INTEGER NOT NULL,
  title TEXT NOT NULL,
  game TEXT NOT NULL,
  language TEXT NOT NULL,
  any_guess INTEGER NOT NULL,
  words TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  closed INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX sets_by_maker ON sets (maker, is_challenge, made_at);

-- Someone who has joined a set. One player can be several, and at a challenge has no name of their own.
-- Their games are the player's rows of `games` whose ids start with the pupil's id.
CREATE TABLE pupils (
  set_id TEXT NOT NULL,
  player TEXT NOT NULL,
  name_key TEXT NOT NULL,
  name TEXT,
  id TEXT NOT NULL,
  joined_at INTEGER NOT NULL,
  PRIMARY KEY (set_id, player, name_key)
) WITHOUT ROWID;

CREATE INDEX pupils_by_player ON pupils (player);

-- The day from which an operator's pool is dealt in rounds. Pools without one count from puzzle 1.
CREATE TABLE edition_origins (
  chosen TEXT PRIMARY KEY,
  day TEXT NOT NULL
) WITHOUT ROWID;
