"""Positions for the tests. Pieces come out of the supplies, so each one passes the audit."""

import pytest

from core import IllegalMove, load_state, new_game
from core.games.orleans.moves import Acting, Drawing, Planning
from core.games.orleans.pieces import (
    Follower,
    Good,
    Hourglass,
    Phase,
    without,
)
from core.games.orleans.positions import give, occupy


def table(players=2, event="pilgrimage", last_round=False, seed=1, **set_up):
    """Seat 0 is to take an action. Everyone's four followers are in the bag."""
    game = new_game("orleans", players=players, seed=seed, **set_up)
    events = without((game.event, *game.hourglass), Hourglass(event))
    game.event, game.hourglass = Hourglass(event), () if last_round else events
    game.round = 18 if last_round else 1
    game.start_player = game.to_act = 0
    game.phase, game.pending = Phase.ACTIONS, [Acting(0)]
    for player in game.players:
        player.bag, player.market = player.market, ()
    return game


def planning(market, tiles="", players=2):
    game = table(players)
    give(game, market=market, tiles=tiles)
    game.phase, game.pending = Phase.PLANNING, [Planning(s) for s in reversed(range(players))]
    return game


def drawing(**holdings):
    game = table()
    give(game, **holdings)
    game.phase, game.pending = Phase.FOLLOWERS, [Drawing(1), Drawing(0)]
    return game


def ready(place, letters=None, **holdings):
    game = table(event="income")
    give(game, **holdings)
    return occupy(game, place, letters)


def use_up(game, thing):
    """Empties the supply of a good, of a follower, or of technology."""
    if thing == "technology":
        game.lost_technology, game.technology = game.lost_technology + game.technology, 0
    elif thing in list(Good):
        game.lost_goods += (Good(thing),) * game.goods[thing]
        game.goods[thing] = 0
    else:
        game.lost_followers += (Follower(thing),) * game.supply[thing]
        game.supply[thing] = 0


def play(game, *moves):
    for move in moves:
        game.apply(move)
        load_state(game.to_dict())
    return game


def end_round(game):
    while game.to_act is not None and isinstance(game.pending[-1], Acting):
        play(game, "pass")
    return game


def legal(game, start=""):
    return [str(move) for move in game.legal_moves() if str(move).startswith(start)]


def refuses(game, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        game.apply(move)


def goods_of(player):
    return {good: number for good, number in player.goods.items() if number}
