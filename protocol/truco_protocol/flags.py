"""The settings as command-line flags."""

import argparse
from functools import partial
from typing import Any

from truco_protocol.settings import ENGLISH, SETTINGS, Setting, Value, Wording, written


def add_flag(
    parser: argparse.ArgumentParser,
    name: str,
    about: str,
    wording: Wording = ENGLISH,
    **options: Any,
) -> None:
    """A flag that isn't given stays out of the result."""
    setting = SETTINGS[name]
    if isinstance(setting.default, bool):
        options["action"] = argparse.BooleanOptionalAction
    else:
        options |= {
            "type": partial(_read, setting, wording),
            "metavar": "N" if isinstance(setting.default, int) else name.upper(),
        }
        about = f"{setting.choices(wording)}; {about}"
    flag = f"--{name.replace('_', '-')}"
    parser.add_argument(flag, default=argparse.SUPPRESS, help=about, **options)


def default_of(name: str, wording: Wording = ENGLISH) -> str:
    default = SETTINGS[name].default
    return f"{wording.default}: {wording.yes if default is True else written(default)}"


def _read(setting: Setting, wording: Wording, text: str) -> Value:
    try:
        return setting.read(text.strip().lower(), wording)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
