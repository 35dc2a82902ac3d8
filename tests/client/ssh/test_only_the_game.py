"""A guest gets the game, within limits, and nothing else of the host's."""

import asyncio
import socket
import subprocess
import sys

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.client import eventually
from tests.support.ssh import DOWN, ENTER, needs_ssh, ssh_options
from truco_client.network.addresses import Address
from truco_client.network.problems import Problem
from truco_protocol.commands import History
from truco_protocol.guesses import ADDRESS_GUESSES
from truco_protocol.ssh import GUEST_HEADER

pytestmark = needs_ssh
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs more loopback addresses")
NAME = "¿Cómo te llamás?"


async def run(door, program, *arguments):
    command = [program, "-oLogLevel=INFO", *ssh_options(door.port, door.key("Eva")), *arguments]
    return await asyncio.to_thread(
        subprocess.run, command, input="", capture_output=True, encoding="utf-8", timeout=15
    )


async def test_no_command_file_or_forwarding(door, tmp_path):
    secret, made = tmp_path / "secret", tmp_path / "made"
    secret.write_text("7 de espada")
    with socket.create_server(("127.0.0.1", 0)) as bystander:
        there = f"127.0.0.1:{bystander.getsockname()[1]}"
        listen = ["-N", "-oExitOnForwardFailure=yes", "-R"]
        for command, refusal in [
            (["ssh", "127.0.0.1", f"touch {made}"], "exec request failed"),
            (["ssh", "-tt", "127.0.0.1", "sh"], "exec request failed"),
            (["ssh", "-T", "127.0.0.1"], "necesita una terminal"),
            (["sftp", "127.0.0.1"], "subsystem request failed"),
            (["scp", f"127.0.0.1:{secret}", str(made)], "request failed"),
            (["scp", str(secret), f"127.0.0.1:{made}"], "request failed"),
            (["ssh", "-W", there, "127.0.0.1"], "open failed"),
            (["ssh", *listen, f"127.0.0.1:0:{there}", "127.0.0.1"], "forwarding failed"),
            (["ssh", *listen, f"{made}:{there}", "127.0.0.1"], "forwarding failed"),
        ]:
            done = await run(door, *command)
            assert done.returncode != 0, command
            assert refusal in done.stdout + done.stderr, command
        bystander.setblocking(False)
        with pytest.raises(BlockingIOError):
            bystander.accept()
    assert not made.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix sockets")
async def test_his_agent_and_his_display_are_not_taken_up(door, tmp_path_factory):
    path = str(tmp_path_factory.mktemp("a") / "s")
    agent = await asyncio.start_unix_server(lambda _, writer: writer.close(), path)
    flags = ["-A", "-Y", f"-oIdentityAgent={path}"]
    guest = await door.call(flags=flags, DISPLAY=":9")
    await guest.sees(NAME)
    (visit,) = door.server.visits.values()
    assert (visit._channel.get_agent_path(), visit._channel.get_x11_display()) == (None, None)
    assert b"X11 forwarding request failed" in guest.output
    agent.close()


async def test_the_server_does_not_take_him_for_its_own_computer(door):
    (ana,) = await door.host.seated(2, people=1)
    beto = await door.with_a_key("Beto")
    await beto.sees("vos")
    assert door.apps[0].state.session.connection.listening is None
    players = door.host.lobby.services.players
    assert players.hosts_name == "Ana"
    assert len(door.host.lobby.tables[ana.table["table"]].attendance.on_other_computers()) == 1


async def test_a_private_match_is_not_in_his_history(door):
    ana, _ = await door.host.playing(players=2, pin="1234")
    await ana.ok("concede", confirm=True)
    assert len((await ana.ok("history"))["matches"]) == 1
    await ana.ok("leave")
    eva = await door.with_a_key("Eva")
    await eva.sees("pide un PIN")
    state = door.apps[0].state
    session = await state.connect(state.table_list.servers[0], "Eva")
    assert session.keeper is None  # The host's folders are not his to keep results in.
    assert (await session.send(History)).matches == []
    await session.connection.close()


async def test_his_client_can_run_none_of_the_hosts_commands_and_call_nobody_else(door, new_host):
    eva, other = await door.with_a_key("Eva"), await new_host()
    await eva.sees("no hay mesas", "Aprender")
    assert "dirección" not in eva.text
    state, elsewhere = door.apps[0].state, Address("127.0.0.1", other.port)
    hosting = state.own_server.hosting
    for ability in (
        hosting.ensure(),
        hosting.stop(),
        hosting.allow("Eva", "ABCD"),
        hosting.hand_controls("Eva", "TABCD"),
        hosting.merges(),
        hosting.mend("forget", "Ana"),
        state.finder.reach(elsewhere),
    ):
        with pytest.raises(Problem, match="not_the_host"):
            await ability
    assert [each.address.port for each in await state.finder.search(elsewhere)] == [door.host.port]
    assert state.profile.preferences.path.is_relative_to(door.folder)


