"""A person at a browser."""

import json
from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.support.client import PATIENCE, eventually

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 720}
# The exports of each module of the running page, by its path. The `host` fixture exposes them.
MODULES = "(await import(document.querySelector('script').src)).$modules"
FRAMES = "{requestAnimationFrame, cancelAnimationFrame}"
# Lets `click` move the page's clock on, and counts the clicks that get past the page's gate.
CLOCK_AND_COUNTER = """
window.skipped = window.clicksTaken = 0;
const realNow = performance.now.bind(performance);
performance.now = () => realNow() + skipped;
document.addEventListener("click", () => clicksTaken++, true);
"""
SKIP_THE_GUARD = f"""async (control) => {{
  const {{ updateTapTargets }} = {MODULES}["app/pointer.js"];
  for (let steps = 0; steps < 20 && control.hasAttribute("aria-disabled"); steps++) {{
    skipped += 100;
    updateTapTargets();
  }}
  clicksTaken = 0;
}}"""
GUARD_MS = 400
A_LOOK_MS = 2000
TYPING_GAP_MS = 150

expect.set_options(timeout=PATIENCE * 1000)


class Guest:
    def __init__(self, page, port):
        self.page = page
        self.address = f"127.0.0.1:{port}"
        self.problems = []
        self.hosts_reached = set()
        self.sent = []
        self.update = None
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._logged)
        page.on("request", lambda request: self._reached(request.url))
        page.on("websocket", self._dialled)

    @property
    def view(self):
        return self.update["view"]

    @property
    def moves_sent(self):
        return [command["action"] for command in self.sent if command["type"] == "act"]

    async def open(self, path="/"):
        await self.page.goto(f"http://{self.address}{path}")

    async def arrive(self, name, table=None):
        await self.open(f"/?table={table}" if table else "/")
        await self.answer("", name)

    async def answer(self, label, text):
        await self.page.get_by_role("textbox", name=label).fill(text)
        await self.page.keyboard.press("Enter")

    async def take_over(self, client, shows=".room"):
        """Carries on in the seat of a scripted player."""
        await self.page.add_init_script(
            "if (location.host) {"
            f"localStorage['truco.token'] ??= {json.dumps(client.token)};"
            f"localStorage['truco.name'] ??= {json.dumps(client.name)};"
            "}"
        )
        await self.open()
        await expect(self.page.locator(shows)).to_be_visible()
        return self

    async def stop_time(self):
        """From the next page on, time passes only by `wait`. Frames are still drawn."""
        context = self.page.context
        await context.add_init_script(f"window.realFrames = {FRAMES};")
        await self.page.clock.install(time=0)
        await self.page.clock.pause_at(3600)
        await context.add_init_script("Object.assign(window, realFrames);")

    async def wait(self, milliseconds=A_LOOK_MS):
        await self.page.clock.run_for(milliseconds)

    async def keys(self, *keys):
        """Each on purpose, after a look at the screen."""
        for key in keys:
            await self.wait()
            await self.page.keyboard.press(key)
            await self.wait(GUARD_MS)

    async def type(self, keys):
        for key in keys:
            await self.page.keyboard.press(key)
            await self.wait(TYPING_GAP_MS)

    async def tap(self, control, times=1):
        """With a finger, which goes back to the same spot whatever is there by then."""
        await self.round_trip()  # News that is on its way may move the control.
        await expect(control).to_be_visible()
        await self.wait()
        box = await control.bounding_box()
        for _ in range(times):
            await self.page.touchscreen.tap(
                box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            )
            await self.round_trip()
            await self.wait(TYPING_GAP_MS)

    async def run(self, module, function, *arguments):
        """Calls a function that one of the page's modules exports, and returns its result."""
        call = f"async ([module, name, values]) => {MODULES}[module][name](...values)"
        return await self.page.evaluate(call, [module, function, list(arguments)])

    async def round_trip(self):
        """Returns once the server has answered all that the page has sent, and that is drawn."""
        await self.run("session/server_session.js", "send", {"type": "tables"})
        await self.page.evaluate("new Promise(requestAnimationFrame)")

    def orders_sent(self):
        routine = ("hello", "ping", "tables", "history", "replay", "head_to_head")
        return [command for command in self.sent if command["type"] not in routine]

    def button(self, name):
        dialog_first = self.page.locator("dialog[open], body:not(:has(dialog[open])) #page")
        return dialog_first.get_by_role("button", name=name, exact=True).first

    async def click(self, control):
        """On purpose: once its guard is over, and again if news moved it just then."""
        for _ in range(3):
            await control.evaluate(SKIP_THE_GUARD)
            await control.click()
            if await self.page.evaluate("clicksTaken"):
                return
        raise AssertionError(f"The page takes no click on {control}")

    async def press(self, *names):
        for name in names:
            await self.click(self.button(name))

    async def choose(self, legend, option):
        group = self.page.get_by_role("radiogroup", name=legend)
        await self.click(radio := group.get_by_role("radio", name=option, exact=True))
        assert await radio.is_checked()

    def call(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def seat(self, seat):
        return self.page.locator(f'[data-seat="{seat}"]')

    async def catch_up(self, version):
        await eventually(lambda: self.update["version"] >= version)

    async def settled(self):
        """Waits out the guard."""
        await expect(self.page.locator(".calls button").first).to_be_visible()
        await expect(self.page.locator(".calls [aria-disabled]")).to_have_count(0)

    async def play(self, move):
        """Taps a move written as in a record: `"truco"` or `"play 7e"`."""
        action, _, card = move.partition(" ")
        target = self.page.locator(f'.offered [data-card="{card}"]') if card else self.call(action)
        await expect(target).to_be_visible()
        before = self.update["version"]
        await self.click(target)
        await self.round_trip()
        if await self.page.get_by_role("dialog").is_visible():
            await self.press("Sí")
        await self.catch_up(before + 1)

    async def sees(self, text, within="main"):
        await expect(self.page.locator(within).first).to_contain_text(text)

    async def is_told(self, text):
        await expect(self.page.locator(".notices p", has_text=text)).to_be_visible()

    def _logged(self, message):
        # Chromium logs each failed dial and health check, as it must while a server is down.
        expected = message.text.startswith("WebSocket connection") or "net::ERR_" in message.text
        if message.type == "error" and not expected:
            self.problems.append(message.text)

    def _reached(self, url):
        self.hosts_reached.add(urlsplit(url).netloc)

    def _dialled(self, socket):
        self._reached(socket.url)
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        socket.on("framereceived", self._received)

    def _received(self, frame):
        message = json.loads(frame)
        if message["type"] == "update":
            self.update = message
