"""Bots think in another process, so that the screen stays quick."""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, TypeVar

T = TypeVar("T")

NICENESS = 10
"""Of a guest's background work, which must not slow the others' screens."""
_TRIES = 3


class BotProcess:
    """Runs one job at a time. The process starts with the first job, and anew if it dies."""

    def __init__(self, yields: bool = False) -> None:
        self._yields = yields
        self._process: Popen[bytes] | None = None
        self._busy = asyncio.Lock()

    async def run(self, job: Callable[..., T], /, *arguments: Any) -> T:
        """`job` is a module-level function that needs no Textual. Cancelling drops its answer."""
        request = pickle.dumps((job, arguments))
        async with self._busy:
            for _ in range(_TRIES):
                try:
                    answer: T | Exception = await asyncio.to_thread(_ask, self._start(), request)
                except (EOFError, OSError, pickle.UnpicklingError):
                    self.stop()
                except asyncio.CancelledError:
                    self.stop()
                    raise
                else:
                    if isinstance(answer, Exception):
                        raise answer
                    return answer
        # Where no process can run, a slow screen is better than a stuck game.
        return job(*arguments)

    def run_and_stop(self, job: Callable[..., T], /, *arguments: Any) -> T | None:
        """Waits for it, so call it from a thread. None if the process dies, or cannot start."""
        try:
            answer: T | Exception = _ask(self._start(), pickle.dumps((job, arguments)))
        except (EOFError, OSError, pickle.UnpicklingError):
            return None
        finally:
            self.stop()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            with suppress(OSError), process:
                pass

    def _start(self) -> Popen[bytes]:
        if self._process is None:
            # -P keeps a folder named `core` in the working directory from being imported.
            command = [sys.executable, "-P", "-m", "tui.session.worker"]
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            if self._yields and sys.platform != "win32":
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + NICENESS)
        return self._process


def _ask(process: Popen[bytes], request: bytes) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(request)
    process.stdin.flush()
    return pickle.load(process.stdout)
