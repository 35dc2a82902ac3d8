"""Failures that a player can do something about."""


class Problem(Exception):
    """Carries a key of the text catalogue and its values, so that any screen can word it.

    `otherwise` are keys to fall back on, when the first is made from a later server's word.
    """

    def __init__(self, key: str, *otherwise: str, **values: str | int) -> None:
        super().__init__(key, values)
        self.key = key
        self.otherwise = otherwise
        self.values = values
