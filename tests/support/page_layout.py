"""Checks that all of the page can be seen and tapped."""

from playwright.async_api import expect

from tests.web.guest import LAPTOP, PHONE

THUMB = 44


FAULTS = """(thumb) => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => [element.outerHTML.slice(0, 90), element.getBoundingClientRect()]);
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  for (const [what, box] of boxes("button, .card, .plate, .tag, .bubble, .prompt p, .facts *")) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight) {
      faults.push(`off the screen: ${what}`);
    }
  }
  for (const [what, box] of boxes("button")) {
    if (Math.round(Math.min(box.width, box.height)) < thumb) faults.push(`too small: ${what}`);
  }
  const pieces = boxes(
    ".plate, .thrown, .tag:not(.plate *), .bubble, .duels, .prompt, .slot, .calls button, " +
      ".score, .tip"
  );
  pieces.forEach(([what, a], index) => {
    for (const [other, b] of pieces.slice(index + 1)) {
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
        faults.push(`${what} covers ${other}`);
      }
    }
  });
  for (const button of document.querySelectorAll(".calls button, .prompt button, .afters button")) {
    const words = new Range(), box = button.getBoundingClientRect();
    for (const part of button.childNodes) {
      if (part.nodeName === "KBD" || !part.textContent) continue;
      if (part.checkVisibility?.() === false) continue;
      words.selectNodeContents(part);
      const { left, right, top, bottom } = words.getBoundingClientRect();
      if (left < box.left || right > box.right || top < box.top || bottom > box.bottom) {
        faults.push(`spills: ${part.textContent}`);
      }
    }
  }
  for (const tag of document.querySelectorAll(".tag")) {
    if (parseFloat(getComputedStyle(tag).fontSize) < 10) faults.push(`tiny: ${tag.textContent}`);
  }
  for (const words of document.querySelectorAll(".bubble.call span")) {
    if (words.scrollHeight > words.clientHeight + 3) faults.push(`cut: ${words.textContent}`);
  }
  return faults;
}"""


async def assert_it_fits(guest):
    for viewport in (LAPTOP, PHONE):
        await guest.page.set_viewport_size(viewport)
        await guest.page.evaluate("dispatchEvent(new Event('resize'))")  # Its own waits a frame.
        assert await guest.page.evaluate(FAULTS, THUMB) == [], viewport


async def tap(guest, *names):
    for name in names:
        await guest.button(name).scroll_into_view_if_needed()
        await guest.tap(guest.button(name))


async def shows(guest, *score):
    await expect(guest.page.locator(".column header b")).to_have_text([str(n) for n in score])
