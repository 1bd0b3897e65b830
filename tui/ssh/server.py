"""The SSH server. It lets known keys in, gives each session a Fiefdom, and offers nothing else.

asyncssh refuses passwords, SFTP and forwarded ports and sockets unless it is asked to serve them.
"""

import asyncio
import os
import signal
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from core.engine.words import SetupError
from saves.hosting.guests import Guest, guests, holder_of
from saves.hosting.presence import MOST_PER_PLAYER
from tui.ssh import keys
from tui.ssh.relay import Session, relay
from tui.ssh.visit import NO_COMMANDS, TOO_MANY

MOST_CONNECTIONS = 64
MOST_BEFORE_LOG_IN = 32
MOST_BEFORE_LOG_IN_PER_ADDRESS = 8
SECONDS_TO_LOG_IN = 30
KEEPALIVE_SECONDS = 30

_SECONDS_TO_HEAR_WHY = 5
"""A client shows the reason for a refusal only if the connection lasts until it listens."""
_MOST_HEARING_WHY = 32
_REFUSED = 2

_FULL = f"This host is full, with {MOST_CONNECTIONS} connections. Try again later."
_BUSY = "Too many connections are waiting to log in. Try again in a minute."


class Host:
    def __init__(self) -> None:
        self.callers: set[Caller] = set()
        self._sessions: dict[asyncio.Task[object], str] = {}
        """Each with its player."""

    async def serve(self, address: str, port: int, listening: Callable[[int], None]) -> None:
        """Run until SIGINT or SIGTERM. `listening` is told the port."""
        stop = asyncio.Event()
        for ending in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(ending, stop.set)
        listener = await self._listen(address, port)
        listening(listener.get_port())
        while not stop.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)
            self._show_out_the_removed()
        listener.close()
        for caller in list(self.callers):
            caller.dismiss("The host has stopped. Your games are saved.")
        # A client whose session has ended hangs up by itself, having shown the reason.
        deadline = time.monotonic() + _SECONDS_TO_HEAR_WHY
        while any(caller.is_in for caller in self.callers) and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        for caller in list(self.callers):
            caller.disconnect()
        await asyncio.gather(*self._sessions, return_exceptions=True)

    async def _listen(self, address: str, port: int) -> asyncssh.SSHAcceptor:
        try:
            return await asyncssh.listen(
                address,
                port,
                config=None,
                server_factory=lambda: Caller(self),
                server_host_keys=[keys.host_key()],
                server_version="Fiefdom",
                process_factory=self._open_session,
                encoding=None,
                line_editor=False,
                gss_host=None,
                agent_forwarding=False,
                x11_forwarding=False,
                login_timeout=SECONDS_TO_LOG_IN,
                keepalive_interval=KEEPALIVE_SECONDS,
                keepalive_count_max=3,
            )
        except (OSError, UnicodeError) as error:
            number = None if isinstance(error, socket.gaierror) else getattr(error, "errno", None)
            reason = os.strerror(number).lower() if number else "this machine has no such address"
            raise SetupError(
                f"cannot listen on {address} port {port}: {reason}; choose another --bind or --port"
            ) from error

    async def _open_session(self, session: Session) -> None:
        caller: Caller = session.get_extra_info("caller")
        guest, task = caller.guest, asyncio.current_task()
        assert guest is not None and task is not None
        wants_more = session.command is not None or session.subsystem is not None
        # One connection can carry several sessions, so they have the same limits.
        words = caller.refusal or NO_COMMANDS * wants_more
        words = words or _past_a_limit(list(self._sessions.values()), guest.owner)
        status = _REFUSED
        if not words:
            self._sessions[task] = guest.owner
            try:
                status = await relay(session, guest.name, caller.time_to_go)
                words = caller.refusal and f"\r\n{caller.refusal}"
            except OSError as error:
                log(f"No process could be started for {guest.name}: {error}")
                words = "The host is short of resources. Try again later."
            finally:
                del self._sessions[task]
        if words:
            with suppress(OSError):
                session.stderr.write(f"{words}\r\n".encode())
        session.exit(status)

    def _show_out_the_removed(self) -> None:
        known = {(guest.owner, key) for guest in guests() for key in guest.keys}
        for caller in list(self.callers):
            if caller.guest and (caller.guest.owner, caller.key) not in known:
                caller.dismiss("The host has removed your key.")


class Caller(asyncssh.SSHServer):
    """One connection."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.guest: Guest | None = None
        self.key = ""
        self.is_in = False
        self.refusal = ""
        self.time_to_go = asyncio.Event()

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        conn.set_extra_info(caller=self)
        self.address = str((conn.get_extra_info("peername") or "?")[0])
        waiting = Counter(c.address for c in self._host.callers if not (c.is_in or c.refusal))
        self._host.callers.add(self)
        if (
            waiting.total() >= MOST_BEFORE_LOG_IN
            or waiting[self.address] >= MOST_BEFORE_LOG_IN_PER_ADDRESS
        ):
            self.dismiss(_BUSY)

    def connection_lost(self, exc: Exception | None) -> None:
        self._host.callers.discard(self)
        if self.is_in and self.guest:
            log(f"{self.guest.name} left")

    def begin_auth(self, username: str) -> bool:
        if self.refusal:
            self.disconnect()
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """A key may be offered without proof, so a connection gets to claim one player only."""
        text = keys.as_text(key)
        guest = holder_of(text)
        if guest is None or self.refusal or (self.guest and self.guest.owner != guest.owner):
            return False
        self.guest, self.key = guest, text
        return True

    def auth_completed(self) -> None:
        assert self.guest is not None
        others = [c.guest.owner for c in self._host.callers if c.is_in and c.guest]
        if refusal := _past_a_limit(others, self.guest.owner):
            log(f"{self.guest.name} was refused: {refusal}")
            self.dismiss(refusal)
        else:
            self.is_in = True
            log(f"{self.guest.name} connected from {self.address}")

    def dismiss(self, reason: str) -> None:
        """Its sessions end, it gets no new ones, and it is soon disconnected."""
        if not self.refusal:
            others = sum(bool(c.refusal) and not c.is_in for c in self._host.callers)
            seconds = _SECONDS_TO_HEAR_WHY if self.is_in or others < _MOST_HEARING_WHY else 0
            self.refusal = reason
            self.time_to_go.set()
            asyncio.get_running_loop().call_later(seconds, self.disconnect)

    def disconnect(self) -> None:
        if not self._connection.is_closed():
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, self.refusal)


def _past_a_limit(others: list[str], owner: str) -> str:
    if others.count(owner) >= MOST_PER_PLAYER:
        return TOO_MANY
    return _FULL if len(others) >= MOST_CONNECTIONS else ""


def log(line: str) -> None:
    with suppress(OSError):
        print(time.strftime("%Y-%m-%d %H:%M:%S"), line, flush=True)
