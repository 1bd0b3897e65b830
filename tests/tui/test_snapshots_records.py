"""Records, after a season of games."""

from unittest.mock import patch

from msgspec import structs

from core.bots.ladder import bot_ratings
from core.bots.levels import LEVELS
from core.engine.match import Seat
from tests.tui.aids import played
from tests.tui.driver import TMUX, library
from tests.tui.shots import Shot, each_shot
from tui.session.point_sources import Means

MEDIUM, HUGE = (120, 30), (200, 50)
LADDER = dict(zip(LEVELS, (400, 1000, 1250, 1500, 1650, 1800), strict=True))
HARD = {"Triplets": 18.6, "First triplets": 2.9, "VP cards": 1.2, "Goods sold": 5.5}
HARD |= {"Animals": 2.4, "Start player": 0.5}
"""These two are fixed, since the shipped figures change with the bots."""


def season():
    own, duels = library(), [played(level="easy", seed=seed) for seed in range(1, 5)]
    for seed in range(1, 3):
        own.add(structs.replace(played(players=1, level="easy", seed=seed), hints=seed - 1))
    for duel, names in zip(duels, ("P1 Bea", "Bea P1", "Bea P1", "P1 Cyril"), strict=True):
        own.add(structs.replace(duel, seats=tuple(map(Seat, names.split()))))
    for number in range(14):
        duel = duels[number % 4]
        person = duel.state.winners()[0] ^ (number in (2, 5, 9, 10))
        seats = [Seat("Odo", "casual" if number < 6 else "normal")] * 2
        seats[person] = Seat("You")
        own.add(structs.replace(duel, seats=tuple(seats), take_backs=int(number == 11)))


def practice():
    library().add(structs.replace(played(), practice=True, guided=True))


class Browsing(Shot):
    async def arrange(self, driver):
        with (
            patch("tui.session.point_sources.hard_points", return_value=Means(8, HARD)),
            patch("core.bots.ladder.ratings_from", return_value=LADDER),
        ):
            bot_ratings.cache_clear()
            await Shot.arrange(self, driver)
        bot_ratings.cache_clear()


SHOTS = {
    "records": Browsing(season, "8 down"),
    "records-bests": Browsing(season, "8 tab", TMUX),
    "records-points": Browsing(season, "8 tab tab"),
    "records-friends-ascii": Browsing(season, "8 shift+tab down", ascii_only=True),
    "records-medium": Browsing(season, "8", MEDIUM, published=True),
    "records-bests-huge": Browsing(season, "8 tab", HUGE),
    "records-unrated": Browsing(season, "8 right"),
    "records-practice": Browsing(practice, "8"),
}


@each_shot(SHOTS)
def test_snapshot(shot, snap_compare):
    assert shot.matches(snap_compare)
