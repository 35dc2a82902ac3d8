"""What phones and their browsers do differently."""

import pytest
import segno
from playwright.async_api import expect

from tests.support.client import eventually
from tests.support.deals import TWO
from truco_server.net import page as served

pytestmark = pytest.mark.asyncio(loop_scope="session")

# As on an iPhone: only a gesture starts the sound, and a lock interrupts it for good.
IPHONE_AUDIO = """
window.chimes = 0;
window.AudioContext = class extends AudioContext {
  state = "suspended";
  constructor() {
    super();
    window.lock = () => { this.state = "interrupted"; };
  }
  async resume() {
    if (this.state === "suspended" && window.event?.isTrusted) this.state = "running";
  }
};
OscillatorNode.prototype.start = () => { window.chimes += 1; };
OscillatorNode.prototype.stop = () => {};
"""
HOLD_FRAMES = """() => {
  window.due = [];
  window.requestAnimationFrame = (draw) => due.push(draw);
}"""
MODULES = """(svg) => {
  const path = svg.querySelector("path"), all = [...Array(svg.viewBox.baseVal.width).keys()];
  return all.map((y) => all.map((x) => +path.isPointInStroke(new DOMPoint(x + 0.5, y + 0.5))));
}"""


async def test_back_closes_a_dialog_and_a_replay_and_only_then_leaves(host, new_guest):
    ana, _ = await host.playing(TWO)
    await ana.ok("concede")
    guest = await (await new_guest()).take_over(ana)
    page = guest.page
    await guest.press("Menú", "Cerrar", "Menú", "Historial", "Repetición")
    await guest.sees("jugada 0 de")
    await page.keyboard.press("?")
    await guest.sees("Mano siguiente", within="dialog")
    await page.evaluate("history.back()")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await guest.sees("jugada 0 de")
    await page.evaluate("history.back()")
    await guest.sees("Historial", within="dialog")
    await page.evaluate("history.back()")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await page.go_back()
    assert page.url == "about:blank"


