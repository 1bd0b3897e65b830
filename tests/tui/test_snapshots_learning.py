"""Rules, coach, hints, replay, review and records. The untrained bot advises in all of them."""

import asyncio
from functools import cache, partial

from msgspec import structs

from core import new_game
from core.engine.match import Seat
from tests.tui.driver import LARGE, TMUX, library, match_at
from tests.tui.games.burgundy.test_snapshots import FOUR
from tests.tui.learning.aids import EASY, played, press, rules_of_thumb
from tests.tui.shots import Shot, each_shot


class Settled(Shot):
    """After each key it waits for the hint or the review."""

    async def arrange(self, driver):
        with rules_of_thumb():
            await Shot.arrange(self._replace(keys=""), driver)
            await press(driver, self.keys)


class Reviewing(Shot):
    """The review is held up half way through its first pass."""

    async def arrange(self, driver):
        held_up = asyncio.Event()

        async def think(job, *arguments):
            if driver.app.screen.review.progress >= 0.25:
                held_up.set()
                await asyncio.Event().wait()
            return job(*arguments)

        with rules_of_thumb():
            driver.app.bot_process.run = think
            await driver.press("6")
            await held_up.wait()


ENDED = partial(played, players=4, level="easy")


@cache
def careless():
    """The person plays sensibly, but now and then takes the last move on the list."""
    match = match_at(new_game("burgundy", 3, 2), [0])
    while not match.finished:
        slips = match.to_act == 0 and match.move_count % 7 == 0
        match.play([match.state.legal_moves()[-1] if slips else EASY.choose(match.state)])
    return match


def with_records():
    own = library()
    for seed in range(1, 6):
        own.add(structs.replace(played(players=1, level="easy", seed=seed), hints=seed % 2))
    for seed in range(1, 4):
        match = played(level="easy", seed=seed)
        own.add(structs.replace(match, seats=(Seat("You"), Seat("Odo", "hard")), take_backs=1))
    own.add(structs.replace(match, seats=(Seat("Ann"), Seat("Bea"))))
    return played("troyes", 1)


SHOTS = {
    "learn": Settled(None, "g"),
    "rules": Settled(FOUR, "? ?"),
    "rules-search": Settled(FOUR, "? slash j o k e r", published=True),
    "rules-ascii": Settled(None, "g 7 slash w o h n", ascii_only=True),
    "help-learn": Settled(FOUR, "? shift+tab shift+tab"),
    "coach": Settled(None, "g 3 n", published=True),
    "coach-ascii": Settled(None, "g 3 n enter", ascii_only=True),
    "coach-large": Settled(None, "g 3 n enter enter", LARGE),
    "coach-news": Settled(None, f"g 2 {'enter ' * 12}", TMUX),
    "coach-tips": Settled(None, "g 3 n n n n n n n n"),
    "hint-asks": Settled(FOUR, "i"),
    "hint": Settled(FOUR, "i 1", published=True),
    "hint-tmux": Settled(FOUR, "i 1", TMUX),
    "hint-next-ascii": Settled(FOUR, "i 1 i", ascii_only=True),
    "replay": Settled(ENDED, "3 down down right right right", published=True),
    "replay-play-on": Settled(ENDED, "3 down enter", TMUX),
    "replay-ascii": Settled(ENDED, "3 down down right v", ascii_only=True),
    "replay-large": Settled(ENDED, "3 down down right", LARGE),
    "review": Settled(careless, "6", published=True),
    "review-running": Reviewing(ENDED),
    "review-ascii": Settled(played, "6 down", TMUX, ascii_only=True),
    "review-large": Settled(careless, "6 down", LARGE),
    "records": Settled(with_records, "q 8 down"),
    "records-ascii": Settled(with_records, "q 8", ascii_only=True),
    "records-empty": Settled(None, "8"),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
