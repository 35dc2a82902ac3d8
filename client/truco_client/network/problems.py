"""Failures that a player can do something about."""


class Problem(Exception):
    """Carries a key of the text catalogue and its values, so that any screen can word it.

    `otherwise` are keys to fall back on, when the first comes from a value that we don't know.
    """

    def __init__(self, key: str, *otherwise: str, **values: str | int) -> None:
        super().__init__(key, values)
        self.key = key
        self.otherwise = otherwise
        self.values = values
