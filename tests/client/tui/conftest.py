from contextlib import AsyncExitStack

import pytest

from tests.client.tui.driver import Terminal
from tests.support.host import NAMES, sync
from truco_client.network.addresses import Address


@pytest.fixture(autouse=True)
def ordinary_terminal(monkeypatch):
    """With colour and UTF-8, on a computer whose address is known."""
    for variable in ("NO_COLOR", "TMUX", "STY"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(
        "truco_client.session.server_session.addresses_for_friends",
        lambda port, listening: [Address("192.168.100.200")],
    )


@pytest.fixture
async def terminal(tmp_path, host):
    """Starts clients on `host`'s network. Those of one `computer` share their settings."""
    async with AsyncExitStack() as stack:

        async def start(size=(80, 24), computer="laptop", **launch):
            client = Terminal(tmp_path / computer, host.port, **launch)
            return await stack.enter_async_context(client.running(size))

        yield start


@pytest.fixture
def table(host, terminal):
    """Seats a terminal among scripted players, and returns all of them in seat order.

    With a deal, the match starts. Seat 0 is the mano and, unless it is the terminal's, the owner.
    """

    async def seat_all(*deals, seat=0, players=None, names=NAMES, launch=None, **settings):
        players = players or deals[0].count("/") + 1
        host.dealer.stack(*deals)
        # Opens the table and steps aside, since a terminal can only host on its own server.
        opener = await host.player("Opener")
        code = (await opener.ok("create", players=players, **settings))["table"]
        await opener.ok("join", table=code, seat=players - 1)
        people = []
        for place, name in enumerate(names[:players]):
            if place == players - 1:
                await opener.ok("leave")
            if place == seat:
                people.append(await terminal(command="join", name=name, **launch or {}))
                await people[-1].sees(code)
            else:
                people.append(await host.player(name))
                await people[-1].ok("join", table=code, seat=place)
        me = people[seat]
        if deals:
            if seat == 0:
                await me.sees("Empezar")
                me.press("g")
            else:
                await people[0].ok("start")
            await me.until(lambda: "[1]" in me.text)
        await sync([each for each in people if each is not me])
        return people

    return seat_all
