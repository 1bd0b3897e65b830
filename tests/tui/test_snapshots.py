"""What the tables of all games share."""

from tests.tui.driver import match_until
from tests.tui.games.burgundy.test_snapshots import FOUR, mid_game, recorded
from tests.tui.shots import Shot, each_shot


def finished(players):
    return lambda: match_until("burgundy", players, lambda game: False, level="random")


SHOTS = {
    "resumed": Shot(FOUR, news=True),
    "game-menu": Shot(FOUR, "escape"),
    "resign": Shot(FOUR, "escape 4"),
    "hand-over": Shot(recorded(3, mid_game, people=(0, 1))),
    "light": Shot(FOUR, "1", theme="light"),
    "colour-blind": Shot(FOUR, "1", theme="colour-blind"),
    "too-small": Shot(FOUR, size=(60, 15)),
    "final-board": Shot(finished(4), "4"),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
