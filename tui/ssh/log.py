"""The host's log, on standard output."""

import time
from contextlib import suppress


def log(line: str) -> None:
    with suppress(OSError):
        print(time.strftime("%Y-%m-%d %H:%M:%S"), line, flush=True)
