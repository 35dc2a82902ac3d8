"""Chromium as a modest phone on a busy Wi-Fi."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.web.chromium import FLAGS, find_chromium
from tests.web.guest import PHONE

BYTES_A_SECOND = 10e6 / 8
WIFI = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
SLOWDOWN = 4
# A message posted from a frame's callback arrives once that frame has been painted.
AFTER_PAINT = """
window.afterPaint = (then) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => then(performance.now());
  channel.port2.postMessage(null);
});
"""


@asynccontextmanager
async def chromium():
    path = find_chromium()
    assert path, "this benchmark needs Chromium on PATH"
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path, args=FLAGS)


@asynccontextmanager
async def phone(browser, script, on_wifi=True):
    """A page with an empty cache, which runs the script before each document."""
    async with await browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = await context.new_page()
        await page.add_init_script(AFTER_PAINT + script)
        devtools = await context.new_cdp_session(page)
        if on_wifi:
            await devtools.send("Network.enable")
            await devtools.send("Network.emulateNetworkConditions", WIFI)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield page
