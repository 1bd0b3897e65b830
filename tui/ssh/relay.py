"""One guest's own process, and the bytes that pass between it and their SSH session."""

import asyncio
import fcntl
import os
import re
import signal
import socket
import struct
import sys
import termios
from collections.abc import Coroutine, Mapping
from contextlib import suppress

import asyncssh

from tui.terminal.abilities import capped

Session = asyncssh.SSHServerProcess[bytes]

_FROM_THE_HOST = re.compile(
    r"PATH|HOME|USER|TZ|TMPDIR|XDG_\w+_HOME|FIEFDOM_HOME|PYTHONPATH|PYTHONHOME|LD_LIBRARY_PATH"
)
_FROM_THE_GUEST = (
    "TERM",
    "COLORTERM",
    "COLORFGBG",
    "NO_COLOR",
    "LC_TERMINAL",
    "LC_ALL",
    "LC_CTYPE",
    "LANG",
)
_EDITING_KEYS = {
    asyncssh.PTY_VERASE: termios.VERASE,
    asyncssh.PTY_WERASE: termios.VWERASE,
    asyncssh.PTY_VKILL: termios.VKILL,
    asyncssh.PTY_VINTR: termios.VINTR,
    asyncssh.PTY_VEOF: termios.VEOF,
}
_NO_KEY = 255
_HARMLESS = re.compile(r"[\w.;@+-]{1,64}", re.ASCII)
_CHUNK = 16 * 1024
_SECONDS_TO_END = 2
_TERMINAL_AS_IT_WAS = (
    b"\x1b[?1049l\x1b[?25h\x1b[?7h\x1b[?1004l\x1b[?2004l\x1b[0m"
    b"\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l"
)
"""Undoes the modes that the app sets, for when it was killed."""


def environment(sent: Mapping[str, str]) -> dict[str, str]:
    """The host's folders and the guest's terminal, and nothing else of either."""
    own = {name: value for name, value in os.environ.items() if _FROM_THE_HOST.fullmatch(name)}
    theirs = {
        name: sent[name] for name in _FROM_THE_GUEST if _HARMLESS.fullmatch(sent.get(name, ""))
    }
    return own | theirs | {"PYTHONIOENCODING": "utf-8"}


async def relay(session: Session, name: str, time_to_go: asyncio.Event) -> int:
    """Run Fiefdom for the guest until either end is done. Returns its exit status."""
    sent = {**session.env, "TERM": session.term_type or ""}
    asked = {} if session.command is None else {"SSH_ORIGINAL_COMMAND": session.command}
    has_terminal = session.term_type is not None
    near, far = os.openpty() if has_terminal else (end.detach() for end in socket.socketpair())
    try:
        os.set_blocking(near, False)
        if has_terminal:
            _resize(near, *session.term_size[:2])
            _set_editing_keys(far, session.term_modes)
        try:
            # -P keeps a folder named `core` in the working directory from being imported.
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "tui.ssh.visit", name),
                stdin=far,
                stdout=far,
                stderr=far,
                env=environment(sent) | asked,
                start_new_session=True,
            )
        finally:
            os.close(far)
        try:
            await _first_of(
                _pass_output(session, near),
                _pass_input(session, near, has_terminal),
                session.channel.wait_closed(),
                _ask_to_end(child, time_to_go),
            )
        finally:
            await _end(child, hang_up=session.is_closing())
    finally:
        os.close(near)
    if (status := child.returncode or 0) >= 0:
        return status
    if has_terminal:
        with suppress(OSError):
            session.stdout.write(_TERMINAL_AS_IT_WAS)
    return 128 - status


async def _first_of(*jobs: Coroutine[None, None, None]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _ask_to_end(child: asyncio.subprocess.Process, time_to_go: asyncio.Event) -> None:
    """Gently, so that the app can put the guest's terminal back."""
    await time_to_go.wait()
    _signal(child, signal.SIGTERM)
    await asyncio.sleep(_SECONDS_TO_END)


async def _pass_input(session: Session, near: int, has_terminal: bool) -> None:
    """It never ends by itself, since output may still be to come."""
    with suppress(OSError, asyncssh.Error):
        while data := await _typed(session, near, has_terminal):
            while data:
                await _until_ready(near, writing=True)
                with suppress(BlockingIOError):
                    data = data[os.write(near, data) :]
        if not has_terminal:
            with socket.socket(fileno=os.dup(near)) as end:
                end.shutdown(socket.SHUT_WR)
    await asyncio.Future()


async def _typed(session: Session, near: int, has_terminal: bool) -> bytes:
    while True:
        try:
            return await session.stdin.read(_CHUNK)
        except asyncssh.TerminalSizeChanged as change:
            if has_terminal:
                _resize(near, change.width, change.height)
        except (asyncssh.BreakReceived, asyncssh.SignalReceived):
            pass


async def _pass_output(session: Session, near: int) -> None:
    """It waits for the guest to read, so a slow link holds up only its own process.

    A terminal whose process has ended gives an error in place of an end of file.
    """
    while True:
        await _until_ready(near, writing=False)
        with suppress(BlockingIOError):
            if not (data := os.read(near, _CHUNK)):
                return
            session.stdout.write(data)
            await session.stdout.drain()


async def _until_ready(descriptor: int, writing: bool) -> None:
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    (loop.add_writer if writing else loop.add_reader)(descriptor, ready.set)
    try:
        await ready.wait()
    finally:
        (loop.remove_writer if writing else loop.remove_reader)(descriptor)


async def _end(child: asyncio.subprocess.Process, hang_up: bool) -> None:
    """Every step is saved already, so nothing is lost by force."""
    try:
        if hang_up:
            _signal(child, signal.SIGHUP)
        with suppress(TimeoutError):
            await asyncio.wait_for(child.wait(), _SECONDS_TO_END)
    finally:
        _signal(child, signal.SIGKILL)
    await child.wait()


def _signal(child: asyncio.subprocess.Process, number: int) -> None:
    if child.returncode is None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, number)


def _set_editing_keys(terminal: int, modes: Mapping[int, int]) -> None:
    settings = termios.tcgetattr(terminal)
    for mode, place in _EDITING_KEYS.items():
        if modes.get(mode, _NO_KEY) < _NO_KEY:
            settings[-1][place] = modes[mode]
    termios.tcsetattr(terminal, termios.TCSANOW, settings)


def _resize(terminal: int, width: int, height: int) -> None:
    width, height = capped(width or 80, height or 24)
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
