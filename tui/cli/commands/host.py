"""`fiefdom host`."""

import argparse
import asyncio
import os
import shutil
import sys
import time
from contextlib import nullcontext
from importlib.util import find_spec
from pathlib import Path

from core.engine.words import SetupError, count, listing, look_up
from saves.hosting import guests, invitations, players
from saves.hosting.address import LOOPBACK, PORT, Address, last_address, note_address
from saves.hosting.presence import is_connected
from saves.library import Library
from saves.names import clean_name
from tui.session.table_summaries import duration

_ACTIONS = {
    "invite": "invite NAME",
    "withdraw": "withdraw NAME",
    "add": "add NAME KEYFILE",
    "remove": "remove NAME",
    "list": "list",
}
_NOBODY_YET = "There are no players yet. Invite one: fiefdom host invite NAME"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "fiefdom host [--bind ADDRESS] [--port N] [--on-turn PROGRAM] [ACTION]"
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
    parser.add_argument(
        "--on-turn",
        metavar="PROGRAM",
        help="run it, with JSON on standard input, when a turn has waited a minute for someone "
        "who is not connected",
    )
    parser.add_argument(
        "--another-key", action="store_true", help="invite or add one who is a player already"
    )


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
        address = Address(args.bind or LOOPBACK, PORT if args.port is None else args.port)
        _serve(address, args.on_turn)
        return 0
    action, words = look_up("action", args.words[0], _ACTIONS), args.words[1:]
    if len(words) != _ACTIONS[action].count(" "):
        raise SetupError(f"that should be: fiefdom host {_ACTIONS[action]}")
    if args.on_turn is not None:
        raise SetupError(f"--on-turn is for running the server, not for {action}")
    last = last_address() or Address()
    address = Address(args.bind or last.machine, args.port or last.port)
    match action:
        case "invite":
            _invite(words[0], address, args.another_key)
        case "withdraw":
            _withdraw(words[0])
        case "add":
            _add(words[0], words[1], address, args.another_key)
        case "remove":
            _remove(words[0])
        case _:
            _list()
    return 0


def _reach(address: Address) -> list[str]:
    """What to say if only this machine can connect."""
    if not address.is_local:
        return []
    port = "" if address.port == PORT else f" --port {address.port}"
    return [
        f"Friends cannot connect yet: {address.machine} is this machine only. For them, run:",
        f"  fiefdom host --bind 0.0.0.0{port}",
    ]


def _serve(asked: Address, on_turn: str | None) -> None:
    from tui.ssh.keys import host_key
    from tui.ssh.server import Host

    program = on_turn and shutil.which(on_turn)
    if on_turn is not None and not program:
        raise SetupError(
            f"--on-turn takes one program that can be run, with no arguments: {on_turn!r} is none"
        )

    def announce(port: int) -> None:
        address = Address(asked.machine, port)
        note_address(address)
        names = listing(guest.name for guest in guests.guests())
        lines = [
            f"Fiefdom is listening on {address.machine} port {port}. Ctrl-C stops it.",
            f"Host key: {host_key().get_fingerprint()}",
            f"To connect: {address.ssh_command()}",
            f"Players: {names}" if names else _NOBODY_YET,
            "To play yourself, run fiefdom in another terminal.",
        ]
        print(*lines, *_reach(address), sep="\n", flush=True)

    asyncio.run(Host(program).serve(asked.machine, asked.port, announce))


def _invite(name: str, address: Address, another_key: bool) -> None:
    """Only the line to send goes to standard output."""
    from tui.ssh.keys import host_key

    print(address.ssh_command(invitations.invite(name, another_key)), flush=True)
    notes = [
        f"Send that line to {clean_name(name)} alone. It works once, within a week.",
        f"Their ssh should show this fingerprint: {host_key().get_fingerprint()}",
        *([] if another_key else _inheritance(name)),
        *_reach(address),
    ]
    if address.is_local:
        notes.append("Then invite them again, for a line with the right address.")
    print(*notes, sep="\n", file=sys.stderr)


def _withdraw(name: str) -> None:
    if not invitations.withdraw(name):
        names = listing((invitation.name for invitation in invitations.invitations()), "or")
        choices = f"choose {names}" if names else "there are none"
        raise SetupError(f"no invitation is open for {name!r}: {choices}")
    print(f"The invitation for {clean_name(name)} no longer works.")


def _inheritance(name: str) -> list[str]:
    library = Library.open(name)
    games = library.count_games()
    library.close()
    return [f"They get the {count(games, 'saved game')} kept under that name."] if games else []


def _check_it_is_meant(guest: guests.Guest) -> None:
    """Only at a terminal: a script has always been able to add a key by the exact name."""
    if not (os.isatty(0) and os.isatty(1)):
        return
    print(
        f"{guest.name} is a player already. Let this key open their games? [y/N]", file=sys.stderr
    )
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise SetupError("nothing was added: choose another name, or add --another-key")


def _add(name: str, file: str, address: Address, another_key: bool) -> None:
    from tui.ssh.keys import LARGEST_KEY_FILE, host_key, public_keys

    source = "standard input" if file == "-" else file
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            keys = public_keys(stream.read(LARGEST_KEY_FILE + 1))
    except (OSError, SetupError) as error:
        reason = str(error.strerror).lower() if isinstance(error, OSError) else error
        raise SetupError(f"cannot take a key from {source}: {reason}") from error
    known = guests.guest_called(name)
    if known and not another_key and not set(keys) <= set(known.keys):
        _check_it_is_meant(known)
    guest = guests.add_guest(name, keys)
    notes = [f"{guest.name} was a player already: this opens their games."] if known else None
    lines = [
        *(notes or _inheritance(name)),
        f"{guest.name} may now connect, with {count(len(guest.keys), 'key')}. Send them this:",
        "",
        f"  Come and play board games with me, {guest.name}. In a terminal, run:",
        f"    {address.ssh_command()}",
        "  The first time, check that ssh shows this fingerprint:",
        f"    {host_key().get_fingerprint()}",
        "  Then press t for the tables. For a screen reader, add -T after ssh.",
    ]
    warning = _reach(address)
    print(*lines, *[""] * bool(warning), *warning, sep="\n")
    if warning:
        print("Then add the key again, for an invitation with the right address.")


def _remove(name: str) -> None:
    from saves.hosting.lobby import Lobby

    guest = guests.remove_guest(name)
    invitations.withdraw(name)
    players.forget(guest.owner)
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
    invited = invitations.invitations()
    for invitation in invited:
        left = duration(int(invitation.ends_at - time.time()))
        what = "another key is invited" if invitation.is_for_another_key else "invited"
        print(f"{invitation.name} ({what}, for {left} more)")
    if not (known or invited):
        print(_NOBODY_YET)
