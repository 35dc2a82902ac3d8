"""A home network made of Linux network namespaces: one switch, some computers, no way out."""

import json
import os
import secrets
import shutil
import subprocess
import sys
from pathlib import Path
from queue import Queue
from threading import Thread

PATIENCE = 90
PLAYER = Path(__file__).with_name("lan_player.py")


def why_no_namespaces():
    if not shutil.which("ip"):
        return "network namespaces need Linux's `ip` command"
    trial = subprocess.run(["ip", "netns", "add", name := _unique()], capture_output=True)
    if trial.returncode:
        return "network namespaces can't be made by this user"
    _ip("netns", "delete", name)
    return None


class Program:
    """A process whose output is read a line at a time."""

    def __init__(self, command, env):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, encoding="utf-8")
        self._lines = Queue()
        Thread(target=self._read, daemon=True).start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put(None)

    def line(self):
        line = self._lines.get(timeout=PATIENCE)
        assert line is not None, "the program ended"
        return line

    def until(self, **fields):
        """The next JSON line that has those fields."""
        while not fields.items() <= (report := json.loads(self.line())).items():
            pass
        return report

    def resume(self):
        print(file=self.process.stdin, flush=True)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()


class Computer:
    def __init__(self, lan, number):
        self._lan = lan
        self._plug = f"plug{number}"
        self.namespace = lan.namespace()
        self.ip = f"192.168.77.{number}"
        home = lan.folder / self.namespace
        self.env = os.environ | {
            f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CONFIG", "DATA", "STATE")
        }
        wire = ["type", "veth", "peer", "eth0", "netns", self.namespace]
        _ip("-n", lan.switch, "link", "add", self._plug, "up", "master", "switch", *wire)
        self._ip("address", "add", f"{self.ip}/24", "dev", "eth0")
        self._ip("link", "set", "eth0", "up")
        self._ip("link", "set", "lo", "up")

    def add_adapter(self, name, address):
        """One that leads nowhere, as Docker's or a VPN's does for everyone else."""
        self._ip("link", "add", name, "up", "type", "bridge")
        self._ip("address", "add", address, "dev", name)

    def lose_address(self):
        self._ip("address", "flush", "dev", "eth0")

    def move_to(self, number):
        self.lose_address()
        self.ip = f"192.168.77.{number}"
        self._ip("address", "add", f"{self.ip}/24", "dev", "eth0")

    def cut(self):
        """Packets vanish, and the computer isn't told: bad Wi-Fi."""
        _ip("-n", self._lan.switch, "link", "set", self._plug, "nomaster")

    def restore(self):
        _ip("-n", self._lan.switch, "link", "set", self._plug, "master", "switch")

    def python(self, *arguments):
        command = self._python(*arguments)
        return subprocess.check_output(command, env=self.env, encoding="utf-8", timeout=PATIENCE)

    def serve(self, *flags):
        server = self._start("-m", "truco_server", "--pace", "0", "--rate-limit", "0", *flags)
        server.line()
        return server

    def play(self, name, *arguments):
        return self._start(str(PLAYER), name, *arguments)

    def _start(self, *arguments):
        program = Program(self._python(*arguments), self.env)
        self._lan.programs.append(program)
        return program

    def _python(self, *arguments):
        return ["ip", "netns", "exec", self.namespace, sys.executable, *arguments]

    def _ip(self, *arguments):
        _ip("-n", self.namespace, *arguments)


class Lan:
    def __init__(self, folder):
        self.folder = folder
        self.programs = []
        self._namespaces = []
        self.switch = self.namespace()
        _ip("-n", self.switch, "link", "add", "name", "switch", "up", "type", "bridge")

    def namespace(self):
        _ip("netns", "add", name := _unique())
        self._namespaces.append(name)
        return name

    def computer(self):
        return Computer(self, len(self._namespaces))

    def close(self):
        for program in self.programs:
            program.kill()
        for name in self._namespaces:
            _ip("netns", "delete", name)


def _unique():
    return f"truco-{secrets.token_hex(4)}"


def _ip(*arguments):
    subprocess.run(["ip", *arguments], check=True)
