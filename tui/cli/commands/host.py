"""`fiefdom host`."""

import argparse
import asyncio
import ipaddress
import shlex
import socket
import sys
from importlib.util import find_spec
from pathlib import Path

from core.engine.words import SetupError, count, listing, look_up
from saves.hosting import guests
from saves.hosting.presence import is_connected

LOOPBACK = "127.0.0.1"
PORT = 2222

_ACTIONS = {"add": "add NAME KEYFILE", "remove": "remove NAME", "list": "list"}
_ADD = "fiefdom host add NAME KEYFILE"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = f"fiefdom host [--bind ADDRESS] [--port N] [{' | '.join(_ACTIONS.values())}]"
    parser.add_argument(
        "words",
        nargs="*",
        metavar="ACTION",
        help=f"{listing(_ACTIONS.values(), 'or')}; KEYFILE holds a friend's public key, and - "
        "reads it from standard input (default: run the server)",
    )
    parser.add_argument(
        "--bind", metavar="ADDRESS", help=f"0.0.0.0 for every network (default: {LOOPBACK})"
    )
    parser.add_argument("--port", type=int, metavar="N", help=f"up to 65535 (default: {PORT})")


def _how_to_add_the_extra() -> str:
    """pipx and uv keep a file of their own in the environments that they make, and no pip."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx inject fiefdom asyncssh"
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return "in Fiefdom's folder, uv tool install --force '.[host]'"
    return "in Fiefdom's folder and environment, pip install '.[host]'"


def run(args: argparse.Namespace) -> int:
    if sys.platform == "win32":
        raise SetupError("hosting needs Linux or macOS; on Windows, use WSL")
    if find_spec("asyncssh") is None:
        raise SetupError(f"hosting needs the extra `host`: {_how_to_add_the_extra()}")
    if args.port is not None and not 0 <= args.port <= 65535:
        raise SetupError(f"--port takes a number up to 65535, not {args.port}")
    if not args.words:
        _serve(args.bind or LOOPBACK, PORT if args.port is None else args.port)
        return 0
    action, words = look_up("action", args.words[0], _ACTIONS), args.words[1:]
    if len(words) != _ACTIONS[action].count(" "):
        raise SetupError(f"that should be: fiefdom host {_ACTIONS[action]}")
    if action == "add":
        address, port = guests.last_address() or (LOOPBACK, PORT)
        _add(words[0], words[1], args.bind or address, args.port or port)
    elif action == "remove":
        _remove(words[0])
    else:
        _list()
    return 0


def ssh_command(address: str, port: int) -> str:
    """Any user name will do, since the key says who it is."""
    machine = socket.gethostname() if address in ("0.0.0.0", "::") else address
    return f"ssh {f'-p {port} ' * (port != 22)}{shlex.quote(machine)}"


def reach(address: str, port: int) -> list[str]:
    """What to say if only this machine can connect."""
    try:
        is_local = ipaddress.ip_address(address).is_loopback
    except ValueError:
        is_local = address == "localhost"
    if not is_local:
        return []
    line = f"fiefdom host --bind 0.0.0.0{f' --port {port}' * (port != PORT)}"
    return [
        f"Friends cannot connect yet: {address} is this machine only. For them, run:",
        f"  {line}",
    ]


def _serve(address: str, port: int) -> None:
    from tui.ssh.keys import host_key
    from tui.ssh.server import Host

    def announce(port: int) -> None:
        guests.note_address(address, port)
        names = listing(guest.name for guest in guests.guests())
        lines = [
            f"Fiefdom is listening on {address} port {port}. Ctrl-C stops it.",
            f"Host key: {host_key().get_fingerprint()}",
            f"To connect: {ssh_command(address, port)}",
            f"Players: {names}" if names else f"There are no players yet. Add one: {_ADD}",
            "To play yourself, run fiefdom in another terminal.",
        ]
        print(*lines, *reach(address, port), sep="\n", flush=True)

    asyncio.run(Host().serve(address, port, announce))


def _add(name: str, file: str, address: str, port: int) -> None:
    from tui.ssh.keys import LARGEST_KEY_FILE, host_key, public_keys

    source = "standard input" if file == "-" else file
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            keys = public_keys(stream.read(LARGEST_KEY_FILE + 1))
    except (OSError, SetupError) as error:
        reason = str(error.strerror).lower() if isinstance(error, OSError) else error
        raise SetupError(f"cannot take a key from {source}: {reason}") from error
    guest = guests.add_guest(name, keys)
    lines = [
        f"{guest.name} may now connect, with {count(len(guest.keys), 'key')}. Send them this:",
        "",
        f"  Come and play board games with me, {guest.name}. In a terminal, run:",
        f"    {ssh_command(address, port)}",
        "  The first time, check that ssh shows this fingerprint:",
        f"    {host_key().get_fingerprint()}",
        "  Then press t for the tables. For a screen reader, add -T after ssh.",
    ]
    warning = reach(address, port)
    print(*lines, *[""] * bool(warning), *warning, sep="\n")
    if warning:
        print("Then add the key again, for an invitation with the right address.")


def _remove(name: str) -> None:
    from saves.hosting.lobby import Lobby
    from saves.library import Library

    guest = guests.remove_guest(name)
    print(f"{guest.name} can no longer connect. Their games are kept, in case you add them again.")
    library = Library.open(guest.name)
    if tables := Lobby(library).withdraw():
        print(f"They sat at {count(tables, 'table')}; where play had begun, a bot has their seat.")
    library.close()


def _list() -> None:
    from tui.ssh.keys import describe

    known = guests.guests()
    for guest in known:
        print(guest.name + " (connected)" * is_connected(guest.owner))
        print(*(f"  {describe(key)}" for key in guest.keys), sep="\n")
    if not known:
        print(f"There are no players yet. Add one: {_ADD}")