async def test_the_turn_sound_survives_a_lock(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await new_guest()
    await guest.page.add_init_script(IPHONE_AUDIO)
    await guest.take_over(beto)
    await guest.page.locator(".felt").tap()
    await guest.page.evaluate("lock()")
    await guest.page.locator(".felt").tap()
    await ana.play("play 7o")
    await guest.sees("Te toca")
    assert await guest.page.evaluate("chimes") == 1


async def test_a_burst_of_news_is_drawn_once(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await (await new_guest()).take_over(beto)
    await guest.round_trip()
    await guest.page.evaluate(HOLD_FRAMES)
    await ana.play("play 7o")
    await ana.ok("chat", text="dale")
    await guest.sees("dale", within="#announcer")
    await expect(guest.seat(0).locator(".thrown .card, .bubble")).to_have_count(0)
    assert await guest.page.evaluate("due.map((draw) => draw()).length") == 1
    await expect(guest.seat(0).locator(".thrown .card, .bubble")).to_have_count(2)


async def test_a_tab_that_gets_no_frames_still_tells_the_turn_in_its_title(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await (await new_guest()).take_over(beto)
    await guest.round_trip()
    await guest.page.evaluate(HOLD_FRAMES)
    await guest.page.evaluate("document.hasFocus = () => false")
    await expect(guest.page).to_have_title("Truco")
    await ana.play("play 7o")
    await expect(guest.page).to_have_title("Te toca · Truco")


async def test_a_host_on_localhost_gets_an_address_a_code_and_a_copy_button(
    host, new_guest, monkeypatch
):
    monkeypatch.setattr("truco_server.net.invitation.host_for_friends", lambda *_: "192.168.0.5")
    (ana,) = await host.seated(2, people=1)
    guest = await (await new_guest(permissions=["clipboard-read"])).take_over(ana)
    url = f"http://192.168.0.5:{host.port}/?table={ana.table['table']}"
    await guest.sees("alcanza con un navegador:")
    await guest.sees(url)
    code = [list(row) for row in segno.make_qr(url, error="l").matrix_iter()]
    assert await guest.page.locator(".qr").evaluate(MODULES) == code
    await guest.press("Copiar el enlace")
    await guest.is_told("Enlace copiado.")
    assert await guest.page.evaluate("navigator.clipboard.readText()") == url


async def test_a_host_with_no_address_is_told_so_and_offered_nothing_to_copy(
    host, new_guest, monkeypatch
):
    monkeypatch.setattr("truco_server.net.invitation.host_for_friends", lambda *_: None)
    ana, _ = await host.playing(TWO)
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Menú", "Invitar")
    await guest.sees("no tiene una dirección", within="dialog")
    assert await guest.button("Copiar el enlace").count() == 0
    await expect(guest.page.locator("dialog h2")).to_have_text("Invitar")


async def test_no_dial_is_wasted_on_an_outage_and_an_upgrade_reloads(host, new_guest, monkeypatch):
    ana, _ = await host.playing(TWO)
    guest = await (await new_guest()).take_over(ana)
    dials, health_checks = [], []
    guest.page.on("websocket", lambda socket: dials.append(socket))
    guest.page.on("requestfailed", lambda request: health_checks.append(request))
    await host.stop()
    await eventually(lambda: len(health_checks) >= 3)
    assert dials == []
    read = served._read
    newer = {"main.js": f"{read('main.js')}window.upgraded = true;"}
    monkeypatch.setattr(served, "_read", lambda path: newer.get(path) or read(path))
    await host.start()
    await eventually(lambda: dials)
    await guest.sees("Te toca")
    assert await guest.page.evaluate("window.upgraded")


async def test_when_no_health_check_is_ever_answered_it_dials_all_the_same(host, new_guest):
    ana, _ = await host.playing(TWO)
    guest = await new_guest()
    await guest.stop_time()
    await guest.take_over(ana)
    await guest.page.route("**/health", lambda _: None)
    await host.stop()
    await expect(guest.page.locator(".link-down")).to_be_visible()
    await host.start()
    await guest.wait(7000)
    await expect(guest.page.locator(".link-down")).to_be_hidden()


WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { held: true, release() { this.held = false; this.onrelease(); } };
  locks.push(lock);
  return lock;
};
"""
PLAYING = "[...document.querySelectorAll('video')].some((each) => each.muted && !each.paused)"


async def test_the_wake_lock_is_held_at_a_table_and_taken_again(host, new_guest):
    guest = await new_guest()
    await guest.page.add_init_script(WAKE_LOCK)
    await guest.arrive("Ana")
    await guest.sees("Mesas")
    assert await guest.page.evaluate("locks.length") == 0
    await guest.press("Armar una mesa", "Abrir la mesa")
    await guest.sees("Equipo 1")
    await guest.page.evaluate(
        "locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))"
    )
    assert await guest.page.evaluate("locks.map((each) => each.held)") == [False, True]
    await guest.press("Menú", "Irme", "Dejar la mesa", "Sí")
    await guest.sees("Mesas")
    assert await guest.page.evaluate("locks.map((each) => each.held)") == [False, False]


async def test_with_no_wake_lock_a_silent_video_plays_at_a_table(host, new_guest):
    ana, _ = await host.playing(TWO)
    guest = await new_guest()
    await guest.page.add_init_script("delete Navigator.prototype.wakeLock")
    await guest.take_over(ana)
    video = guest.page.locator("video")
    await expect(video).to_have_js_property("videoWidth", 2)
    assert await video.evaluate("(each) => each.srcObject.getAudioTracks()") == []
    await video.evaluate("(each) => each.pause()")
    await guest.press("Menú")
    assert await guest.page.evaluate(PLAYING)
    await guest.press("Irme", "Dejar la mesa", "Sí")
    await expect(video).to_have_count(0)


@pytest.mark.parametrize("script", ["", "const = ;"])
async def test_a_script_that_does_not_run_leaves_words_in_both_languages(new_guest, script):
    guest = await new_guest()
    await guest.page.route(
        "**/*.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    await guest.open()
    for words in ("recargá la página", "reload the page"):
        await expect(guest.page.get_by_text(words)).to_be_visible()
    await expect(guest.page.get_by_text("too old")).to_be_hidden()
    guest.problems.clear()


async def test_the_question_about_a_claim_covers_nothing(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await (await new_guest()).take_over(beto)
    await (await host.player("Gala")).ok("claim", table=ana.table["table"], seat=1)
    await guest.sees("Gala pide tu lugar", within=".claim")
    claim, board = [await guest.page.locator(each).bounding_box() for each in (".claim", ".board")]
    assert (claim["y"] + claim["height"], board["y"] + board["height"]) == (board["y"], 640)
    await guest.press("Darle mi lugar a Gala", "Sí")
    await guest.is_told("Tu lugar pasó a otra persona.")


async def test_an_error_goes_when_its_cause_does(host, new_guest):
    (ana,) = await host.seated(2, people=1, pin="2468")
    guest = await new_guest()
    await guest.stop_time()
    await guest.arrive("Beto", ana.table["table"])
    await guest.answer("PIN", "1111")
    await guest.is_told("Ese no es el PIN.")
    await guest.answer("PIN", "2468")
    await guest.sees("Mesa ")
    await expect(guest.page.locator(".toast")).to_have_count(0)


async def test_in_webkit_that_video_has_a_silent_sound_and_a_switch(host, new_guest):
    ana, _ = await host.playing(TWO)
    guest = await new_guest()
    await guest.page.add_init_script(
        "delete Navigator.prototype.wakeLock; navigator.audioSession = {type: 'auto'}"
    )
    await guest.take_over(ana)
    await guest.press("Menú")
    video = guest.page.locator("video")
    await expect(video).to_have_js_property("paused", False)
    facts = "(v) => [v.muted, v.srcObject.getAudioTracks().length, navigator.audioSession.type]"
    assert await video.evaluate(facts) == [False, 1, "ambient"]
    await guest.press("Ajustes", "Pantalla siempre prendida: sí")
    await expect(video).to_have_count(0)
