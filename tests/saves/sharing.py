"""Shared tables to test on."""

from unittest.mock import patch

from core.engine.match import HUMAN
from saves.hosting.lobby import Lobby
from saves.library import Library
from tests.saves.playing import any_move

NAMES = ("Ann", "Bob", "Cleo", "Dirk", "Eve")


def lobby_of(player):
    return Lobby(Library.open(player))


def seated(game="burgundy", kinds=(HUMAN, HUMAN), options=(), seed=1):
    """A table that has started: each person's hold on it, in the order of their seats."""
    lobbies = [lobby_of(name) for name in NAMES[: list(kinds).count(HUMAN)]]
    table = lobbies[0].open(game, kinds, options)
    with patch("saves.hosting.lobby.fresh_seed", lambda: seed):
        for other in lobbies[1:]:
            other.join(table.id)
    return [each.load(table.id) for each in lobbies]


def mover(games):
    """Bring them all up to date, and give the one whose seat is to act, if any."""
    for game in games:
        game.refresh()
    match = games[0].match
    return next((g for g in games if g.seat == match.to_act and g.seat in match.people), None)


def step(games, move=None):
    """One step by whoever is to act, a bot included."""
    game = mover(games)
    (game.play if game else games[0].play_for_bot)([move or any_move(games[0].match)])
    mover(games)


def play_until(games, reached=lambda match: False):
    while not (games[0].match.finished or reached(games[0].match)):
        step(games)
    return games
