"""The screens that all games share."""

from tests.tui.driver import LARGE, match_until
from tests.tui.games.burgundy.test_snapshots import FOUR, mid_game, recorded
from tests.tui.shots import Shot, each_shot


def finished(players):
    return lambda: match_until("burgundy", players, lambda game: False)


SHOTS = {
    "about": Shot(None, "?"),
    "keys": Shot(None, "? tab"),
    "resumed": Shot(FOUR, news=True),
    "game-menu": Shot(FOUR, "escape"),
    "resign": Shot(FOUR, "escape 4"),
    "log": Shot(FOUR, "m"),
    "hand-over": Shot(recorded(3, mid_game, people=(0, 1))),
    "light": Shot(FOUR, "1", theme="light"),
    "colour-blind": Shot(FOUR, "1", theme="colour-blind"),
    "too-small": Shot(FOUR, size=(60, 15)),
    "score": Shot(finished(4), published=True),
    "score-solo": Shot(finished(1)),
    "score-large": Shot(finished(4), size=LARGE),
    "final-board": Shot(finished(4), "4"),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
