"""What a guest's client has in place of the host's commands and of the network."""

import subprocess
from collections.abc import Callable, Sequence
from ipaddress import ip_address
from typing import NoReturn, Self

from truco_client.network.addresses import Address
from truco_client.network.discovery import Finder
from truco_client.network.hosting import Hosting
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_lan import is_neighbour
from truco_protocol.ssh import GUEST_HEADER, SshSetup


class NoHosting(Hosting):
    """It has no server, knows none of the host's folders, and can run nothing."""

    def __init__(self) -> None:
        pass

    async def running(self) -> None:
        return None

    def _has_data(self) -> bool:
        return False

    def last_address(self) -> list[Address]:
        return []

    def _start(self, flags: list[str]) -> NoReturn:
        raise Problem("ssh.not_the_host")

    async def _run_command(
        self, *command: str, rest: Sequence[str] = ()
    ) -> subprocess.CompletedProcess[bytes]:
        raise Problem("ssh.not_the_host")


class OneServer(Finder):
    """Whatever address it is given, it calls only this one, and says there who the guest is."""

    def __init__(self, setup: SshSetup, guest: str, reached: str) -> None:
        address = Address(reached, setup.server_port)
        super().__init__(interfaces=list, known=lambda: [address])
        self.only = address
        self.headers = ((GUEST_HEADER, f"{setup.secret} {guest}"),)
        self.is_forwarded = not (
            guest == reached or ip_address(reached).is_loopback or is_neighbour(guest, reached)
        )

    def on_this_computer(self) -> Self:
        return self

    async def search(self, *also: Address) -> list[Server]:
        return await super().search()

    async def watch(self, show: Callable[[list[Server] | Problem], None], *also: Address) -> None:
        await super().watch(show)

    async def reach(self, address: Address) -> Server:
        if address != self.only:
            raise Problem("ssh.not_the_host")
        return (await self.search())[0]
