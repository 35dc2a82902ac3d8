"""Match records: the text form of a match, for people and for the journal."""
