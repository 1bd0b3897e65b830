"""The clock that the daily deal goes by."""

from datetime import datetime

NOON = "2026-10-20T12:00Z"
"""A Tuesday, whose game is Burgundy."""


class Clock:
    def __init__(self):
        self.set(NOON)

    def set(self, moment):
        self._seconds = datetime.fromisoformat(moment).timestamp()

    def __call__(self):
        return self._seconds
