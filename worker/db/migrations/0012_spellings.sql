-- The word as its maker wrote it. Earlier words have none, as they were kept in lower case only.
ALTER TABLE set_words ADD COLUMN spelling TEXT;
