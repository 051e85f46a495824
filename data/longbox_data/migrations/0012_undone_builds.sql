-- A finished build is kept while /undo can reach it, so that it can be opened again.
ALTER TABLE builds ADD COLUMN entry INTEGER; -- the journal entry that put it in play
CREATE INDEX builds_by_age ON builds (changed);

DROP TRIGGER builds_end_in_play;
CREATE TRIGGER builds_end_in_play AFTER INSERT ON journal BEGIN
    UPDATE builds SET campaign = new.campaign, entry = new.number
    WHERE user = new.user AND begun_by = new.interaction;
END;
