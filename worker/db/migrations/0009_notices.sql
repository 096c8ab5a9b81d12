-- `folded_name` is what stays of the name without case, accents or spacing. An older name gets one when the desk looks for it.
-- It stays when the name is hidden.
ALTER TABLE players ADD COLUMN folded_name TEXT;

ALTER TABLE players ADD COLUMN named_at INTEGER;

UPDATE players SET named_at = (SELECT max(named_at) FROM recent_names WHERE player = players.id)
WHERE id IN (SELECT player FROM recent_names);

CREATE INDEX players_by_naming ON players (named_at) WHERE named_at IS NOT NULL;

DROP TABLE recent_names;

-- A player who lost a `name` or a result to a sanction, and whether they have seen its notice.
CREATE TABLE sanctioned (
  player TEXT NOT NULL,
  sanction INTEGER NOT NULL,
  name TEXT,
  told INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (player, sanction)
) WITHOUT ROWID;

CREATE INDEX sanctioned_by_sanction ON sanctioned (sanction);

INSERT INTO sanctioned SELECT players.id, sanctions.id, holder.value, players.name IS NOT NULL
FROM sanctions, json_each(detail, '$.holders') AS holder JOIN players ON players.id = holder.key WHERE kind = 'name' AND NOT retired;

UPDATE players SET folded_name = target FROM sanctioned JOIN sanctions ON sanctions.id = sanction
WHERE players.id = sanctioned.player AND players.name IS NULL;

INSERT INTO sanctioned (player, sanction) SELECT player, id FROM sanctions WHERE kind = 'void';

UPDATE sanctions SET detail = '{"isSearching":true}',
  label = coalesce((SELECT name FROM sanctioned WHERE sanction = sanctions.id AND name = label),
                   (SELECT name FROM sanctioned WHERE sanction = sanctions.id), '')
WHERE kind = 'name';

-- A void keeps what it took: a ladder's days that had points, or the result, which its game still tells if it was replaced.
UPDATE ladder_days SET voided = 0 WHERE player IN (SELECT player FROM sanctions WHERE kind = 'void') AND voided AND points = 0;

UPDATE sanctions SET detail = json_set(detail, '$.days', json((
  SELECT json_group_array(day) FROM ladder_days
  WHERE player = sanctions.player AND board = detail ->> 'board' AND substr(day, 1, 7) = detail ->> 'day' AND voided)))
WHERE kind = 'void' AND detail ->> 'board' LIKE 'ladder:%';

UPDATE sanctions SET detail = json_patch(detail, coalesce(
  (SELECT json_object('score', score, 'millis', millis, 'strict', strict, 'grid', grid) FROM results
   WHERE player = sanctions.player AND board = detail ->> 'board' AND day = detail ->> 'day' AND ended_at = detail ->> 'endedAt'),
  (SELECT json_object('score', score, 'millis', max(0, ended_at - first_move_at), 'strict', strict, 'grid', grid) FROM games
   WHERE player = sanctions.player AND board = detail ->> 'board' AND day = detail ->> 'day' AND ended_at = detail ->> 'endedAt'),
  '{"score":0,"strict":"off","grid":""}'))
WHERE kind = 'void';

-- `returned` counts those of `players` who have been back. Without `counted_all`, more than `players` may have something to lose.
ALTER TABLE key_changes ADD COLUMN returned INTEGER NOT NULL DEFAULT 0;

ALTER TABLE key_changes ADD COLUMN counted_all INTEGER NOT NULL DEFAULT 0;

UPDATE key_changes SET returned = (SELECT count(*) FROM key_exchanges WHERE key_id = key_changes.id);

DELETE FROM usage_counts;
