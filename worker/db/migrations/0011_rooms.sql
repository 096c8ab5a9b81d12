-- Set on a row that a live room filed: the player who sat there, or empty once they have deleted their data.
ALTER TABLE pupils ADD COLUMN guest TEXT;

CREATE INDEX pupils_by_guest ON pupils (guest) WHERE guest IS NOT NULL;
