"""Failures that a player can do something about."""


class Problem(Exception):
    """Carries a key of the text catalogue and its values, so that any screen can word it."""

    def __init__(self, key: str, **values: str | int) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values
