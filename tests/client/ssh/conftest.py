import asyncio
import socket

import pytest
from textual.events import Resize

from tests.support.clock import ManualClock
from tests.support.ssh import SshClient, new_key
from truco_client.session.conventions import GUARD_TIME, WITHDRAWN_TIME
from truco_client.ssh.limits import SshLimits
from truco_client.ssh.server import SshServer
from truco_client.ssh.terminal import GuestDriver
from truco_protocol.ssh import SshSetup


class Door:
    """The ssh process's work, in the test's own loop. Its seconds pass only when it is told."""

    def __init__(self, host, clock, keys, **limits):
        listening = socket.create_server(("127.0.0.1", 0))
        self.host, self.clock, self.port = host, clock, listening.getsockname()[1]
        self.folder = host.data_dir / "ssh"
        setup = SshSetup(str(self.folder), [], host.port, host.ssh.secret)
        self.server = SshServer(
            setup, [listening], SshLimits(**limits), clock.now, clock.call_later
        )
        self.count_a_second, self.server.count_a_second = self.server.count_a_second, lambda: None
        self._running = asyncio.create_task(self.server.run())
        self._keys = keys
        self._clients = []

    def key(self, name):
        path = self._keys / name
        return path if path.exists() else new_key(path)

    def client(self, *arguments, **options):
        self._clients.append(SshClient(self.port, *arguments, **options))
        return self._clients[-1]

    async def call(self, *arguments, **options):
        return await self.client(*arguments, **options).start()

    async def with_a_key(self, name, **options):
        """He has come for the first time, and accepted his name."""
        guest = await self.call(name, self.key(name), **options)
        await guest.answer(name)
        return guest

    async def with_a_word(self, name, word, **options):
        guest = await self.call(name, **options)
        await guest.answer(name)
        await guest.answer("Elegí una palabra", word)
        await guest.until(lambda: "Elegí una palabra" not in guest.text)
        return guest

    @property
    def apps(self):
        return [visit.app for visit in self.server.visits.values() if visit.app]

    async def stop(self):
        self.server.stop()
        await self._running

    async def close(self):
        for client in self._clients:
            await client.kill()
        await self.stop()


@pytest.fixture
async def new_door(fast_host, tmp_path, monkeypatch):
    """Outside a text box, each key is pressed on purpose, after a look at the screen."""
    doors, clock, deliver = [], ManualClock(), GuestDriver.deliver

    async def on_purpose(driver, event):
        if isinstance(event, Resize):
            return await deliver(driver, event)
        is_typing = driver._app.screen.text_box is not None
        clock.advance(0 if is_typing else WITHDRAWN_TIME)
        await deliver(driver, event)
        return clock.advance(
            0 if is_typing and getattr(event, "key", "") != "enter" else GUARD_TIME + 0.01
        )

    monkeypatch.setattr(GuestDriver, "deliver", on_purpose)
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")
    # As the process's own loop does.
    monkeypatch.setattr(asyncio.get_running_loop(), "set_task_factory", lambda _: None)

    def open_one(host=fast_host, **limits):
        doors.append(Door(host, clock, tmp_path, **limits))
        return doors[-1]

    yield open_one
    for each in doors:
        await each.close()


@pytest.fixture
async def door(new_door):
    return new_door()
