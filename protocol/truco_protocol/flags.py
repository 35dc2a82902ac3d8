"""The settings as command-line flags."""

import argparse
from functools import partial
from typing import Any

from truco_protocol.settings import SETTINGS, Setting, Value, written


def add_flag(parser: argparse.ArgumentParser, name: str, about: str, **options: Any) -> None:
    """A flag that isn't given stays out of the result."""
    setting = SETTINGS[name]
    if isinstance(setting.default, bool):
        options["action"] = argparse.BooleanOptionalAction
    else:
        options |= {"type": partial(_read, setting), "metavar": "N"}
        about = f"{setting.choices()}; {about}"
    flag = f"--{name.replace('_', '-')}"
    parser.add_argument(flag, default=argparse.SUPPRESS, help=about, **options)


def default_of(name: str) -> str:
    return f"default: {written(SETTINGS[name].default)}"


def _read(setting: Setting, text: str) -> Value:
    try:
        return setting.read(text.strip().lower())
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
