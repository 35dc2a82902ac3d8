"""The catalogue, read in one language."""

import json
import locale
import os
import re
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from truco_protocol.names import tidied
from truco_protocol.settings import Wording

Language = Literal["es", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
AND_BEFORE_I = "h?[ií](?![aeo])"


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Every text by its key, then by language. The page is sent none of those in subfolders."""
    entries: dict[str, dict[str, str]] = {}
    for file in Path(__file__).parent.rglob("*.json"):
        entries |= json.loads(file.read_text(encoding="utf-8"))
    return entries


class Phrasebook:
    """`Phrasebook("es")("game.turn_of", name="Ana")` is "Juega Ana"."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: object) -> str:
        return catalogue()[key][self.lang].format_map(values)

    def first(self, *keys: str, otherwise: str = "", **values: object) -> str:
        """The text of the first key that has one."""
        key = next((key for key in keys if key in catalogue()), None)
        return self(key, **values) if key else otherwise

    def word(self, kind: str, word: str, /, **values: object) -> str:
        """One of the wire's words. A later server's own is shown as it came."""
        return self.first(f"{kind}.{word}", otherwise=tidied(word).replace("_", " "), **values)

    def listed(self, names: Sequence[str]) -> str:
        """Spanish says "Ana y Beto", but "Ana e Inés"."""
        if len(names) < 2:
            return "".join(names)
        key = "list.and_before_i" if re.match(AND_BEFORE_I, names[-1], re.I) else "list.and"
        return f"{', '.join(names[:-1])} {self(key)} {names[-1]}"

    def said(self, words: dict[str, str] | None) -> str:
        """What the server has worded, in this language."""
        return tidied(words[self.lang]) if words else ""

    def translations(self, kind: str) -> dict[str, str]:
        """The texts of one kind by their English, for phrases that reach us already worded."""
        return {
            each["en"]: each[self.lang]
            for key, each in catalogue().items()
            if key.startswith(f"{kind}.")
        }

    @property
    def wording(self) -> Wording:
        return Wording(*(self(f"wording.{word}") for word in Wording._fields))


def system_language(default: Language = "es") -> Language:
    return language_of(
        os.environ if _locale_in(os.environ) else {"LANG": _platform_locale()}, default
    )


def language_of(environment: Mapping[str, str], default: Language = "es") -> Language:
    """Spanish for a Spanish locale, `default` for one that names no language, or else English."""
    language = _locale_in(environment).lower().partition(".")[0].partition("_")[0]
    if language in ("c", "posix", ""):
        return default
    return "es" if language == "es" else "en"


def _locale_in(environment: Mapping[str, str]) -> str:
    return next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")


def _platform_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""
