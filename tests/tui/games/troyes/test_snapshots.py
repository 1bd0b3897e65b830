import tomllib
from functools import partial
from pathlib import Path

from core import new_game
from tests.conformance.setups import released_game
from tests.core.games.troyes.positions import table
from tests.tui.driver import LARGE, TMUX, match_at
from tests.tui.shots import Shot, each_shot

WIDE, WIDEST, TALL = (160, 42), (200, 50), (120, 30)
GAMES = tomllib.loads(Path(__file__).with_name("games_in_progress.toml").read_text("utf-8"))


def recorded(name):
    record = GAMES[name]
    match = match_at(new_game("troyes", players=record["players"], seed=record["seed"]), [0])
    for notation in " ".join(record["moves"].split()).split(", "):
        match.play([next(move for move in match.state.legal_moves() if str(move) == notation)])
    return match


def by_hand(dice, **more):
    return lambda: match_at(table(dice, **more))


FOUR, SOLO, DEFENCE, SETTLING = (partial(recorded, name) for name in GAMES)

SHOTS = {
    "settle": Shot(SETTLING),
    "settle-space": Shot(SETTLING, "2"),
    "settle-released": Shot(lambda: match_at(released_game("troyes", 2)), "2"),
    "turn": Shot(FOUR, size=TMUX),
    "turn-tall": Shot(FOUR, size=TALL),
    "turn-widest": Shot(FOUR, "1 down", WIDEST, published=True),
    "cards": Shot(FOUR, "1", published=True),
    "cards-ascii": Shot(FOUR, "1", ascii_only=True),
    "dice": Shot(FOUR, "1 3", published=True),
    "dice-wide": Shot(FOUR, "1 1 up up up", WIDE, published=True),
    "cathedral": Shot(SOLO, "2"),
    "fight": Shot(FOUR, "3"),
    "fight-dice": Shot(FOUR, "3 1"),
    "building": Shot(FOUR, "4"),
    "building-die": Shot(FOUR, "4 enter"),
    "citizen": Shot(
        by_hand("y4", spare=0, palace="0.1g..", hall="01....", cards={"miller": "01"}), "4 3 1"
    ),
    "influence": Shot(FOUR, "6"),
    "flip": Shot(by_hand("y1 y2 r5"), "6 4"),
    "defence": Shot(DEFENCE),
    "defence-large": Shot(DEFENCE, size=LARGE),
    "too-weak": Shot(by_hand("y1 w2", black=[6, 2], points=5)),
    "aim": Shot(by_hand("r6", cards={"diplomat": "0."}, events={"war": "11210"}), "1 1 enter"),
    "solo": Shot(SOLO),
    "solo-large": Shot(SOLO, size=LARGE),
    "solo-widest": Shot(SOLO, size=WIDEST),
    "panel-cards": Shot(FOUR, "tab tab"),
    "panel-players": Shot(SOLO, "shift+tab shift+tab shift+tab"),
    "panel-characters": Shot(SOLO, "shift+tab shift+tab"),
    "panel-roy": Shot(SOLO, "shift+tab"),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