async def test_he_is_offered_none_of_the_hosts_ways_to_allow_a_claim_or_mend_a_name(door):
    ana, _ = await door.host.playing(players=2)
    await ana.ok("concede", confirm=True)
    await ana.ok("leave")
    await _.ok("leave")
    eva = await door.with_a_key("Eva")
    await eva.sees("no hay mesas")
    eva.type(DOWN * 5 + ENTER)
    await eva.sees("Beto")
    mending = door.apps[0].screen._pages.mending
    await mending.check_server()
    assert mending.is_possible is False


@on_linux
async def test_pin_waits_count_his_real_address(door):
    (ana,) = await door.host.seated(2, people=1, pin="1234")
    for number in range(ADDRESS_GUESSES):
        guesser = door.host.client("Eva")
        await guesser.open(local_addr=("127.0.0.7", 0))
        await guesser.ok("hello", protocol=1, name="Eva")
        assert (
            await guesser.refused("join", table=ana.table["table"], pin=f"{number:04}")
            == "wrong_pin"
        )
    for address, outcome in [("127.0.0.7", "Demasiados intentos"), ("127.0.0.8", "vos")]:
        guest = await door.with_a_key(f"G{address[-1]}", flags=["-b", address])
        await guest.answer("pide un PIN", "1234")
        await guest.sees(outcome)


async def test_nobody_else_can_speak_for_a_guest(host):
    for said in ("0123 10.0.0.9", "", "ñ 10.0.0.9"):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(f"ws://127.0.0.1:{host.port}/ws", additional_headers={GUEST_HEADER: said})


async def test_no_escape_sequence_reaches_another_terminal(door):
    (ana,) = await door.host.seated(4, people=1)
    beto = await door.with_a_key("Beto")
    await beto.sees("vos")
    eva = await door.call("eva", door.key("eva"))
    await eva.answer(NAME, "\x1b[200~E\x1b]0;owned\a\x9b2J\x1b[201~")
    await eva.sees("vos")
    eva.type(ENTER + "\x1b[200~hola\x1b]52;c;eA==\a\x1b[8m[link=x]che\x1b[201~" + ENTER)
    await beto.sees("[link=x]che")
    assert await ana.refused("chat", text="\x1b]0;owned\a") == "bad_chat"
    for sequence in (b"\x1b]0", b"\x1b]52", b"\x1b]8", b"\x1b[8m", "\x9b".encode()):
        assert sequence not in beto.output


@on_linux
async def test_guests_past_the_limits_are_told_and_one_who_leaves_makes_room(new_door):
    door = new_door(guests=2, guests_per_address=1)
    guests = []
    for address, words in [(7, NAME), (7, "No hay más lugar"), (8, NAME), (9, "No hay más lugar")]:
        guests.append(await door.call(flags=["-b", f"127.0.0.{address}"]))
        await guests[-1].sees(words)
    await guests[0].kill()
    await eventually(lambda: len(door.apps) == 1)
    await (await door.call(flags=["-b", "127.0.0.9"])).sees(NAME)


async def test_callers_who_never_sign_in_are_limited_in_number_time_and_rate(new_door):
    door = new_door(connections_per_address=2, sign_in_seconds=5, seconds_per_call=10)

    async def call():
        reader, writer = await asyncio.open_connection("127.0.0.1", door.port)
        is_greeted = (await reader.read(3)) == b"SSH"
        writers.append(writer)
        return is_greeted

    async def let_them_time_out():
        for _ in range(5):
            assert door.server.visits
            door.count_a_second()
        await eventually(lambda: not door.server.visits)

    writers = []
    assert [await call() for _ in range(3)] == [True, True, False]
    await let_them_time_out()
    assert [await call() for _ in range(2)] == [True, False]
    door.clock.advance(10)
    assert await call()
    for writer in writers:
        writer.close()


async def test_one_who_reads_nothing_is_dropped_and_the_others_play_on(new_door):
    door = new_door(unread_output=50_000)
    (ana,) = await door.host.seated(4, people=1)
    stalled, caro = await door.with_a_key("Beto"), await door.with_a_key("Caro")
    await ana.until(lambda: ana.table["seats"].count(None) == 1)
    stalled.is_reading.clear()
    app = next(each for each in door.apps if each.state.profile.name == "Beto")
    for _ in range(500):
        app._driver.write(" " * 20_000)
        await asyncio.sleep(0)
    await eventually(lambda: app not in door.apps)
    await ana.ok("chat", text="seguimos")
    await caro.sees("seguimos")


@pytest.mark.parametrize("opening", ["", "\x1b[200~"], ids=["keys", "a paste with no end"])
async def test_a_flood_of_input_ends_with_a_message(door, opening):
    guest = await door.call()
    await guest.sees(NAME)
    guest.type(opening + "x" * 100_000)
    await guest.sees("más de 64 kB")
    assert await guest.ended() == 1
