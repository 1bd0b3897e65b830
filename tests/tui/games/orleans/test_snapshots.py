from core import new_game
from core.games.orleans import moves as m
from core.games.orleans.positions import give, occupy
from tests.core.games.orleans.positions import drawing, end_round, ready, table
from tests.tui.driver import TMUX, match_at
from tests.tui.games.orleans.positions import crowded, recorded, staged
from tests.tui.shots import Shot, each_shot

MEDIUM, TWO_COLUMNS, WIDEST = (120, 30), (160, 42), (200, 50)
PLAN, ACT = recorded(11), recorded(11, m.Acting)


def struck(event, sacristy=False, **holdings):
    game = table(event=event)
    give(game, **holdings)
    return staged(end_round(occupy(game, "sacristy") if sacristy else game))


def with_technology():
    game = table(event="income")
    give(game, technology=1)
    return staged(game, "pass")


SHOTS = {
    "planning": Shot(PLAN, "down up", published=True),
    "planning-medium": Shot(PLAN, size=MEDIUM),
    "planning-two-columns": Shot(PLAN, size=TWO_COLUMNS),
    "planning-large": Shot(PLAN, size=WIDEST, published=True),
    "planning-ascii": Shot(PLAN, ascii_only=True),
    "planning-crowded": Shot(crowded, size=TMUX),
    "unfinished-plan": Shot(PLAN, "p"),
    "by-hand": Shot(PLAN, "x"),
    "plans": Shot(PLAN, "tab tab"),
    "tracks": Shot(ACT, "tab tab tab tab"),
    "players": Shot(PLAN, " ".join(["shift+tab"] * 4)),
    "events": Shot(PLAN, "shift+tab"),
    "actions": Shot(ACT),
    "actions-medium": Shot(ACT, size=MEDIUM),
    "village": Shot(lambda: staged(ready("village")), "2"),
    "tiles": Shot(lambda: staged(ready("village")), "2 3 down"),
    "tiles-medium": Shot(lambda: staged(ready("village")), "2 3 down", (120, 36)),
    "map": Shot(ACT, "7"),
    "map-medium": Shot(ACT, "7", (120, 40), published=True),
    "map-ascii": Shot(lambda: staged(ready("ship")), "6", ascii_only=True),
    "deeds": Shot(lambda: staged(ready("town-hall", "K S")), "t"),
    "pharmacy": Shot(lambda: staged(ready("pharmacy")), "a"),
    "recall": Shot(lambda: staged(occupy(drawing(), "ship", ". . K"))),
    "tower": Shot(lambda: staged(drawing(tiles="gunpowder-tower", bag="K"), "draw 4")),
    "bathhouse": Shot(lambda: staged(ready("bathhouse", bag="K"), "bathhouse")),
    "technology": Shot(with_technology),
    "sacristy": Shot(lambda: struck("plague", sacristy=True, bag="K")),
    "harvest": Shot(lambda: struck("harvest", goods="grain wine wine")),
    "torture": Shot(lambda: struck("harvest", coins=2, goods="wool", stations="tours")),
    "banning": Shot(lambda: match_at(new_game("orleans", 2, 1, ["ban-tiles"]))),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
