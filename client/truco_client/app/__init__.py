"""The Textual application: the stack of screens, and the flows that lead from home to a table."""

import os

# Read as Textual is imported. At its usual 60, the second of two updates may wait 33 ms.
os.environ.setdefault("TEXTUAL_FPS", "240")
