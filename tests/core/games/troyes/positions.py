"""Positions to start a story from. Seat 0 is to act, and the city and the decks are empty."""

import tomllib
from pathlib import Path

from core import new_game
from core.engine.rng import Rng
from core.games.troyes import moves as m
from core.games.troyes.pieces import (
    BISHOPRIC,
    CITY_HALL,
    COLOURS,
    PALACE,
    Activity,
    Card,
    EventName,
    Phase,
    Source,
    Threat,
)
from core.games.troyes.positions import dice_of, owners

RECORDS = tomllib.loads(Path(__file__).with_name("recorded_games.toml").read_text("utf-8"))


class Loaded(Rng):
    """Rolls the given values first."""

    __slots__ = ("values",)

    def __init__(self, *values):
        super().__init__(1)
        self.values = list(values)

    def roll(self):
        return self.values.pop(0) if self.values else super().roll()


def table(
    dice="",
    *,
    players=3,
    cards=None,
    cubes=None,
    events=None,
    marauding="",
    palace="......",
    bishopric="......",
    hall="......",
    cathedral=None,
    black=(),
    points=0,
    lone=False,
    components=None,
    **holdings,
):
    """Unless `lone`, the last seat has a spare W1, so that the round does not end."""
    game = new_game("troyes", players=players, seed=1, components=components)
    game.phase = Phase.DEFENCE if black else Phase.ACTIONS
    game.pending = [m.Attacked() if black else m.Turn()]
    game.to_act = game.start_player = 0
    game.black = tuple(black)
    game.dice = dice_of(dice if lone or players == 1 else f"{dice} w1@{players - 1}")
    game.buildings = {PALACE: owners(palace), BISHOPRIC: owners(bishopric), CITY_HALL: owners(hall)}
    game.cathedral = [owners((cathedral or {}).get(column, "")) for column in range(1, 7)]
    game.decks = dict.fromkeys(COLOURS, ())
    game.activities = [Activity(Card(c), owners(men)) for c, men in (cards or {}).items()]
    game.activities += [Activity(Card(c), cubes=(n, 0, 0, 0)) for c, n in (cubes or {}).items()]
    game.queue = [Threat(EventName.MARAUDING, owners(marauding))]
    game.queue += [Threat(EventName(t), owners(placed)) for t, placed in (events or {}).items()]
    for player in game.players:
        player.deniers, player.influence, player.spare, player.reserve = 20, 5, 1, 4
        player.earned = {Source.CARDS: points}
    for field, value in holdings.items():
        setattr(game.players[0], field, value)
    return game


def play(game, script):
    """Plays notations that are parted by commas, and returns the game."""
    for notation in script.split(","):
        game.apply(notation)
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


def next_round(game, *rolls):
    """All pass, and a round begins that brings no new card of any kind.

    The `rolls` go to the citizens, then to the events, then to the black dice.
    """
    game.face_down = ()
    game.rng = Loaded(*rolls)
    for player in game.players[1:]:
        player.passed = True
    return play(game, "pass")


def district(game, owner=0):
    return " ".join(str(die) for die in game.district(owner))


def points(game):
    return [player.points for player in game.players]


def deniers(game):
    return [player.deniers for player in game.players]
