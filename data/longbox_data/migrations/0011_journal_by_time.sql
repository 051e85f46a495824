-- An ordinary message takes its place in the story by when it was typed, however late it is added.
CREATE INDEX journal_by_time ON journal (campaign, channel, at, number);
