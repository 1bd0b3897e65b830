"""The SSH server. It lets known and invited keys in, and gives each session only a Fiefdom.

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

from core.engine.words import SetupError, count
from saves.errors import SaveError
from saves.hosting import invitations
from saves.hosting.guests import Guest, guests, holder_of
from saves.hosting.presence import MOST_PER_PLAYER
from tui.ssh import keys
from tui.ssh.guesses import Guesses
from tui.ssh.log import log
from tui.ssh.relay import Session, relay
from tui.ssh.reminders import Reminders
from tui.ssh.visit import COMMANDS, NO_COMMANDS, TOO_MANY

MOST_CONNECTIONS = 64
MOST_BEFORE_LOG_IN = 32
MOST_BEFORE_LOG_IN_PER_ADDRESS = 8
MOST_KEYS_OFFERED = 100
SECONDS_TO_LOG_IN = 30
KEEPALIVE_SECONDS = 30

_SECONDS_TO_HEAR_WHY = 5
"""A client shows the reason for a refusal only if the connection lasts until it listens."""
_MOST_HEARING_WHY = 32
_REFUSED = 2

_FULL = f"This host is full, with {MOST_CONNECTIONS} connections. Try again later."
_BUSY = "Too many connections are waiting to log in. Try again in a minute."
_INVITED = (
    "You are invited to Fiefdom as {name}.\n"
    "If ssh now says Permission denied, you have no key yet. To make one, run\n"
    "  ssh-keygen -t ed25519\n"
    "and press Enter at each question. Then connect in the same way again."
)
_NOT_OPEN = "That invitation is used, withdrawn, too old or mistyped. If need be, ask for another."
_GUESSED_TOO_OFTEN = "Too many wrong invitations have been tried. Try again in ten minutes."


class Host:
    def __init__(self, on_turn: str | None = None) -> None:
        self._on_turn = on_turn
        self.guesses = Guesses()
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
        reminding = asyncio.create_task(Reminders(self._on_turn).run())
        while not stop.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)
            self._show_out_the_removed()
        listener.close()
        reminding.cancel()
        for caller in list(self.callers):
            caller.dismiss("The host has stopped. Your games are saved.")
        # A client whose session has ended hangs up by itself, having shown the reason.
        deadline = time.monotonic() + _SECONDS_TO_HEAR_WHY
        while any(caller.is_in for caller in self.callers) and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        for caller in list(self.callers):
            caller.disconnect()
        await asyncio.gather(reminding, *self._sessions, return_exceptions=True)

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
                max_auth_tries=MOST_KEYS_OFFERED,
                max_startups=None,  # `Caller` has a limit that says why it refuses.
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
        assert task is not None
        wants_more = session.command not in (None, *COMMANDS) or session.subsystem is not None
        # One connection can carry several sessions, so they have the same limits.
        words = caller.refusal or (NO_COMMANDS if wants_more else "")
        if guest and not words:
            words = _past_a_limit(list(self._sessions.values()), guest.owner)
        status = _REFUSED
        if guest and not words:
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
        self._code = ""
        """That of an open invitation, if the user name is one."""
        self._guess: tuple[float, str] | None = None
        self._about_code = ""
        self._keys_refused = 0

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
        elif self._keys_refused and not self.refusal:
            why = "a wrong invitation and " if self._guess else ""
            log(f"{self.address} was refused, with {why}{count(self._keys_refused, 'unknown key')}")

    def begin_auth(self, username: str) -> bool:
        self._code = ""
        if self.refusal:
            self.disconnect()
        elif invitations.looks_like_a_code(username):
            self._look_up(username)
        return True

    def _look_up(self, code: str) -> None:
        guesses = self._host.guesses
        if guesses.are_used_up(self.address):
            self._about_code = _GUESSED_TOO_OFTEN
        elif invitation := invitations.invitation_for(code):
            self._code = code
            self._connection.send_auth_banner(_INVITED.format(name=invitation.name) + "\n")
        else:
            self._guess, self._about_code = guesses.count(self.address), _NOT_OPEN

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """A key may be offered without proof, so a connection gets to claim one player only."""
        text = keys.as_text(key)
        guest = holder_of(text)
        is_same_player = guest and self.guest and guest.owner == self.guest.owner
        may_claim = self.key in ("", text) or is_same_player
        if (guest or self._code) and may_claim and not self.refusal:
            self.guest, self.key = guest, text
            return True
        self._keys_refused += 1
        # Only now, since a player may go on using the line that invited them.
        if self._about_code:
            self._connection.send_auth_banner(f"{self._about_code}\n")
            self._about_code = ""
        return False

    def auth_completed(self) -> None:
        """The key is proved, so an invitation is spent only now."""
        if self.guest is None:
            self._accept_invitation()
        if self.guest is None:
            return
        if self._guess:
            self._host.guesses.forgive(self._guess)
        others = [c.guest.owner for c in self._host.callers if c.is_in and c.guest]
        if refusal := _past_a_limit(others, self.guest.owner):
            log(f"{self.guest.name} was refused: {refusal}")
            self.dismiss(refusal)
        else:
            self.is_in = True
            log(f"{self.guest.name} connected from {self.address}")

    def _accept_invitation(self) -> None:
        try:
            self.guest = invitations.accept(self._code, self.key)
        except SaveError as error:
            log(str(error))
        if self.guest:
            log(f"{self.guest.name} accepted the invitation, with {keys.describe(self.key)}")
        else:
            log(f"{self.address} was refused, with an invitation that is no longer open")
            self.dismiss(_NOT_OPEN)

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
