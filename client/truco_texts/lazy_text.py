"""Texts for code that doesn't know its reader's language."""

from truco_texts.phrasebook import Phrasebook


class LazyText:
    """A key of the catalogue with its values, worded when it is shown. `str` gives the English.

    A value named `cause` is an error's own English. Its usual phrases are translated too.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self._key = key
        self._values = values

    def __str__(self) -> str:
        return self.told(Phrasebook("en"))

    def told(self, texts: Phrasebook) -> str:
        cause = str(self._values.get("cause", ""))
        for english, translation in texts.translations("cause").items():
            cause = cause.replace(english, translation)
        return texts(self._key, **self._values | {"cause": cause})
