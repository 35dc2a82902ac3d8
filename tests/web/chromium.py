"""The machine's own Chromium, kept off the network."""

import shutil

# The first has no windows to draw, and so takes much less of the processor.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
)
FLAGS = [
    # Chromium's own housekeeping must not reach past this machine either.
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # MediaRouter looks for televisions. The rest draw an address bar for each unseen window.
    "--disable-features=MediaRouter,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
    # Fewer processes to start, and to pass each frame and request through.
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
