"""Running the real app without a terminal, and the positions to run it on."""

import asyncio
import time
from contextlib import asynccontextmanager

from msgspec import structs
from rich.cells import cell_len

from core import new_game
from core.bots import make_bot
from core.engine.match import HUMAN, Match
from saves.library import Library
from tests.tui import shortcuts
from tests.tui.keys import MOTION, WHEEL_DOWN, WHEEL_UP, bytes_of, click_at, mouse_report
from tui.app import Fiefdom
from tui.session.seating import seats_for
from tui.terminal.guard import Guard

SMALL, TMUX, LARGE = (80, 24), (80, 23), (120, 36)
PATIENCE = 60


def library(**settings):
    found = Library.open()
    found.settings = structs.replace(found.settings, **{"pace": "instant", **settings})
    return found


def match_at(state, people=None):
    """A match that starts from `state`. By default the seat to act is the only person."""
    people = people or [state.to_act or 0]
    kinds = [HUMAN if seat in people else "random" for seat in range(state.seat_count)]
    return Match.begin(state, seats_for(kinds), seed=0)


def match_until(game, players, reached, seed=1, options=(), people=(0,), level="easy"):
    """Bots play every seat until `reached(state)` at a person's decision, or until the end.

    A snapshot made this way changes with the bot, so prefer the levels that are not trained.
    """
    match = match_at(new_game(game, players=players, seed=seed, options=options), people)
    bot = make_bot(level, seed)
    while not (match.finished or (match.to_act in people and reached(match.state))):
        match.play([bot.choose(match.state)])
    return match


def app_for(match=None, ascii_only=False, colour_system="truecolor", **settings):
    """The app on that match's table, or else on Home."""
    own = library(**settings)
    return Fiefdom(own, match and own.add(match), ascii_only, colour_system)


class Driver:
    """A user at the keyboard. Its bytes go through the guard and Textual's parser."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self._now = 0.0
        self._guard = Guard(lambda: app.is_typing, lambda: self._now)

    async def send(self, *packets):
        """Each packet arrives at once, and is answered before the next."""
        for packet in packets:
            messages = self._guard.feed(packet.encode() if isinstance(packet, str) else packet)
            self._now += 2
            for message in [*messages, *self._guard.feed(b"")]:
                self.app.post_message(message.set_sender(self.app))
            await self._until(lambda: not self.app.message_queue_size)
            await self._until(lambda: not self.app.input_queue.is_busy)
        await self.rest()

    async def press(self, *keys):
        """Each is a character, or Textual's name for a key."""
        await self.send(*map(bytes_of, keys))

    async def type(self, text):
        await self.send(*text)

    async def type_ahead(self, *keys):
        """All in one packet, as over a slow link."""
        await self.send("".join(map(bytes_of, keys)))

    async def paste(self, text):
        await self.send(f"\x1b[200~{text}\x1b[201~")

    async def hover(self, where):
        """`where` is some text on the screen, or a column and a row from 0."""
        await self.send(mouse_report(MOTION, self.find(where)))

    async def click(self, where, times=1):
        place = self.find(where)
        await self.send(mouse_report(MOTION, place), *[click_at(place)] * times)

    async def wheel(self, where, down=True):
        await self.send(mouse_report(WHEEL_DOWN if down else WHEEL_UP, self.find(where)))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self._until(lambda: self.app.screen.outer_size == (width, height))
        await self.rest()

    def find(self, where):
        if not isinstance(where, str):
            return where
        for y, line in enumerate(self.text.splitlines()):
            if where in line:
                return cell_len(line[: line.index(where)]), y
        raise AssertionError(f"{where!r} is not on the screen:\n{self.text}")

    async def rest(self):
        """Wait until every message is answered and the screen is laid out."""
        resting = asyncio.create_task(self.app.input_queue.come_to_rest())
        await self._until(resting.done)
        await resting
        shortcuts.paint(self.app)

    async def bots(self):
        """Wait until no bot is to act."""
        while (session := getattr(self.app.screen, "session", None)) and session.waits_for_bot:
            assert not self.app.crash
            await asyncio.sleep(0.002)
        await self.rest()

    async def _until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while self.app.is_running and not holds():
            assert time.monotonic() < deadline, self.text
            # The next frame is drawn now, not when it is due.
            if self.app.screen_stack and self.app.screen._callbacks:
                self.app.screen._on_timer_update()
            await asyncio.sleep(0)
        if self.app.crash:
            raise self.app.crash

    @property
    def text(self):
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips)

    @property
    def match(self):
        return self.app.screen.session.match

    @property
    def navigator(self):
        return self.app.screen.table.navigator


@asynccontextmanager
async def running(app, size=SMALL):
    async with app.run_test(size=size, notifications=True) as pilot:
        driver = Driver(app, pilot)
        await driver.rest()
        yield driver


def play(app, story, size=SMALL):
    """Run `async def story(driver)` in the app, and return what it returns."""

    async def run():
        async with running(app, size) as driver:
            return await story(driver)

    return asyncio.run(run())
