"""Games of the first release, which must replay move for move with its printed values."""

import json
from pathlib import Path

from tests.conformance.setups import released_game

RECORDS = json.loads(Path(__file__).with_name("recorded_games.json").read_text())
GOODS_POINTS = {"grain": 1, "cheese": 2, "wine": 3, "wool": 4, "brocade": 5}


def replay(ending):
    record = RECORDS[ending]
    game = released_game("orleans", record["players"], record["seed"], record["options"])
    for number, moves in enumerate(record["rounds"], 1):
        assert game.round == number
        for move in moves.split(", "):
            game.apply(move)
    assert (game.to_act, game.round) == (None, 18)
    for player, score in zip(game.players, game.scores(), strict=True):
        status = 1 + sum(player.development >= space for space in (4, 9, 15, 22, 30))
        goods = sum(GOODS_POINTS[good] * number for good, number in player.goods.items())
        assert score == player.coins + goods + (len(player.stations) + player.citizens) * status
    return game


def test_a_game_won_on_points():
    game = replay("points")
    (winner,) = game.winners()
    assert sorted(game.scores())[-2] < game.scores()[winner]


def test_a_game_won_on_the_development_track():
    game = replay("tie-break")
    (winner,) = game.winners()
    assert game.scores()[0] == game.scores()[1]
    assert game.players[winner].development > game.players[1 - winner].development


def test_a_shared_win():
    assert replay("shared").winners() == [0, 1]
