from core.games.village import moves as m
from core.games.village import pending
from core.games.village.inn.moves import Recruit, Recruiting
from core.games.village.marriage.moves import ChooseRank, Settling
from core.games.village.pieces import Space
from core.games.village.port.moves import Hire, Loading, Sail, Sailing
from tests.conformance.setups import released_game
from tests.tui.driver import LARGE, TMUX, match_at
from tests.tui.games.village.positions import ALL, acting, asks, turn, until
from tests.tui.shots import Shot, each_shot

WIDE, WIDEST = (160, 42), (200, 50)

THREE = until(3, (), lambda game: turn(3, 10)(game) and game.cubes_left < 17, seed=3)
SOLO = until(1, (), lambda game: turn(2, 8)(game) and game.cubes_left < 14)
CROWD = until(5, ALL, turn(3, 20))
CRAFTS = until(3, (), acting(Space.CRAFTS, m.Buy))
TRAVEL = until(3, (), acting(Space.TRAVEL, m.Travel))
RECRUITING = until(3, ("inn",), asks(Recruiting, Recruit))
SAILING = until(3, ("port",), lambda game: game.round > 1 and asks(Sailing, Sail)(game))


def released(*options):
    return lambda: match_at(released_game("village", 3, 1, options), [0])


SHOTS = {
    "turn": Shot(THREE, published=True),
    "turn-widest": Shot(THREE, "down down", WIDEST, published=True),
    "turn-ascii": Shot(THREE, "down down", ascii_only=True),
    "cube": Shot(SOLO, "3", (100, 30)),
    "market": Shot(THREE, "tab tab"),
    "chronicle": Shot(THREE, "tab tab tab"),
    "crafts-panel": Shot(THREE, "tab tab tab tab"),
    "council-panel": Shot(THREE, "tab tab tab tab tab"),
    "church-panel": Shot(THREE, "shift+tab shift+tab shift+tab shift+tab"),
    "inn-panel": Shot(RECRUITING, "shift+tab shift+tab shift+tab"),
    "cubes": Shot(THREE, "shift+tab shift+tab"),
    "score": Shot(THREE, "shift+tab"),
    "solo-conny": Shot(SOLO, "tab"),
    "crowd": Shot(CROWD, size=TMUX),
    "crowd-rivals": Shot(CROWD, "tab tab", TMUX),
    "crowd-widest": Shot(CROWD, size=WIDEST, published=True),
    "crafts": Shot(CRAFTS),
    "crafts-how": Shot(CRAFTS, "5", LARGE),
    "council": Shot(until(3, (), acting(Space.COUNCIL, m.Promote)), size=WIDE),
    "travel": Shot(TRAVEL),
    "sell": Shot(
        until(3, (), lambda game: game.round > 1 and asks(pending.Selling, m.Serve)(game))
    ),
    "death": Shot(until(3, (), lambda game: game.round > 2 and asks(pending.Dying)(game))),
    "mass": Shot(until(3, (), asks(pending.Climbing, m.Climb))),
    "hire": Shot(until(3, ("port",), acting(Space.TRAVEL, Hire, 1))),
    "load": Shot(until(3, ("port",), asks(Loading))),
    "sail": Shot(SAILING, published=True),
    "sail-released": Shot(released("port"), "shift+tab shift+tab shift+tab", (80, 30)),
    "ceremony": Shot(until(3, ("marriage",), acting(Space.MARRIAGE, ChooseRank))),
    "wedding": Shot(until(3, ("marriage",), asks(Settling))),
    "smuggler": Shot(until(3, ("marriage",), acting(Space.SMUGGLER))),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
