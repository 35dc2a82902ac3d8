"""`truco-server` as a real process."""

import subprocess
import sys

SERVER = [sys.executable, "-m", "truco_server"]
LOOPBACK = ["--host", "127.0.0.1", "--no-discovery", "--no-ssh"]


def run_server_command(*arguments):
    command = [*SERVER, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", timeout=60, check=False
    )


class ServerProcess:
    def __init__(
        self, data_dir, flags=("--pace", "0", "--rate-limit", "0"), command=SERVER, has_ssh=False
    ):
        self.data_dir = data_dir
        self.port = 0
        self.process = None
        where = [*LOOPBACK[:-1], "--ssh-port=0"] if has_ssh else LOOPBACK
        self._command = [*command, *where, "--data-dir", str(data_dir), *flags]

    def start(self, **options):
        """Returns once it is ready. After a `kill` it comes back on the same port."""
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", **options
        )
        self.await_ready()

    def await_ready(self):
        ready = self.process.stdout.readline()
        assert ready, f"the server exited with status {self.process.wait()}"
        self.port = int(ready.split()[-1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
