"""A deal for each size of table, with no flor in it."""

TWO = "7o 6o 1e / 12c 5c 4e"
FOUR = "4o 5c 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e"
SIX = "1e 4o 5c / 3b 6e 10o / 7o 6o 2e / 12b 11c 4e / 2c 5b 10e / 7c 3c 1b"


FIRST = "7o 6o 4b / 12b 5e 2c / 1e 3b 10c 4e"


SECOND = "7o 6o 4b 1c / 12b 5e 2c / 1e 3b 10c"
