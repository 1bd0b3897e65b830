"""A real host on loopback, and real `ssh` clients that connect to nothing else."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest

from saves.hosting.guests import add_guest
from tests.tui.terminal import PATIENCE, Terminal

needs_ssh = pytest.mark.skipif(
    not shutil.which("ssh"), reason="there is no ssh here: install the OpenSSH client"
)
needs_proc = pytest.mark.skipif(
    not Path("/proc/self/task").exists(), reason="it finds the host's processes in Linux's /proc"
)

_WITH_LIMITS = """
import sys, tui.ssh.server, tui.cli
vars(tui.ssh.server).update({limits})
sys.exit(tui.cli.main(sys.argv[1:]))
"""


def until(holds, what=lambda: "it never happened"):
    deadline = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < deadline, what()
        time.sleep(0.01)
    return result


def children(pid):
    found = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, file.read_text().split())
    return found


def new_key(path):
    """Writes the pair, and returns the public one."""
    from tui.ssh import keys

    key = keys.asyncssh.generate_private_key("ssh-ed25519")
    path.touch(0o600)
    path.write_bytes(key.export_private_key())
    path.with_suffix(".pub").write_bytes(key.export_public_key())
    return keys.as_text(key)


class Program:
    """Its output goes to a file, so it never waits for the test to read."""

    def __init__(self, command, **variables):
        self._file = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self._read = 0
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=self._file,
            stderr=self._file,
            env=os.environ | variables,
            bufsize=0,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self._file.close()

    @property
    def output(self):
        return Path(self._file.name).read_bytes().decode(errors="replace")

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    def expect(self, pattern):
        """Wait for it, beyond whatever was expected before."""
        found = until(
            lambda: re.compile(pattern).search(self.output, self._read), lambda: self.output
        )
        self._read = found.end()
        return found

    def finish(self):
        self.process.stdin.close()
        return self.process.wait(PATIENCE)


class Server:
    """What `fiefdom host` and OpenSSH have in common for a client."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0

    def trust(self, host_key):
        (self.folder / "known_hosts").write_text(f"host {host_key}\n")

    def ssh(self, name, *options, command=(), program="ssh"):
        settings = {
            "Port": self.port,
            "IdentityFile": self.folder / name,
            "IdentitiesOnly": "yes",
            "IdentityAgent": "none",
            "BatchMode": "yes",
            "HostKeyAlias": "host",
            "UserKnownHostsFile": self.folder / "known_hosts",
            "GlobalKnownHostsFile": os.devnull,
            "StrictHostKeyChecking": "yes",
            "UpdateHostKeys": "no",
            "KexAlgorithms": "curve25519-sha256",
            "SendEnv": "LANG LC_* COLORTERM NO_COLOR",
        }
        fixed = [word for key, value in settings.items() for word in ("-o", f"{key}={value}")]
        return [program, "-F", os.devnull, *map(str, options), *fixed, "127.0.0.1", *command]

    def plain(self, name, *options):
        return Program(self.ssh(name, "-T", *options), LC_ALL="C.UTF-8")

    def terminal(self, name, **settings):
        return Terminal(command=self.ssh(name), **settings)

    def attempt(self, name, *options, **how):
        """Connect with no input, and give the exit status and all that was said."""
        with Program(self.ssh(name, *options, **how)) as client:
            return client.finish(), client.output


class Host(Server):
    def __init__(self, folder, *players, variables=(), **limits):
        super().__init__(folder)
        self._limits, self._variables = limits, dict(variables)
        for name in players:
            add_guest(name, [new_key(folder / name)])

    def __enter__(self):
        from tui.ssh import keys

        code = _WITH_LIMITS.format(limits=self._limits)
        command = [sys.executable, "-c", code, "host", "--port", str(self.port)]
        self.program = Program(command, **self._variables)
        try:
            self.port = int(self.program.expect(r"listening on 127.0.0.1 port (\d+)")[1])
        except BaseException:
            self.program.__exit__()
            raise
        self.trust(keys.as_text(keys.host_key()))
        return self

    def __exit__(self, *_):
        with self.program:
            self.program.process.terminate()
            self.program.process.wait(PATIENCE)

    def children(self):
        return children(self.program.process.pid)

    def child_of(self, name):
        (pid,) = (
            pid
            for pid in self.children()
            if Path(f"/proc/{pid}/cmdline").read_text().endswith(f"\0{name}\0")
        )
        return pid
