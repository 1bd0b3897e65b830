import pytest

from core.games.orleans.pieces import (
    OWN,
)
from core.games.orleans.positions import followers, give, occupy
from tests.core.games.orleans.positions import end_round, goods_of, legal, play, refuses, table


def facing(event, **holdings):
    game = table(event=event)
    give(game, **holdings)
    return game


def test_a_pilgrimage_bars_new_monks_but_not_those_at_work():
    game = occupy(occupy(table(), "monastery"), "farm-house", "M M")
    refuses(game, "monastery", "Pilgrimage")
    assert "farm-house" in legal(game)
    assert end_round(game).players[0].places["monastery"] == ("scholar", "trader")


def test_income_pays_the_status():
    assert [p.coins for p in end_round(facing("income", development=9)).players] == [8, 6]


def test_a_short_supply_pays_from_the_start_player():
    game = facing("income", coins=206)
    game.start_player = 1
    assert [p.coins for p in end_round(game).players] == [206, 6]


def test_trading_day_pays_for_stations_built():
    game = end_round(facing("trading-day", stations="blois tours"))
    assert [p.coins for p in game.players] == [7, 5]


@pytest.mark.parametrize(("goods", "tax"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_taxes_take_a_coin_for_every_three_goods(goods, tax):
    assert end_round(facing("taxes", goods="grain " * goods)).players[0].coins == 5 - tax


def test_taxes_are_fixed_before_torture():
    game = end_round(facing("taxes", goods="grain " * 6, coins=0))
    play(game, "forfeit grain")
    assert "forfeit grain" in legal(game)


def test_the_harvest_takes_a_food_of_the_owners_choice_to_the_goods_market():
    game = end_round(facing("harvest", goods="grain wine wool"))
    assert legal(game) == ["pay grain", "pay wine"]
    before = game.goods["wine"]
    player = play(game, "pay wine").players[0]
    assert (goods_of(player), player.coins) == ({"grain": 1, "wool": 1}, 5)
    assert game.goods["wine"] == before + 1


def test_a_harvest_without_food_costs_five_coins():
    assert end_round(facing("harvest", goods="brocade", coins=7)).players[0].coins == 2


def test_the_plague_returns_a_follower_to_the_supply_and_leaves_the_track():
    game = end_round(facing("plague", market="F' B' C' T'", bag="K", knight=1))
    assert (game.players[0].bag, game.supply["knight"], game.players[0].tracks["knight"]) == (
        (),
        8,
        1,
    )


def test_a_marked_follower_drawn_in_the_plague_is_safe_and_nobody_is_drawn_again():
    sizes = set()
    for seed in range(30):
        game = table(event="plague", seed=seed)
        give(game, bag="K")
        game.apply("pass")
        game.apply("pass")
        sizes.add(len(game.players[0].bag))
        assert set(OWN) <= set(game.players[0].bag)
    assert sizes == {4, 5}


def test_the_plague_takes_nothing_from_an_empty_bag():
    assert len(end_round(facing("plague", market="F' B' C' T' K")).players[0].followers()) == 5


@pytest.mark.parametrize("event", ["harvest", "taxes", "plague"])
def test_the_sacristy_spends_its_monk_to_escape_a_harmful_event(event):
    game = occupy(facing(event, goods="wool wool wool", market="F' B' C' T'", bag="K"), "sacristy")
    player = play(end_round(game), "sacristy").players[0]
    assert (player.coins, player.bag, player.places["sacristy"]) == (5, followers("K M"), (None,))


def test_the_sacristy_may_be_saved():
    player = play(end_round(occupy(facing("harvest"), "sacristy")), "endure").players[0]
    assert (player.coins, player.places["sacristy"]) == (0, ("monk",))


@pytest.mark.parametrize("event", ["income", "trading-day", "pilgrimage"])
def test_the_sacristy_is_not_asked_about_other_events_or_the_census(event):
    game = occupy(table(3, event), "sacristy")
    give(game, 1, farmer=1)
    give(game, 2, farmer=1)
    assert end_round(game).phase == "followers"
    assert game.players[0].coins == 4 + (event == "income")
