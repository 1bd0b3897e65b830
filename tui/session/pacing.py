"""The pauses between the bots' moves, and the keys that are pressed meanwhile."""

import asyncio
import time
from contextlib import suppress

PAUSE = 0.3
MOST_PAUSING = 0.9
"""Seconds of pauses between two decisions of a person, at the brisk pace."""
IMPATIENCE = 0.35
"""After a key was pressed during the wait, the menu takes no choice for this long."""


class Pacer:
    """One stretch of waiting for the bots."""

    def __init__(self, pace: str, watching: bool) -> None:
        """`watching`: nobody plays at this table, so nobody is kept waiting."""
        self.pace = pace
        self._allowance = float("inf") if watching else MOST_PAUSING
        self._shown_at = time.monotonic()
        self._pressed = asyncio.Event()
        self._impatient = False

    def press(self) -> None:
        self._impatient = True
        self._pressed.set()

    async def pause(self) -> None:
        """Leave the last move on show for a moment. Time spent thinking counts towards it."""
        if self.pace == "step":
            await self._pressed.wait()
            self._pressed.clear()
        elif self.pace == "brisk" and not self._pressed.is_set():
            seconds = min(self._allowance, self._shown_at + PAUSE - time.monotonic())
            if seconds > 0:
                self._allowance -= seconds
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._pressed.wait(), seconds)
        self._shown_at = time.monotonic()

    def deaf_until(self) -> float:
        return time.monotonic() + IMPATIENCE * self._impatient
