"""Real processes on separate computers, with no route to the internet."""

import json
import socket

import pytest

from tests.end_to_end.lan import Lan, why_no_namespaces


@pytest.fixture
def lan(tmp_path):
    if reason := why_no_namespaces():
        pytest.skip(reason)
    network = Lan(tmp_path)
    yield network
    network.close()


def tables_seen_from(computer):
    listing = json.loads(computer.python("-m", "truco_client", "tables", "--json"))
    return [(each["host"], each["port"], each["table"]) for each in listing]


def test_a_table_is_found_past_decoy_adapters_until_its_host_is_killed(lan):
    host, guest = lan.computer(), lan.computer()
    # One decoy leads back to the guest himself, one swallows packets, and one has no route.
    host.add_adapter("docker0", "172.17.0.1/16")
    guest.add_adapter("docker0", "172.17.0.1/16")
    host.add_adapter("tun0", "10.8.0.2/24")
    guest.add_adapter("tun0", "10.8.0.3/24")
    host.add_adapter("virbr0", "192.168.122.1/24")
    host.lose_address()  # The server is up before the Wi-Fi is.
    server = host.serve()
    table = host.play("Ana", "--create", "4").until(seated=True)["table"]
    host.move_to(100)
    best = "from truco_lan import *; print(ips_for_friends(['0.0.0.0'])[0])"
    assert host.python("-c", best).strip() == host.ip

    # A search has a deadline, which a busy test machine may miss.
    found = next(filter(None, (tables_seen_from(guest) for _ in range(5))), None)
    assert found == [(host.ip, 3340, table)]

    server.kill()
    assert tables_seen_from(guest) == []


def test_a_host_is_reached_by_name_and_found_again_at_a_new_address(lan):
    host, guest = lan.computer(), lan.computer()
    host.serve()
    ana = host.play("Ana", "--create", "2")
    ana.until(seated=True)
    # The player has no resolver, so the name is known only from the announcement.
    beto = guest.play("Beto", "--pause", "--address", f"{socket.gethostname().split('.')[0]}.local")
    beto.until(paused=True)

    host.move_to(200)
    beto.resume()

    ending = beto.until(over=True)
    assert ending["host"] == "192.168.77.200"
    assert ending["score"] == ana.until(over=True)["score"]


def test_a_whole_3v3_match_survives_a_cut_link(lan):
    host, *guests = (lan.computer() for _ in range(6))
    host.serve()
    owner = host.play("Ana", "--create", "6")
    owner.until(seated=True)
    unlucky = guests[0].play("Beto", "--pause")
    names = ["Cata", "Dani", "Eva", "Fede"]
    others = [guest.play(name) for guest, name in zip(guests[1:], names, strict=True)]

    unlucky.until(paused=True)
    guests[0].cut()
    unlucky.resume()  # His move goes into the dead link, and the table waits for it.
    unlucky.until(link="reconnecting")
    others[0].until(away=["Beto"])
    guests[0].restore()
    unlucky.until(link="connected")

    endings = [player.until(over=True) for player in (owner, unlucky, *others)]
    assert len({(tuple(ending["score"]), ending["version"]) for ending in endings}) == 1
    assert max(endings[0]["score"]) == 30
    assert endings[0]["pica_pica"]


def test_a_terminals_server_is_out_of_reach_until_its_player_invites(lan):
    host, guest = lan.computer(), lan.computer()
    host.serve("--until-invited")
    ana = host.play("Ana", "--create", "2", "--invite", "--address", "127.0.0.1")
    table = ana.until(seated=True)["table"]
    knock = f"import socket; print(socket.socket().connect_ex(({host.ip!r}, 3340)) == 0)"
    assert (guest.python("-c", knock).strip(), tables_seen_from(guest)) == ("False", [])
    ana.resume()
    assert guest.play("Beto").until(seated=True)["table"] == table
    ana.until(over=True)
