"""How long the page takes to open."""

from contextlib import AsyncExitStack
from functools import partial
from statistics import median

from tests.benchmarks.load import loaded
from tests.benchmarks.phone import chromium, phone
from tests.benchmarks.rounds import alternate, ratio
from tests.benchmarks.versions import pythons, server_of

FIRST_SCREEN = """
window.firstScreen = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("#page main:not(.no-script)")) return;
    observer.disconnect();
    afterPaint(resolve);
  }).observe(document, { childList: true, subtree: true });
});
"""


async def two_visits(browser, port):
    async def visit():
        await page.goto(f"http://127.0.0.1:{port}/")
        return await page.evaluate("firstScreen")

    async with phone(browser, FIRST_SCREEN) as page:
        first = await visit()
        await page.evaluate("localStorage['truco.name'] = 'Ana'")
        await page.goto("about:blank")
        return first, await visit()


async def page():
    async with chromium() as browser, AsyncExitStack() as stack:
        hosts = [await stack.enter_async_context(loaded(0, server_of(each))) for each in pythons()]
        sides = await alternate(*(partial(two_visits, browser, h.server.port) for h in hosts))
    for index, visit in enumerate(("first", "return")):
        ours, *before = ([visits[index] for visits in side] for side in sides)
        figure = ratio(ours, *before, "ms") if before else f"{median(ours):.0f} ms"
        yield f"The page's first screen on a slow phone, {visit} visit", figure
