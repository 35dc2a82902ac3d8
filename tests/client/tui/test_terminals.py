"""Small terminals and large, with no colour or no UTF-8, in either language."""

import asyncio
import os
import subprocess
import sys

import pytest
import segno
from rich.cells import cell_len

from tests.support.host import play
from truco_client.app.terminal_support import supports_utf8

SIX = "1e 4c 5c / 4o 5o 6b / 4b 5b 6c / 4e 5e 6o / 7c 10b 11o / 7b 10c 11e"
ODD_NAMES = ["[/x]", "W" * 24, "日本語の名前です日本語の", "[b]Ñato[/b]", "E\u0301li 🎴", "Fede"]


@pytest.mark.parametrize("players", [2, 4, 6])
async def test_play_passes_to_the_right_from_your_own_seat(table, players):
    beto = (await table("/".join(SIX.split("/")[:players]), seat=1))[1]
    names = ["Ana", "Beto", "Caro", "Dani", "Eli", "Fede"][:players]
    felt = [line[:53] for line in beto.lines[:13]]
    spots = {n: (line.index(n), y) for n in names for y, line in enumerate(felt) if n in line}
    own, opposite = spots["Beto"], spots[names[(1 + players // 2) % players]]
    assert own[1] == max(y for _, y in spots.values()) > opposite[1]
    if players > 2:
        assert spots["Ana"][0] < own[0] - 10 and spots["Caro"][0] > own[0] + 10


async def test_odd_names_are_plain_text_at_every_size(table):
    *others, fede = await table(SIX, seat=5, names=ODD_NAMES)
    await play(others, "0 play 1e, 1 play 4o, 2 play 4b, 3 play 4e, 4 envido, 2 truco")
    for size in [(80, 24), (80, 23), (81, 27), (100, 30), (132, 43), (250, 70)]:
        await fede.resize(*size)
        await fede.sees(
            "[/x]", "[b]Ñato[/b]", "日本語", "el envido está primero", "Mazo", "Tanto: 7"
        )
        assert {cell_len(line) for line in fede.lines} == {size[0]}


async def test_under_tmux_an_emoji_that_it_would_drop_keeps_its_room(table, monkeypatch):
    monkeypatch.setenv("TMUX", "on")
    _, beto = await table("7o 6o 4b / 12c 5c 1e", seat=1, names=["A\U0001faff🎴a", "Beto"])
    await beto.sees("Juega A?", "🎴a")
    assert {cell_len(line) for line in beto.lines} == {80}


async def test_a_window_too_small_says_so_and_takes_no_moves(table):
    ana, beto = await table("7o 6o 4b / 12c 5c 1e")
    await ana.resize(50, 12)
    await ana.sees("La ventana es de 50x12")
    ana.press("1")
    await ana.resize(80, 24)
    await ana.sees("Te toca")
    ana.press("2")
    await beto.until(lambda: beto.view["played"][0] == ["6o"])


async def test_no_colour_is_sent_and_a_call_still_stands_out(table, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    ana, beto = await table("7o 6o 4b / 12c 5c 1e", seat=1)
    await ana.play("truco")
    beto.press("escape")
    await beto.sees("Ajustes", "¡TRUCO!")
    styles = [segment.style for row in beto.rows for segment in row if segment.style]
    assert not any(style.color or style.bgcolor for style in styles)
    assert all(segment.style.reverse for segment in beto.rows[beto.find("¡TRUCO!")[1]])
    lit = {each.text.strip() for row in beto.rows for each in row if each.style.reverse}
    assert "Jugadores" in lit and "Historial" not in lit  # The menu's cursor.


@pytest.mark.skipif(sys.platform == "win32", reason="Windows consoles always take Unicode")
async def test_without_utf8_everything_is_ascii(table, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    *others, fede = await table(SIX, seat=5, names=ODD_NAMES)
    await play(others, "0 play 1e, 1 truco")
    for keys, words in [([], "|1 e|"), (["s"], "Senas"), (["escape", "?", "3"], "se trata")]:
        fede.press(*keys)
        await fede.sees(words)
        assert fede.text.isascii()
        assert {len(line) for line in fede.lines} == {80}


@pytest.mark.parametrize(
    ("locale", "expected"),
    [("es_AR.UTF-8", True), ("C.utf8", True), ("C", False), ("es_AR.ISO-8859-1", False)],
)
def test_the_locale_says_whether_there_is_utf8(monkeypatch, locale, expected):
    monkeypatch.setenv("LC_ALL", locale)
    assert supports_utf8() is (expected or sys.platform == "win32")


async def test_a_key_changes_the_language_of_the_log_too_and_is_remembered(table, terminal):
    ana, _ = await table("7o 6o 4b / 12c 5c 1e")
    ana.press("1", "i")
    await ana.sees("Beto to play", "Hand 1: Ana is mano", "Truco (2)")
    await (await terminal(lang=None)).sees("Tables on the network")


async def test_the_help_has_the_keys_the_ranking_and_the_rules(terminal):
    ana = await terminal(name="Ana")
    ana.press("?")
    await ana.sees("V  Vale cuatro")
    ana.press("right")
    await ana.sees("ancho de espada", "los 4")
    ana.press("right")
    await ana.sees("se trata")
    await ana.settled()  # Until the new page is laid out, there is nothing to scroll.
    ana.press(*["pagedown"] * 9)
    await ana.sees("Pica-pica")


@pytest.mark.parametrize("size", [(80, 24), (80, 23)])
async def test_the_lobby_shows_the_address_and_the_whole_qr_code_of_its_table(table, size):
    ana, beto, *_ = await table(players=6, launch={"size": size})
    url = "http://192.168.100.200:3340"
    await ana.sees("truco join 192.168.100.200", url, "Alcanza con un navegador")
    modules = []
    for row in ana.rows:
        cells = [
            "█" if segment.style.reverse else cell
            for segment in row
            if segment.style and segment.style.bgcolor.triplet == (0, 0, 0)
            for cell in segment.text
        ]
        if cells:
            modules += [[cell in " ▄" for cell in cells], [cell in " ▀" for cell in cells]]
    code = segno.make_qr(f"{url}/?table={beto.table['table']}", error="l").matrix_iter(border=2)
    assert modules[:-1] == [[bool(dark) for dark in row] for row in code]


def test_the_first_screen_needs_none_of_the_heavy_libraries():
    script = "import sys, truco_client.cli, truco_client.app.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"pydantic", "websockets", "zeroconf", "segno", "truco_client.screens.table"}
    assert "textual" in loaded
    assert not heavy & set(loaded)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and SIGHUP")
async def test_a_client_whose_terminal_is_gone_ends_and_lets_its_seat_go(host, tmp_path):
    import pty

    (ana,) = await host.seated(2, people=1)
    script = f"""
import signal, sys
from truco_client import cli
from truco_client.network.discovery import Finder
signal.signal(signal.SIGHUP, signal.SIG_IGN)
Finder.__init__.__defaults__ = list, list  # It searches no network.
sys.exit(cli.main(["join", "127.0.0.1:{host.port}", "--name", "Beto"]))
"""
    screen, tty = pty.openpty()
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE")}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], tty)
    env = os.environ | folders | {"HOME": str(tmp_path)}
    client = subprocess.Popen([sys.executable, "-c", script], env=env, **streams)
    loop = asyncio.get_running_loop()
    loop.add_reader(screen, os.read, screen, 65536)
    try:
        await ana.until(lambda: ana.table["seats"][1])
        loop.remove_reader(screen)
        os.close(screen)
        await ana.until(lambda: not ana.table["seats"][1]["connected"])
    finally:
        client.kill()
        client.wait()
        os.close(tty)
