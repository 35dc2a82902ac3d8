"""Past matches, as each asker may see them: lists, standings, replays and reviews."""
