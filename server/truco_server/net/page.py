"""The browser client as three files, put together from its sources when the server starts.

The script and the styles are named by their content, so a browser keeps them for good.
"""

import gzip
import hashlib
import json
import posixpath
import re
from functools import cached_property
from importlib.resources import files

_IMPORT = re.compile(r'^import [^;]* from "([^"]+)";\n', re.MULTILINE)
_STYLES = re.compile(r'(?: *<link rel="stylesheet" href="[^"]+" />\n)+')


class Asset:
    def __init__(self, content_type: str, text: str) -> None:
        self.content_type = content_type
        self.body = text.encode()
        self.tag = hashlib.blake2b(self.body, digest_size=8).hexdigest()

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.body, 6)


class WebPage:
    def __init__(self) -> None:
        html = _read("index.html")
        sheets = re.findall(r'href="(css/[^"]+)"', html)
        styles = Asset("text/css; charset=utf-8", "".join(map(_read, sheets)))
        script = Asset("text/javascript; charset=utf-8", _joined("main.js", set()) + _data())
        icon = Asset("image/svg+xml", _read("art/icon.svg"))
        self.styles_path = f"/{styles.tag}.css"
        self.assets = {
            self.styles_path: styles,
            f"/{script.tag}.js": script,
            f"/{icon.tag}.svg": icon,
        }
        html = _STYLES.sub(f'    <link rel="stylesheet" href="{styles.tag}.css" />\n', html)
        html = html.replace("main.js", f"{script.tag}.js").replace(
            "art/icon.svg", f"{icon.tag}.svg"
        )
        self.version = Asset("", html).tag
        self.index = Asset("text/html; charset=utf-8", html.replace("VERSION", self.version))


def _read(path: str) -> str:
    return files("truco_web").joinpath(*path.split("/")).read_text("utf-8")


def _joined(path: str, seen: set[str]) -> str:
    """A module after all that it imports, in one scope: no two may declare the same name."""
    if path in seen:
        return ""
    seen.add(path)
    source, folder = _read(path), posixpath.dirname(path)
    needed = [posixpath.normpath(posixpath.join(folder, each)) for each in _IMPORT.findall(source)]
    return "".join(_joined(each, seen) for each in needed) + _IMPORT.sub("", source)


def _data() -> str:
    texts: dict[str, object] = {}
    for entry in sorted(files("truco_texts").iterdir(), key=lambda each: each.name):
        if entry.name.endswith(".json"):
            texts |= json.loads(entry.read_bytes())
    return f"start({json.dumps(texts)}, {json.dumps(_read('art/deck.svg'))});\n"
