"""The versions to measure: this one, and with `--before` another beside it in the same run."""

import os
import sys
from pathlib import Path

BEFORE = "TRUCO_BEFORE"  # In the environment, so that it reaches a benchmark's own namespace.
LABELS = "", " (before)"


def pythons():
    """Each version's interpreter, this one's first."""
    return [Path(each).absolute() for each in (sys.executable, os.environ.get(BEFORE)) if each]


def server_of(python):
    return [str(python), "-I", "-m", "truco_server"]
