"""The real program in a real pseudo-terminal."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte
import pytest

from saves.library import Library

PATIENCE = 60
FIEFDOM = (sys.executable, "-m", "tui.cli")
UP, DOWN, ENTER, CTRL_C = "\x1b[A", "\x1b[B", "\r", "\x03"
SOLO = ("play", "burgundy", "--seed", "1")

needs_linux = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux's /proc")

_OWN_TERMINAL = ("TERM", "COLOR", "NO_COLOR", "LANG", "LC_", "PYTHONUTF8", "PYTHONIOENCODING")


class Terminal:
    def __init__(
        self, *arguments, size=(80, 24), command=FIEFDOM, ignore_hangup=False, **variables
    ):
        self.master, self._slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes_at_start = self.modes()
        environment = {k: v for k, v in os.environ.items() if not k.startswith(_OWN_TERMINAL)}
        environment |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", **variables}

        def take_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            signal.signal(signal.SIGHUP, signal.SIG_IGN if ignore_hangup else signal.SIG_DFL)

        self.process = subprocess.Popen(
            [*command, *arguments],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=environment,
            start_new_session=True,
            preexec_fn=take_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def lines(self):
        """pyte takes milliseconds to read them out, and a waiting test asks again and again."""
        if self.screen.dirty:
            self._lines = self.screen.display
            self.screen.dirty.clear()
        return self._lines

    @property
    def reports_the_mouse(self):
        return self.output.rfind(b"\x1b[?1003h") > self.output.rfind(b"\x1b[?1003l")

    def modes(self):
        return termios.tcgetattr(self._slave)

    def send(self, keys):
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def receive(self, seconds):
        """What arrives next, if anything does in that time, without drawing it."""
        return (
            os.read(self.master, 65536) if select.select([self.master], [], [], seconds)[0] else b""
        )

    def read(self, seconds=0.02):
        return self.draw(self.receive(seconds))

    def draw(self, data):
        self.output += data
        self._stream.feed(data)
        return data

    def garble(self, junk):
        """As another program does, when it writes to this terminal."""
        os.write(self._slave, junk)

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while self.read() or not holds():
            assert time.monotonic() < deadline, self.text

    def idle(self, seconds):
        """A silence between two inputs. Returns what the program sent meanwhile."""
        start, until = len(self.output), time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() > until)
        return self.output[start:]

    def wait_for(self, *texts):
        self.wait_until(lambda: all(text in self.text for text in texts))

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read():
            pass
        return self.process.returncode

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self._slave)
            self.master = None

    def children(self):
        tasks = Path(f"/proc/{self.process.pid}/task")
        return [int(pid) for file in tasks.glob("*/children") for pid in file.read_text().split()]


def moves_saved():
    library = Library.open()
    moves = library.games()[0].moves
    library.close()
    return moves


def is_restored(terminal):
    left = terminal.output.rpartition(b"\x1b[?1049h")[2]
    same_modes = terminal.modes() == terminal.modes_at_start
    if terminal.reports_the_mouse:
        return False
    return same_modes and b"\x1b[?1049l" in left and b"\x1b[?25h" in left


def state_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
    except OSError:
        return "Z"


def is_running(pid):
    return state_of(pid) != "Z"
