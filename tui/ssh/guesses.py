"""The limit on wrong invitation codes."""

import time

MOST_GUESSES = 10
"""From one address, within `SECONDS_REMEMBERED`."""
MOST_GUESSES_IN_ALL = 1000
SECONDS_REMEMBERED = 10 * 60


class Guesses:
    def __init__(self) -> None:
        self._wrong: list[tuple[float, str]] = []

    def are_used_up(self, address: str) -> bool:
        since = time.monotonic() - SECONDS_REMEMBERED
        self._wrong = [(when, source) for when, source in self._wrong if when > since]
        own = sum(source == address for _, source in self._wrong)
        return own >= MOST_GUESSES or len(self._wrong) >= MOST_GUESSES_IN_ALL

    def count(self, address: str) -> tuple[float, str]:
        self._wrong.append((time.monotonic(), address))
        return self._wrong[-1]

    def forgive(self, guess: tuple[float, str]) -> None:
        """A player may go on using the line that invited them."""
        if guess in self._wrong:
            self._wrong.remove(guess)
