"""Running the real app without a terminal, and the positions to run it on."""

import asyncio
from contextlib import asynccontextmanager

from msgspec import structs
from textual import events
from textual.keys import _character_to_key, key_to_character

from core import new_game
from core.bots import make_bot
from core.engine.match import HUMAN, Match
from saves.library import Library
from tui.app import Fiefdom
from tui.session.seating import seats_for

SMALL, TMUX, LARGE = (80, 24), (80, 23), (120, 36)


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
    """Presses keys without Pilot's waits."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def press(self, *keys):
        for key in keys:
            character = key if len(key) == 1 else key_to_character(key)
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, character))
            await self.pilot.pause(0)

    async def bots(self):
        """Wait until no bot is to act."""
        while (session := getattr(self.app.screen, "session", None)) and session.waits_for_bot:
            assert not self.app.crash
            await asyncio.sleep(0.002)
        await self.pilot.pause(0)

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
    async with app.run_test(size=size) as pilot:
        yield Driver(app, pilot)


def play(app, story, size=SMALL):
    """Run `async def story(driver)` in the app, and return what it returns."""

    async def run():
        async with running(app, size) as driver:
            return await story(driver)

    return asyncio.run(run())
