"""Positions made to order, and ways to play and read them. Seat 0 is always to act."""

import pytest

from core import IllegalMove
from core.games.burgundy.positions import Holdings, arranged
from core.games.burgundy.positions import cards as cards

GOODS = ["light", "medium", "dark"]
ANIMALS = ["sheep", "cow", "chicken", "pig"]
SIX_TYPES = ["castle-1", "mine-1", "knowledge-1", "ship-1", "pasture-1", "market-1"]
"""An estate that lacks only a cloister."""


def names(things):
    return " ".join(str(getattr(thing, "card", thing)) for thing in things)


def position(players=2, *, others=(), **given):
    """`given` holds seat 0's `Holdings` and what `arranged` takes; `others` hold the rivals'."""
    own = {name: given.pop(name) for name in Holdings.__struct_fields__ if name in given}
    seats = [own, *others, *[{}] * players][:players]
    return arranged([Holdings(**seat) for seat in seats], **given)


def last_turn(players=2, round="E", **rest):
    """Seat 0 holds a 1, the last card of the round."""
    return position(players, round=round, turn=6, start=1 % players, **rest)


def play(game, *notations):
    """Play the moves, and return seat 0's player."""
    for notation in notations:
        game.apply(notation)
        game.audit()
    return game.players[0]


def moves(game, verb=""):
    return {str(move) for move in game.legal_moves() if str(move).startswith(verb)}


def refusal(game, notation):
    before = game.position()
    with pytest.raises(IllegalMove) as refused:
        game.apply(notation)
    assert game.position() == before
    return str(refused.value)


def sets(estate):
    return [(str(each.kind), len(each.cards)) for each in estate.sets]


def stored(player):
    return {str(ware): number for ware, number in player.storage.items() if number}


def score(game, source, seat=0):
    return game.scores_by_source()[seat][source]


def idle(game):
    """Spend a turn on taking silver, and buy nothing. Returns the seat that did."""
    seat, turn = game.to_act, game.turn
    game.apply(min(moves(game, "silver")))
    if game.to_act is not None and game.turn == turn:
        game.apply("done")
    return seat


def idle_until(game, round):
    while game.to_act is not None and game.round <= "ABCDE".index(round):
        idle(game)
    game.audit()
