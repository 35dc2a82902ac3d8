"""What `truco` and `truco-server` share to read a command line in either language."""

import argparse
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from truco_texts.phrasebook import LANGUAGES, Phrasebook


def language_given(argv: Sequence[str]) -> str | None:
    """Found before the rest is read, so that the help and the errors are in it too."""
    found = re.findall(rf"--lang[= ]({'|'.join(LANGUAGES)})\b", " ".join(argv))
    return found[-1] if found else None


@contextmanager
def translated_argparse(texts: Phrasebook) -> Iterator[None]:
    """argparse passes its own phrases through gettext, and ships no translations."""
    phrases = texts.translations("argparse")
    gettext = vars(argparse)["_"]
    vars(argparse)["_"] = lambda phrase: phrases.get(phrase, phrase)
    try:
        yield
    finally:
        vars(argparse)["_"] = gettext
