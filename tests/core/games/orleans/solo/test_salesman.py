from collections import Counter

import pytest

from core.games.orleans.pieces import Town
from core.games.orleans.positions import leave_free, occupy
from core.games.orleans.solo.atlas import atlas_of
from core.games.orleans.solo.outlook import would_starve
from tests.core.games.orleans.positions import goods_of, legal, play, refuses
from tests.core.games.orleans.solo.positions import acting, is_over, started

ORDERS = {
    "bourges": "wool wool wool",
    "chartres": "grain cheese wine wool brocade",
    "vendome": "cheese cheese wine wine",
    "tours": "grain grain grain",
    "argenton": "brocade",
}
ALL_BUT_ARGENTON = "bourges chartres vendome tours"


def test_the_schedule():
    game = started("salesman")
    assert (game.event, *game.hourglass) == ("feeding",) * 10 + ("great-feast",) * 5


@pytest.mark.parametrize(("town", "order"), ORDERS.items())
def test_a_delivery_takes_its_goods_in_its_town(town, order):
    refuses(acting("salesman", goods=order), f"claim {town}", "merchant is not in")
    short = " ".join(order.split()[1:])
    refuses(acting("salesman", goods=short, town=town), f"claim {town}", "You lack 1 ")
    game = acting("salesman", goods=f"{order} wine", town=town)
    in_stock = Counter(game.goods)
    play(game, f"claim {town}")
    assert (goods_of(game.player), game.scores()) == ({"wine": 1}, [1])
    assert Counter(game.goods) == in_stock + Counter(order.split())


def test_the_starting_knight_and_scholar_are_extra_and_may_go_to_the_deeds():
    game = started("salesman")
    assert (game.supply["knight"], game.player.tracks["knight"]) == (3, 0)
    play(game, "put knight on town-hall", "done", "town-hall knight to papal-conclave")
    assert game.player.coins == 13


def test_feeding_takes_a_food_or_two_coins_as_the_player_likes():
    game = play(acting("salesman", 10, coins=2, goods="grain wine wool"), "pass")
    assert legal(game) == ["pay grain", "pay wine", "pay coins"]
    in_stock = game.goods["wine"]
    fed = play(game.clone(), "pay wine")
    assert (fed.player.coins, fed.goods["wine"], fed.round) == (2, in_stock + 1, 11)
    assert (play(game, "pay coins").player.coins, len(goods_of(game.player))) == (0, 3)


def test_the_great_feast_takes_two_food_of_any_kinds_or_four_coins():
    game = play(acting("salesman", 11, coins=4, goods="grain grain cheese"), "pass")
    assert legal(game) == ["pay grain grain", "pay grain cheese", "pay coins"]
    assert play(game, "pay coins").player.coins == 0


@pytest.mark.parametrize(("round", "coins", "goods"), [(1, 1, "brocade"), (11, 2, "grain")])
def test_an_unpaid_meal_loses_at_once_without_torture_or_mixed_payment(round, coins, goods):
    game = acting("salesman", round, coins=coins, goods=goods)
    assert would_starve(game)
    play(game, "pass")
    assert is_over(game) and (game.winners(), game.round) == ([], round)
    assert "went unpaid" in game.verdict()


def test_the_guildhall_cannot_be_used():
    refuses(occupy(acting("salesman"), "guildhall"), "guildhall", "no trading stations")


def test_deeds_and_development_pay_but_give_no_citizens():
    game = acting("salesman", development=2, scholar=3, coins=0)
    leave_free(game, "astronomy", "trader")
    occupy(occupy(game, "town-hall", "T ."), "university")
    player = play(game, "town-hall trader to astronomy", "university").player
    assert (player.coins, player.citizens) == (4, 0)


def test_the_last_meal_is_not_owed_after_the_fifth_delivery():
    game = acting("salesman", 15, ALL_BUT_ARGENTON, coins=0, goods="brocade", town="argenton")
    assert play(game, "claim argenton").winners() == [0]


def test_four_deliveries_after_round_fifteen_lose():
    game = play(acting("salesman", 15, ALL_BUT_ARGENTON), "pass", "pay coins")
    assert game.verdict() == "The 15 rounds are over, with 4 of the 5 deliveries."


def test_the_map_gives_the_known_shortest_tours():
    values = started("salesman").components
    atlas, start = atlas_of(values.map), Town.ORLEANS
    citizens = [atlas.tours(start, values.solo.citizen_towns, n, False) for n in range(1, 7)]
    assert [tours[0].moves for tours in citizens] == [1, 2, 4, 7, 9, 12]
    assert atlas.tour(start, [Town.VIERZON, Town.LOCHES]).moves == 3
    assert atlas.tour(start, [Town.LOCHES, Town.VIERZON]).moves == 5
    towns = tuple(map(Town, ORDERS))
    assert [atlas.tours(start, towns, 5, order)[0].moves for order in (False, True)] == [11, 12]
