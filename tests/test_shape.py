"""The shape of the code, where import-linter can't hold it."""

import ast
import re
import runpy
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "client/truco_web"
PAGE_LAYERS = ["main.js", "app", "screens", "draw", "words", "session", "network"]


def page_imports(statement=""):
    """Type-only ones are included, unless the statement has to begin with `^import`."""
    return {
        path: {
            (path.parent / target).resolve()
            for target in re.findall(
                rf'(?m){statement}[^"]*from "(\.[^"]+)"', path.read_text("utf-8")
            )
        }
        for path in PAGE.resolve().rglob("*.js")
    }


def depth_of(path):
    return PAGE_LAYERS.index(path.relative_to(PAGE.resolve()).parts[0])


def test_the_pages_modules_import_only_from_their_own_layer_and_below():
    upward = [
        (path.name, target.name)
        for path, targets in page_imports().items()
        for target in targets
        if depth_of(target) < depth_of(path)
    ]
    assert upward == []


def test_the_pages_modules_import_in_no_circle():
    assert list(TopologicalSorter(page_imports()).static_order())[-1].name == "main.js"


def test_the_pages_words_open_no_connection():
    imports = page_imports("^import")
    reached = {path for path in imports if path.parent.name == "words"}
    while more := set().union(*map(imports.get, reached)) - reached:
        reached |= more
    assert "server_session.js" not in {path.name for path in reached}


def test_what_the_page_takes_from_python_is_fresh():
    for path, text in runpy.run_path(ROOT / "client/generate.py")["generated"]().items():
        assert path.read_text("utf-8") == text, "run: python client/generate.py"


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for folder in ("protocol", "server", "client")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
