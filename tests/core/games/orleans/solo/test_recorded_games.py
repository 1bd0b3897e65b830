"""A whole game for each scenario and way of ending, played by bots."""

import json
from pathlib import Path

import pytest

from core import new_game

RECORDS = json.loads(Path(__file__).with_name("recorded_games.json").read_text())
ROUNDS = {"dignitary": 16, "vierzon": 14, "salesman": 15}
GOALS = {"dignitary": 8, "vierzon": 5, "salesman": 5}


def positions(record):
    """The game at each of its decisions, and at its end."""
    game = new_game("orleans", 1, RECORDS[record]["seed"], record.split()[:1])
    for number, moves in enumerate(RECORDS[record]["rounds"], 1):
        assert game.round == number
        for move in moves.split(", "):
            yield game
            game.apply(move)
    assert game.to_act is None
    yield game


def replay(record):
    *_, game = positions(record)
    return game


@pytest.mark.parametrize("scenario", GOALS)
def test_a_win(scenario):
    game = replay(f"{scenario} won")
    assert (game.winners(), game.scores()) == ([0], [GOALS[scenario]])


@pytest.mark.parametrize("scenario", GOALS)
def test_a_loss_when_the_rounds_run_out(scenario):
    game = replay(f"{scenario} out-of-time")
    assert (game.winners(), game.round) == ([], ROUNDS[scenario])
    assert game.scores()[0] < GOALS[scenario]


def test_a_loss_to_the_builders_deadline():
    game = replay("vierzon deadline")
    assert (game.winners(), game.round) == ([], 8)


def test_a_loss_by_starving():
    game = replay("salesman starved")
    player = game.players[0]
    assert game.winners() == [] and game.round <= 10 and player.coins < 2
    assert not any(player.goods[food] for food in ("grain", "cheese", "wine"))
