import pytest

from core.bots import make_bot
from core.bots.orleans.features import outcome
from core.games.orleans.pieces import Hourglass
from tests.core.games.orleans.positions import planning, table


def test_a_spare_station_that_is_lost_to_torture_counts_against_a_bot():
    game = table()
    before = outcome(game, 0)
    game.players[0].unbuilt -= 1
    assert outcome(game, 0) < before


@pytest.mark.parametrize("level", ["casual", "normal", "strong", "hard"])
def test_a_bot_without_coins_or_food_farms_before_the_harvest(level):
    game = planning("F' B' C' T'")
    game.event, game.players[0].coins = Hourglass.HARVEST, 0
    assert any("farm-house" in str(move) for move in make_bot(level).play_turn(game))
