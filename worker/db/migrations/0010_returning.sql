-- The stats that a player brought over from other games: JSON, by the `board` of the daily that they join.
ALTER TABLE players ADD COLUMN brought TEXT;

-- The languages of the words and the interface, which a recovery link takes to a new device.
ALTER TABLE players ADD COLUMN words_language TEXT;

ALTER TABLE players ADD COLUMN interface_language TEXT;
