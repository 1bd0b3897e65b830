"""The bots in Orléans' solo scenarios. How often they win is a benchmark's business."""

import pytest

from core import new_game
from core.bots import make_bot
from core.games.orleans.moves import Planning
from core.games.orleans.pieces import Phase
from core.games.orleans.positions import occupy
from tests.core.games.orleans.solo.positions import acting, with_seven_citizens


def played_round(game, level="casual"):
    bot, round = make_bot(level), game.round
    while game.to_act is not None and game.round == round:
        game.apply(bot.choose(game))
    return game


def test_it_plans_and_takes_the_journey_that_wins():
    game = with_seven_citizens(market="F' T' K")
    game.phase, game.pending = Phase.PLANNING, [Planning(0)]
    assert played_round(game).winners() == [0]


def test_it_sells_a_good_to_meet_the_builders_deadline():
    game = occupy(acting("vierzon", 8, coins=6, goods="wool"), "market-stand")
    assert played_round(game).solo.claimed == ("builder",)


def test_it_does_not_deliver_the_food_that_it_must_eat():
    game = played_round(acting("salesman", coins=0, goods="grain grain grain", town="tours"))
    assert (game.to_act, game.round) == (0, 2)


@pytest.mark.parametrize("scenario", ["dignitary", "vierzon-b", "salesman-a"])
def test_it_plays_on_a_map_that_corrections_have_cut_up(scenario):
    corrections = {"map.roads": [["orleans", "tours", [2]]], "solo.fare": 0, "tracks.scholars": [0]}
    game = new_game("orleans", 1, 1, [scenario], corrections)
    for _ in range(3):
        played_round(game, "easy").audit()
    assert game.round == 4
