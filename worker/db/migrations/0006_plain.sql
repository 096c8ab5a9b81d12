DROP TABLE packing;

DROP TABLE spending;

-- The day from which an operator's pool is dealt in rounds. Pools without one count from puzzle 1.
ALTER TABLE editions ADD COLUMN origin TEXT;

UPDATE editions SET origin = (SELECT day FROM edition_origins WHERE chosen = editions.chosen);

DROP TABLE edition_origins;
