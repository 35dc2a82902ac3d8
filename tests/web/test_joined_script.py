"""How the server joins the page's modules into one script."""

import re

import pytest

from truco_server.net import page

START = "export function start() {}\n"
ONE = "export const one = 1;\n"


@pytest.fixture
def sources(monkeypatch):
    """The files put in it are read instead of the page's own."""
    files, read = {}, page._read
    monkeypatch.setattr(page, "_read", lambda path: files.get(path) or read(path))
    return files


@pytest.mark.asyncio(loop_scope="session")
async def test_two_modules_can_share_a_name(sources, host, new_guest):
    for side in ("left", "right"):
        sources[f"app/{side}.js"] = (
            f'const word = "{side}"; // Not an export.\n'
            "function shout() { return word.toUpperCase(); }\n"
            "export function name() { return shout(); }\n"
        )
    sources["main.js"] = (
        'import { name } from "./app/left.js";\n'
        'import {\n  name as other,\n} from "./app/right.js";\n'
        '/** @type {import("./app/left.js").Start} */\n'
        "export const start = () => { document.title = [name(), other(), typeof word].join(); };\n"
    )
    await host.restart()
    guest = await new_guest()
    await guest.open()
    assert await guest.page.title() == "LEFT,RIGHT,undefined"


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export var count = 0;",
        "export default 1;",
        "export const { a, b } = Math;",
        "export { one };",
        'export * from "./one.js";',
        "const a = 1; export const b = 2;",
        'import one from "./one.js";',
        'import * as all from "./one.js";',
        'import "./one.js";',
        'import { one } from "a-package";',
        'const later = import("./one.js");',
        "const here = import.meta.url;",
    ],
)
def test_a_form_that_cannot_be_joined_is_refused_with_its_file(sources, line):
    sources["main.js"] = f'import {{ one }} from "./app/odd.js";\n{START}'
    sources["app/odd.js"] = f"{ONE}{line}\n"
    with pytest.raises(ValueError, match=re.escape("app/odd.js: can't join")):
        page.WebPage()


def test_comments_are_left_out_but_not_text_that_looks_like_one(sources):
    kept = 'const text = "a // b /* c */";\n'
    sources["main.js"] = f"// Dropped.\n/**\n * Dropped.\n */\n{kept}{START}"
    (script,) = (each for path, each in page.WebPage().assets.items() if path.endswith(".js"))
    assert kept.encode() in script.body and b"Dropped" not in script.body


def test_a_name_that_is_not_exported_is_refused(sources):
    sources["main.js"] = f'import {{ one, two }} from "./one.js";\n{START}'
    sources["one.js"] = f"{ONE}const two = 2;\n"
    with pytest.raises(ValueError, match=re.escape("main.js imports `two`, which one.js")):
        page.WebPage()


def test_a_circle_of_imports_is_refused(sources):
    sources["main.js"] = f'import {{ one }} from "./one.js";\n{START}'
    sources["one.js"] = f'import {{ start }} from "./main.js";\n{ONE}'
    with pytest.raises(ValueError, match=re.escape("main.js > one.js > main.js")):
        page.WebPage()
