from core.games.troyes import moves as m
from core.games.troyes.actions import stored_cubes
from tests.conformance.setups import released_game
from tests.core.games.troyes.positions import RECORDS
from tests.tui.driver import LARGE, TMUX, match_at, match_until
from tests.tui.shots import Shot, each_shot


def recorded(name, reached, seat=0):
    """The first decision of a recorded game at which `reached` holds."""

    def make():
        record = RECORDS[name]
        match = match_at(released_game("troyes", record["players"], record["seed"]), [seat])
        moves = record["moves"].split(",")
        while not (match.to_act == seat and reached(match.state)):
            match.play([moves[match.move_count]])
        return match

    return make


def at_random(players, reached, seed):
    return lambda: match_until("troyes", players, reached, seed, level="random")


def turn(number):
    return lambda game: game.round >= number and game.pending == [m.Turn()]


def may(kind, number=1):
    return lambda game: game.round >= number and kind in map(type, game.legal_moves())


def rich(game):
    return turn(3)(game) and len(game.district(game.seat)) > 2 and game.player.deniers > 11


def too_weak():
    game = DEFENCE().state.clone()
    game.dice = [die for die in game.dice if die.owner or die.value == 3]
    return match_at(game)


DEFENCE = recorded("most-points", lambda game: may(m.Beat, 2)(game) and len(game.black) > 1)
FOUR = recorded("most-points", rich, seat=2)
SOLO = recorded("solo-win", turn(2))
LONG_QUEUE = at_random(4, lambda game: turn(6)(game) and may(m.Fight)(game), seed=3)

SHOTS = {
    "settle": Shot(recorded("shared-win", may(m.Settle)), "2"),
    "two-rows": Shot(at_random(3, may(m.Settle), seed=1), "2"),
    "marauding": Shot(at_random(3, turn(1), seed=1), "3 1"),
    "defence": Shot(DEFENCE),
    "too-weak": Shot(too_weak),
    "turn": Shot(FOUR),
    "card": Shot(FOUR, "1"),
    "dice": Shot(FOUR, "1 7", published=True),
    "dice-tmux": Shot(FOUR, "1 7", TMUX),
    "dice-large": Shot(FOUR, "1 7", LARGE, published=True),
    "dice-ascii": Shot(FOUR, "1 7", ascii_only=True),
    "cube": Shot(at_random(2, lambda g: turn(1)(g) and stored_cubes(g) and may(m.Farm)(g), 2), "5"),
    "cathedral": Shot(FOUR, "2"),
    "fight": Shot(FOUR, "3"),
    "citizen": Shot(FOUR, "4 2"),
    "who-goes": Shot(FOUR, "4 2 x enter"),
    "flip": Shot(recorded("most-points", may(m.Flip, 2)), "7"),
    "aim": Shot(at_random(2, may(m.Aim), seed=1)),
    "long-queue": Shot(LONG_QUEUE),
    "long-queue-fight": Shot(LONG_QUEUE, "3"),
    "long-queue-large": Shot(LONG_QUEUE, size=LARGE),
    "cards": Shot(FOUR, "tab tab"),
    "players": Shot(FOUR, "tab tab tab"),
    "players-large": Shot(FOUR, "tab tab tab", LARGE),
    "solo": Shot(SOLO, published=True),
    "solo-large": Shot(SOLO, size=LARGE),
    "solo-roy": Shot(SOLO, "shift+tab"),
    "help-overview": Shot(SOLO, "? tab"),
    "help-symbols": Shot(FOUR, "? tab tab"),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
