"""The numbers of the game that no table changes. The rules and the help both read them here."""

TANTO_BASE = 20  # For two cards of one suit, or three.
ENVIDO_POINTS = 2
REAL_ENVIDO_POINTS = 3
FLOR_POINTS = 3
ACHICO_POINTS = 4
CONTRAFLOR_POINTS = 6
PICA_PICA_FALTA = 6
PICA_PICA_MARGIN = 5  # From the start of the match, and from its end.

BY_NAME = {name.lower(): value for name, value in list(globals().items()) if name.isupper()}
