"""Reads its setup from the server, and serves until the server closes its input or nobody comes."""

import asyncio
import json
import logging
import os
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path

from truco_protocol.ssh import SshSetup

NICENESS = 5  # A move comes before a drawing.
_OF_THE_HOSTS_TERMINAL = ("TEXTUAL", "TERM", "COLOR", "NO_COLOR", "COLUMNS", "LINES", "LC_TERMINAL")


class _Loop(asyncio.SelectorEventLoop):
    """A selector, since Windows lets only one process ever use a socket with its usual loop."""

    def set_task_factory(self, factory: object) -> None:
        """Textual would make every task eager, which asyncssh wasn't written for."""


def main() -> None:
    print(os.getpid(), flush=True)
    setup = SshSetup(*json.loads(sys.stdin.buffer.readline()))
    if sys.platform != "win32":
        os.nice(NICENESS)
    for name in [name for name in os.environ if name.startswith(_OF_THE_HOSTS_TERMINAL)]:
        del os.environ[name]
    # Each guest's colours are then reduced to those of his terminal. His keys come whole.
    os.environ |= {"TEXTUAL_COLOR_SYSTEM": "truecolor", "ESCDELAY": "30"}
    logging.basicConfig(format="%(asctime)s %(levelname)s ssh: %(message)s")
    if setup.sockets:
        with asyncio.Runner(loop_factory=_Loop) as runner:
            runner.run(_serve(setup))
    else:
        from truco_client.ssh.host_key import host_key

        host_key(Path(setup.folder))


async def _serve(setup: SshSetup) -> None:
    from truco_client.ssh.server import SshServer

    server = SshServer(setup, [_socket_from(each) for each in setup.sockets])
    loop = asyncio.get_running_loop()

    def await_the_servers_end() -> None:
        os.read(sys.stdin.fileno(), 1)
        with suppress(RuntimeError):  # It has ended by itself.
            loop.call_soon_threadsafe(server.stop)

    threading.Thread(target=await_the_servers_end, daemon=True).start()
    await server.run()


def _socket_from(text: str) -> socket.socket:
    if sys.platform == "win32":
        return socket.fromshare(bytes.fromhex(text))
    return socket.socket(fileno=int(text))


if __name__ == "__main__":
    main()
