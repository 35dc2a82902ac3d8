"""All the tables of one server, and the matches that they have played."""
