"""Holds each key back until the app has answered the last one.

Textual hands a key to the focused widget at once, and every widget answers in its own time. So
keys typed ahead would overtake each other, or land on a screen that is about to close.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode

_LONGEST_WAIT = 2.0
"""Seconds. A screen that never comes to rest must not keep the keyboard."""
_MOST_ROUNDS = 20
_QUICK_TURNS, _SLOW_TURN_SECONDS = 20, 0.001


class InputQueue:
    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[events.Event], Awaitable[None]],
        awaits_layout: Callable[[], bool],
    ) -> None:
        self._app = app
        self._deliver = deliver
        self._awaits_layout = awaits_layout
        self._waiting: deque[events.Event] = deque()
        self._delivery: asyncio.Task[None] | None = None
        self._known_screen: object = None
        """The screen that was open when the app last came to rest."""

    @staticmethod
    def takes(event: events.Event) -> bool:
        """Whether it is fresh from the terminal, and not on its way back up from a widget."""
        return isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded

    @property
    def is_busy(self) -> bool:
        return self._delivery is not None and not self._delivery.done()

    def put(self, event: events.Event) -> None:
        self._waiting.append(event)
        if not self.is_busy:
            self._delivery = asyncio.create_task(self._deliver_all())

    async def _deliver_all(self) -> None:
        while self._waiting and self._app.is_running:
            if not self._is_on_known_screen() or self._awaits_layout():
                await self.come_to_rest()
            event = self._waiting.popleft()
            self._app.call_later(self._deliver, event)
            await self._catch_up([self._app])
            if isinstance(event, events.Key) and not event.is_forwarded:
                # A priority binding has answered it. Only what that set going is left.
                await self._follow_messages()
            elif isinstance(event, events.Key | events.Paste | events.MouseUp):
                await self.come_to_rest()

    async def _follow_messages(self) -> None:
        """The quick way to rest: it troubles no idle widget, and waits for no frame."""
        for _ in range(_MOST_ROUNDS):
            if not (busy := self._busy_nodes()):
                return
            await self._catch_up(busy)

    async def come_to_rest(self) -> None:
        """Wait until every message is answered, and the screen is laid out."""
        deadline = time.monotonic() + _LONGEST_WAIT
        for _ in range(_MOST_ROUNDS):
            self._known_screen = self._app.screen_stack[-1:]
            nodes = self._nodes()
            await self._catch_up(nodes)
            await self._catch_up([self._app], after_refresh=True)
            is_at_rest = nodes == self._nodes() and not self._busy_nodes()
            if is_at_rest or time.monotonic() > deadline:
                return

    def _is_on_known_screen(self) -> bool:
        return self._known_screen == self._app.screen_stack[-1:]

    def _nodes(self) -> list[DOMNode]:
        screens = self._app.screen_stack[-1:]
        return [self._app, *(node for top in screens for node in top.walk_children(with_self=True))]

    def _busy_nodes(self) -> list[DOMNode]:
        return [node for node in self._nodes() if node.message_queue_size]

    async def _catch_up(self, nodes: list[DOMNode], after_refresh: bool = False) -> None:
        """Wait until these have answered the messages that they hold now, or are gone."""
        behind = set(nodes)

        def arrive(node: DOMNode) -> None:
            behind.discard(node)

        for node in nodes:
            call = node.call_after_refresh if after_refresh else node.call_later
            if not call(arrive, node):
                arrive(node)
        screens, deadline = self._app.screen_stack, time.monotonic() + _LONGEST_WAIT
        turns = 0
        while any(node.is_attached for node in behind) and time.monotonic() < deadline:
            if not self._app.is_running or (after_refresh and screens != self._app.screen_stack):
                return
            turns += 1
            await asyncio.sleep(0 if turns < _QUICK_TURNS else _SLOW_TURN_SECONDS)
