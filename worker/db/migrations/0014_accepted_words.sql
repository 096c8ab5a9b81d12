-- Guesses that the operator has accepted beyond the lists, in played letters. Suggestions are `reports` of the kind "word".
CREATE TABLE accepted_words (
  language TEXT NOT NULL,
  word TEXT NOT NULL,
  accepted_at INTEGER NOT NULL,
  PRIMARY KEY (language, word)
) WITHOUT ROWID;
