"""Where the host listens, and what a friend types to reach it."""

import ipaddress
import shlex
import socket
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from saves import files
from saves.config import paths

LOOPBACK = "127.0.0.1"
PORT = 2222


class Address(NamedTuple):
    machine: str = LOOPBACK
    port: int = PORT

    @property
    def is_local(self) -> bool:
        """Whether only this machine can connect."""
        try:
            return ipaddress.ip_address(self.machine).is_loopback
        except ValueError:
            return self.machine == "localhost"

    def ssh_command(self, code: str = "") -> str:
        """Without an invitation's code any user name will do, since the key says who it is."""
        machine = socket.gethostname() if self.machine in ("0.0.0.0", "::") else self.machine
        port = "" if self.port == 22 else f"-p {self.port} "
        return f"ssh {port}{shlex.quote(f'{code}@{machine}' if code else machine)}"


def note_address(address: Address) -> None:
    with suppress(OSError):
        files.write_text(_file(), f"{address.machine} {address.port}\n")


def last_address() -> Address | None:
    """None if `fiefdom host` has never run here."""
    try:
        machine, port = (files.read_text(_file()) or "").split()
        return Address(machine, int(port))
    except ValueError:
        return None


def _file() -> Path:
    return paths.data_dir() / "host" / "address"
