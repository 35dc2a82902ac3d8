import ifaddr
import pytest

from truco_client.network.addresses import Address, parse_address
from truco_client.network.problems import Problem
from truco_lan import best_first, own_ips


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.0.5", "192.168.0.5", 3340),
        ("  192.168.0.5 : 4000\n", "192.168.0.5", 4000),
        ("192. 168. 0. 5.", "192.168.0.5", 3340),
        ("Laptop.local:3340", "laptop.local", 3340),
        ("laptop", "laptop", 3340),
        ("ñato.local", "xn--ato-6ma.local", 3340),
        ("http://192.168.0.5:4000/?table=MATE#top", "192.168.0.5", 4000),
        ("<http://192.168.0.5/>", "192.168.0.5", 3340),
        ("WS://laptop.local:3341/ws", "laptop.local", 3341),
        ("192.168.0.5:3340/", "192.168.0.5", 3340),
        ("::1", "::1", 3340),
        ("fe80::1%eth0", "fe80::1%eth0", 3340),
        ("[fd00::5]:4000", "fd00::5", 4000),
        ("http://[fd00::5]/", "fd00::5", 3340),
    ],
)
def test_an_address_is_read_as_people_write_it(typed, host, port):
    address = parse_address(typed)
    assert address == Address(host, port)
    assert parse_address(str(address)) == address


@pytest.mark.parametrize(
    "typed",
    [
        *("", "  ", ":3340", "http://", "192.168.5", "192.168.0.256", "3340", "192,168,0,5"),
        *("laptop:0", "laptop:70000", "laptop:port", "my laptop", "a..b", "[::1", "ftp://laptop"),
        *("x" * 70, "laptop\x1b[2J", "lap\r\ntop"),
    ],
)
def test_anything_else_is_refused_and_echoed_safely(typed):
    with pytest.raises(Problem) as raised:
        parse_address(typed)
    assert raised.value.key == "network.bad_address"
    assert raised.value.values["typed"].isprintable()


@pytest.mark.parametrize(
    ("decoy", "real"),
    [
        (("172.17.0.1", "docker0"), ("10.0.0.7", "wlp2s0")),
        (("192.168.122.1", "virbr0"), ("172.20.10.2", "eth0")),
        (("10.8.0.2", "utun4"), ("192.168.0.5", "en0")),
        (("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"), ("10.0.0.7", "Intel(R) Wi-Fi")),
        (("172.17.0.1", "docker0"), ("169.254.3.4", "eth0")),
        (
            ("169.254.3.4", "Realtek GbE"),
            ("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"),
        ),
        (("169.254.3.4", "Bluetooth PAN"), ("192.168.0.5", "Hyper-V Virtual Ethernet Adapter #2")),
        (("172.29.0.1", "Hyper-V Virtual Ethernet Adapter"), ("192.168.0.5", "Intel(R) Wi-Fi")),
    ],
)
def test_the_real_network_comes_first_even_if_a_decoy_has_the_route(decoy, real):
    for outward in (None, decoy[0]):
        assert best_first([("127.0.0.1", "lo"), decoy, real], outward) == [real[0], decoy[0]]


def test_between_two_real_networks_the_route_decides():
    ips = [("192.168.0.5", "eth0"), ("10.0.0.7", "wlan0")]
    assert best_first(ips, "10.0.0.7")[0] == "10.0.0.7"
    assert best_first(ips, None)[0] == "192.168.0.5"


def test_an_unplugged_adapters_address_is_left_out(monkeypatch):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 16, name)])
        for name, ip in [("Ethernet", "169.254.3.4"), ("Loopback", "127.0.0.1")]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_ips() == [("127.0.0.1", "Loopback")]
