"""It is the whole terminal client, in the guest's own terminal."""

import os
import re
import signal
import sys

import pytest

from tests.support.client import eventually
from tests.support.ssh import DOWN, ENTER, ESCAPE, QUIT, needs_ssh

pytestmark = needs_ssh


async def test_he_accepts_his_name_sits_down_and_plays_by_key_and_by_mouse(door):
    door.host.dealer.stack("7o 6o 4b / 12c 5c 1e")
    (ana,) = await door.host.seated(2, people=1)
    beto = await door.with_a_key("beto")
    await beto.sees("Ana", "vos")
    await ana.ok("start")
    await beto.sees("Juega Ana")
    door.clock.advance(30)
    await ana.play("play 4b")
    await beto.sees("Te toca")
    assert b"\a" in beto.output
    beto.type("2")
    await ana.until(lambda: ana.view["played"][1] == ["5c"])
    await beto.sees("1ª beto")
    await beto.click("Truco (2)")
    await ana.until(lambda: ana.view["call"] == {"action": "truco", "seat": 1})


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("t", "Nosotros"), ("a", "1/7"), (DOWN * 5 + ENTER, "Todavía no")],
    ids=["sheet", "lessons", "history"],
)
async def test_with_no_table_he_is_at_home_and_all_that_he_opens_is_on_the_hosts_server(
    door, keys, shown
):
    ana = await door.with_a_key("Ana")
    await ana.sees("no hay mesas")
    ana.type(keys)
    await ana.sees(shown)


async def test_he_opens_a_tournament_and_a_friend_by_ssh_lands_in_it(door):
    ana = await door.with_a_key("Ana")
    await ana.sees("no hay mesas")
    ana.type("o")
    await ana.answer("Formato")
    await ana.sees("Torneo de Ana")
    await (await door.with_a_word("Beto", "mate")).sees("Torneo de Ana")


async def test_quitting_puts_his_terminal_back_and_holds_his_seat(door):
    (ana,) = await door.host.seated(2, people=1)
    beto = await door.with_a_key("Beto")
    await beto.sees("vos")
    await ana.ok("start")
    beto.type(QUIT)
    assert await beto.ended() == 0
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", beto.output))
    assert {mode for mode, state in modes.items() if state == b"h"} == {b"7", b"25"}
    await ana.until(lambda: not ana.table["seats"][1]["connected"])


async def test_keys_typed_ahead_of_the_first_screen_open_nothing(door):
    ana = await door.call("ana")
    ana.type(ENTER + "b")
    await ana.sees("¿Cómo te llamás?")
    assert len(door.apps[0].open_screens) == 2


async def test_esc_at_his_name_takes_him_back_to_his_shell(door):
    ana = await door.call("ana")
    await ana.sees("¿Cómo te llamás?")
    ana.type(ESCAPE)
    assert await ana.ended() == 0


async def test_colours_letters_and_language_are_each_guests_own(door, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("LC_ALL", "en_US.ISO-8859-1")
    true, of_256, of_16 = rb"38;2;\d", rb"38;5;\d", rb"[\[;][39][0-7][;m]"
    for sent, question, colours, has_utf8 in [
        ({"COLORTERM": "truecolor"}, "¿Cómo te llamás?", true, True),
        ({"LANG": "en_GB.UTF-8"}, "What is your name?", of_256, True),
        ({"TERM": "xterm", "LANG": "es_AR.ISO-8859-1"}, "Como te llamas?", of_16, False),
        ({"NO_COLOR": "1", "LC_ALL": "C"}, "Como te llamas?", None, False),
        ({"TERM": "vt100"}, "¿Cómo te llamás?", None, True),
    ]:
        guest = await door.call(**sent)
        await guest.sees(question)
        used = next((each for each in (true, of_256, of_16) if re.search(each, guest.output)), None)
        assert (used, guest.output.isascii()) == (colours, not has_utf8), sent


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
async def test_the_screen_follows_his_window_up_to_a_limit(new_door):
    import termios

    door = new_door(columns=120, rows=40)
    keyboard, window = os.openpty()
    termios.tcsetwinsize(window, (30, 100))
    guest = await door.client().start(stdin=window)
    await guest.sees("¿Cómo te llamás?")
    (app,) = door.apps
    assert app.size == (100, 30)
    for asked, given in [((20, 60), (60, 20)), ((5000, 9000), (120, 40))]:
        termios.tcsetwinsize(window, asked)
        guest.process.send_signal(signal.SIGWINCH)
        await eventually(lambda given=given: app.size == given)
    os.write(keyboard, b"\x1b[48;999;999;9;9tzoe")  # A size as some terminals report it.
    await eventually(lambda: app.screen.text_box.value == "zoe")
    assert app.size == (120, 40)
    os.close(keyboard)
    os.close(window)
