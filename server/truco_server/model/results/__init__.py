"""Who played a match, how it ended, and how results add up."""
