from core import new_game
from core.games.burgundy import moves as m
from core.games.burgundy.pieces import Face
from tests.core.games.burgundy.test_recorded_games import RECORDS
from tests.tui.driver import TMUX, match_at
from tests.tui.shots import Shot, each_shot


def recorded(players, reached, people=(0,)):
    """The first decision of a person in the recorded games for which `reached` holds."""

    def make():
        for record in (record for record in RECORDS.values() if record["players"] == players):
            game = new_game("burgundy", players=players, seed=record["seed"])
            match = match_at(game, people)
            for notation in map(str.strip, record["moves"].split(",")):
                if match.move_count == game.moves_made:
                    if match.to_act in people and reached(match.state):
                        return match
                    match = match.copy()
                    match.play([notation])
                game = game.clone()
                game.apply(notation)
        raise AssertionError("no recorded game got there")

    return make


def waiting(kind, **fields):
    def reached(game):
        decision = game.pending[-1]
        return isinstance(decision, kind) and all(
            getattr(decision, name) == value for name, value in fields.items()
        )

    return reached


def mid_game(game):
    player = game.player
    ready = game.pending == [m.Turn()] and player.projects and player.workers
    return game.round >= 3 and ready and len(player.pile) > 1


def may(kind, least=2):
    def reached(game):
        offered = [move for move in game.legal_moves() if isinstance(move, kind)]
        return game.pending == [m.Turn()] and len(offered) >= least

    return reached


FOUR, SOLO = recorded(4, mid_game), recorded(1, mid_game)

SHOTS = {
    "solo-start": Shot(recorded(1, lambda game: True)),
    "solo": Shot(SOLO, published=True),
    "solo-side": Shot(SOLO, "1 down", (120, 36), published=True),
    "four-tmux": Shot(FOUR, size=TMUX),
    "take": Shot(FOUR, "1 down"),
    "take-120x30": Shot(FOUR, "1 down", (120, 30)),
    "take-160x42": Shot(FOUR, "1 down", (160, 42)),
    "take-large": Shot(FOUR, "1 down", (200, 50), published=True),
    "take-ascii": Shot(FOUR, "1 down", (120, 36), ascii_only=True),
    "take-light": Shot(FOUR, "1 down", (120, 36), theme="light"),
    "place": Shot(recorded(4, may(m.Place, 3)), "2"),
    "which-die": Shot(FOUR, "5"),
    "estates": Shot(FOUR, "tab"),
    "display": Shot(FOUR, "tab tab"),
    "players": Shot(FOUR, "shift+tab"),
    "rounds": Shot(SOLO, "shift+tab shift+tab"),
    "look": Shot(SOLO, "v down down right"),
    "sell": Shot(recorded(1, may(m.Sell)), "3"),
    "trade": Shot(
        recorded(4, lambda game: may(m.Convert)(game) and game.player.workers > 2), "6 1"
    ),
    "buy-or-end": Shot(recorded(4, waiting(m.Turn, played=True))),
    "bought": Shot(recorded(4, waiting(m.Bought))),
    "castle": Shot(recorded(1, waiting(m.Placed, effect=Face.CASTLE, bonus=False))),
    "pasture": Shot(recorded(1, waiting(m.Placed, effect=Face.PASTURE, bonus=False))),
    "bonus": Shot(recorded(1, waiting(m.Placed, bonus=True))),
    "give-up": Shot(
        recorded(1, lambda game: may(m.Take)(game) and len(game.player.projects) == 3), "1 1"
    ),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
