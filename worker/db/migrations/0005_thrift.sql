-- When `games.record` may start to be packed: at once in a new database, and otherwise a day after the Worker first sees this.
CREATE TABLE packing (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  starts_at INTEGER
);

INSERT INTO packing SELECT 1, iif(EXISTS (SELECT 1 FROM game_key), NULL, 0);

-- The rows that a client's dear requests have cost in a day. `client` is a keyed hash of a kind of request and who made it.
CREATE TABLE spending (
  day TEXT NOT NULL,
  client TEXT NOT NULL,
  spent INTEGER NOT NULL,
  PRIMARY KEY (day, client)
) WITHOUT ROWID;

-- The day on which a group was made, or last found to be in use. It is empty for one that has yet to be dated.
CREATE TABLE group_checks (
  day TEXT NOT NULL,
  group_id TEXT NOT NULL,
  PRIMARY KEY (day, group_id)
) WITHOUT ROWID;

INSERT INTO group_checks SELECT '', id FROM groups;
