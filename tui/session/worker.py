"""The process in which bots think. It reads jobs from its parent and ends when the parent does."""

import os
import pickle
import sys
import threading
from importlib import import_module
from queue import SimpleQueue
from typing import Any

from core.bots import make_bot
from core.engine.state import State


def bot_turn(state: State, level: str, seed: int) -> list[str]:
    return [str(move) for move in make_bot(level, seed).play_turn(state)]


def _read_jobs(jobs: SimpleQueue[Any]) -> None:
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def serve() -> None:
    if sys.platform == "win32":
        # There, loading numpy hangs while another thread is reading standard input.
        import_module("core.bots.network")
    # A thread reads, so that the end of the pipe is noticed in the middle of a job too.
    jobs: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(jobs,), daemon=True).start()
    components = None
    while True:
        job, arguments = jobs.get()
        for state in (argument for argument in arguments if isinstance(argument, State)):
            # The last job's components have their look-up tables built already.
            if components is None or components != state.components:
                components = state.components
            state.components = components
        try:
            answer = job(*arguments)
        except Exception as error:
            answer = error
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
