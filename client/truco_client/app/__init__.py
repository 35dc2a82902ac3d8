"""The Textual application: it holds the screens together, and leads from one to the next."""

import os

# Read as Textual is imported. At its usual 60, the second of two updates may wait 33 ms.
os.environ.setdefault("TEXTUAL_FPS", "240")
