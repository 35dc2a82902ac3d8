"""The browser client as three files, put together from its sources when it is first asked for.

The script and the styles are named by their content, so a browser keeps them for good.
"""

import gzip
import hashlib
import json
import posixpath
import re
from functools import cached_property
from importlib.resources import files
from typing import NamedTuple

_IMPORT = re.compile(r'^import \{([\w$,\s]+)\} from "(\.[^"]+)";\n', re.MULTILINE)
# Not `let`: an importer gets a copy of the value, and would miss a later assignment.
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) ([\w$]+))", re.MULTILINE)
_IMPORT_OR_EXPORT = re.compile(r"""(?<![\w$.'"`])(?:import|export)\b.*""")
_COMMENT = re.compile(r"/\*[\s\S]*?\*/|(?<!\S)//.*")
# Left out of the script, to shorten the first visit. Later in a line, it might be in a string.
_LEADING_COMMENT = re.compile(r"^ *(?:/\*[\s\S]*?\*/|//.*)\n?", re.MULTILINE)
_INDENT = re.compile(r"^\s+", re.MULTILINE)
_STYLES = re.compile(r'(?: *<link rel="stylesheet" href="[^"]+" />\n)+')


class _Module(NamedTuple):
    block: str
    exports: list[str]


class Asset:
    def __init__(self, content_type: str, text: str) -> None:
        self.content_type = content_type
        self.body = text.encode()
        self.tag = hashlib.blake2b(self.body, digest_size=8).hexdigest()

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.body, 9)


class WebPage:
    def __init__(self) -> None:
        html = _read("index.html")
        sheets = re.findall(r'href="(css/[^"]+)"', html)
        styles = Asset("text/css; charset=utf-8", "".join(map(_trimmed, sheets)))
        script = Asset("text/javascript; charset=utf-8", _script())
        icon = Asset("image/svg+xml", _read("art/icon.svg"))
        self.styles_path = f"/{styles.tag}.css"
        self.assets = {
            self.styles_path: styles,
            f"/{script.tag}.js": script,
            f"/{icon.tag}.svg": icon,
        }
        # For a header, which a browser acts on before it has begun to read the page.
        self.preloads = (
            f"</{script.tag}.js>; rel=modulepreload, <{self.styles_path}>; rel=preload; as=style"
        )
        html = _STYLES.sub(f'    <link rel="stylesheet" href="{styles.tag}.css" />\n', html)
        html = html.replace("main.js", f"{script.tag}.js").replace(
            "art/icon.svg", f"{icon.tag}.svg"
        )
        self.version = Asset("", html).tag
        self.index = Asset("text/html; charset=utf-8", html.replace("VERSION", self.version))


def _read(path: str) -> str:
    return files("truco_web").joinpath(path).read_text("utf-8")


def _trimmed(path: str) -> str:
    return _INDENT.sub("", _LEADING_COMMENT.sub("", _read(path)))


def _script() -> str:
    """Every module in a block of its own, after those that it imports, and the call of `start`."""
    modules: dict[str, _Module] = {}
    _add_module("main.js", modules, ())
    blocks = "".join(module.block for module in modules.values())
    return f'const $modules = {{}};\n{blocks}$modules["main.js"].start({_data()});\n'


def _add_module(path: str, modules: dict[str, _Module], importers: tuple[str, ...]) -> None:
    """Raises ValueError, naming the file, for whatever a block can't do as a real module would."""
    if path in importers:
        raise ValueError(f"{path} imports itself: {' > '.join((*importers, path))}")
    if path in modules:
        return
    source, imports = _trimmed(path), ""
    body = _EXPORT.sub("", _IMPORT.sub("", source))
    if unsupported := _IMPORT_OR_EXPORT.search(_COMMENT.sub("", body)):
        raise ValueError(
            f"{path}: can't join `{unsupported[0]}`."
            ' Use `import { a } from "./file.js";` and `export const`, `function` or `class`.'
        )
    for names, relative in _IMPORT.findall(source):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
        _add_module(target, modules, (*importers, path))
        for name in re.findall(r"([\w$]+)(?: as [\w$]+)?", names):
            if name not in modules[target].exports:
                raise ValueError(f"{path} imports `{name}`, which {target} doesn't export")
        imports += f'const {{{names.replace(" as ", ": ")}}} = $modules["{target}"];\n'
    exports = _EXPORT.findall(source)
    block = f'{{\n{imports}{body}\n$modules["{path}"] = {{ {", ".join(exports)} }};\n}}\n'
    modules[path] = _Module(block, exports)


def _data() -> str:
    """The arguments of `start`: the texts but for those in folders, and the deck's drawings."""
    texts: dict[str, object] = {}
    for entry in sorted(files("truco_texts").iterdir(), key=lambda each: each.name):
        if entry.name.endswith(".json"):
            texts |= json.loads(entry.read_bytes())
    # A browser reads JSON faster than the same data as a literal.
    catalogue = json.dumps(
        json.dumps(texts, separators=(",", ":"), ensure_ascii=False), ensure_ascii=False
    )
    return f"JSON.parse({catalogue}), {json.dumps(_read('art/deck.svg'))}"
