from functools import cache

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.support.host import Host
from tests.web.chromium import FLAGS, find_chromium
from tests.web.guest import CLOCK_AND_COUNTER, PHONE, Guest
from truco_server.net import page

_join = page._script


@cache
def _script(_reader):
    """Joining takes a tenth of a second, so it is done again only for a test's own sources."""
    return _join() + "export { $modules };\n"


# One Chromium serves every test, so the tests and their hosts all share the session's event loop.
@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    chromium = find_chromium()
    if chromium is None:
        pytest.skip("the browser tests need Chromium on PATH (Debian: apt install chromium)")
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield launched
        await launched.close()


@pytest_asyncio.fixture(loop_scope="session")
async def host(tmp_path, monkeypatch):
    """Its script has one line more than a real host's, so that tests can call the modules."""
    monkeypatch.setattr(page, "_script", lambda: _script(page._read))
    started = await Host(tmp_path / "host").start()
    yield started
    await started.close()


@pytest_asyncio.fixture(loop_scope="session")
async def new_guest(browser, host):
    """`await new_guest()` is a person with a browser of their own.

    Whatever the test, a page that throws, misses a text or breaks its CSP fails it, and so does a
    request to anywhere but the host.
    """
    guests = []

    async def arrive(viewport=PHONE, **options):
        defaults = {"locale": "es-AR", "reduced_motion": "reduce", "has_touch": viewport == PHONE}
        context = await browser.new_context(viewport=viewport, **defaults | options)
        await context.add_init_script(CLOCK_AND_COUNTER)
        guests.append(Guest(await context.new_page(), host.port))
        return guests[-1]

    yield arrive
    for guest in guests:
        await guest.page.context.close()
    for guest in guests:
        assert guest.problems == []
        assert guest.hosts_reached == {guest.address}
