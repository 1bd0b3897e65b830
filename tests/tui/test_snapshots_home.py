"""Home, and the lists and forms that it leads to."""

from tests.tui.driver import LARGE, TMUX, library, match_until
from tests.tui.shots import Shot, each_shot
from tui.app import Fiefdom

MEDIUM, HUGE = (120, 30), (200, 50)


class Returning(Shot):
    """For someone who has played before."""

    def app(self):
        own = library(theme=self.theme)
        own.add(match_until("burgundy", 1, lambda game: False, level="random"))
        own.add(match_until("orleans", 4, lambda game: True, people=(0, 1)))
        own.add(match_until("village", 2, lambda game: True, options=("inn", "port")))
        own.add(match_until("burgundy", 3, lambda game: game.round == 3, level="random"))
        return Fiefdom(own, None, self.ascii_only, "truecolor")


SEEDED = "end up 7 enter home"
"""The bots' styles follow from the seed."""
CROWDED = f"6 right down left {SEEDED} down down down right"

SHOTS = {
    "home": Returning(None, size=MEDIUM, published=True),
    "home-first": Shot(None),
    "home-tmux": Returning(None, "down", size=TMUX),
    "home-huge": Returning(None, "down", size=HUGE),
    "home-light": Returning(None, "down down", size=LARGE, theme="light"),
    "home-ascii": Returning(None, ascii_only=True),
    "new-game": Shot(None, f"6 {SEEDED} down right right down down right", size=LARGE),
    "new-game-crowded": Shot(None, CROWDED, size=TMUX),
    "new-game-huge": Shot(None, CROWDED, size=HUGE),
    "new-game-ascii": Shot(None, "6 left down right down enter A n n", ascii_only=True),
    "settings": Shot(None, "9 down", size=TMUX),
    "my-box-troyes": Shot(None, "9 6 2 enter down", size=TMUX),
    "settings-light": Shot(None, "9 right right end up up", size=LARGE),
    "saved-games": Returning(None, "7 down", size=TMUX),
    "saved-games-large": Returning(None, "7 right", size=LARGE),
    "saved-games-delete": Returning(None, "7 d"),
    "saved-games-none": Shot(None, "7"),
    "learn-tmux": Shot(None, "g", size=TMUX),
    "learn-huge": Shot(None, "g up", size=HUGE),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
