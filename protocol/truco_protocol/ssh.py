"""How friends get in by ssh, and what the server tells the process that draws for them."""

from dataclasses import dataclass
from typing import NamedTuple

DEFAULT_SSH_PORT = 3322
# "SECRET ADDRESS": the connection is a guest's, though it starts on the server's computer.
GUEST_HEADER = "Truco-Guest"
# In the data folder's `ssh` folder.
HOST_KEY, PUBLIC_HOST_KEY, GUESTS = "host_key", "host_key.pub", "guests"

_SSHS_OWN_PORT = 22


@dataclass(frozen=True, slots=True)
class SshAccess:
    port: int
    fingerprint: str | None  # None for an instant, while the first key is being made.

    def command(self, host: str) -> str:
        return f"ssh -p {self.port} {host}"

    def command_to_forget(self, host: str) -> str:
        """For a laptop whose ssh remembers another computer at that address."""
        entry = host if self.port == _SSHS_OWN_PORT else f"[{host}]:{self.port}"
        return f'ssh-keygen -R "{entry}"'


class SshSetup(NamedTuple):
    """One line of JSON, in answer to that process's id. When its input closes, it ends."""

    folder: str
    sockets: list[str]  # Listening already. With none, it only makes the host's key.
    server_port: int
    secret: str
