"""The twelve promo customers and the promo chest."""

import pytest

from core.games.village.pieces import Phase
from tests.core.games.village.positions import (
    act,
    at_sea,
    chests_at_home,
    end_round,
    hold,
    items,
    legal,
    live,
    market,
    own,
    owned,
    play,
    points,
    table,
    time,
)


def at_the_stall(customer, owns, *options):
    game = table(2, "promos", *options)
    market(game, f"{customer} c01 c01")
    own(game, owns)
    return game


@pytest.mark.parametrize(
    ("options", "customers", "chests"),
    [
        ((), 24 + 8, 0),
        (("inn",), 28 + 11, 0),
        (("port",), 24 + 9, 7),
        (("inn", "port"), 28 + 12, 7),
    ],
)
def test_only_the_tiles_that_fit_the_expansions_are_shuffled_in(options, customers, chests):
    game = table(2, "promos", *options)
    assert (len(game.stalls + game.queue + game.customers), len(game.port.chests)) == (
        customers,
        chests,
    )


@pytest.mark.parametrize(
    ("customer", "price", "worth"),
    [
        ("beggar", "coin+coin", 5),
        ("petitioner", "marker", 4),
        ("listener", "green+green", 3),
        ("regular", "wagon", 1),
        ("x1", "horse+ox+plow", 9),
        ("x2", "grain+grain+grain+grain+grain", 6),
        ("x3", "scroll+scroll+wagon", 7),
        ("gossip", "beer+beer", 2),
        ("x4", "ox+beer", 5),
        ("x5", "horse+beer+beer", 6),
    ],
)
def test_each_promo_customer_has_its_price(customer, price, worth):
    game = at_the_stall(customer, price, "inn")
    act(game, "market", f"serve stall 1 with {price}")
    assert (owned(game), game.scores()[0]) == ((), worth)


def test_the_passer_by_wants_nothing_but_the_fee():
    game = at_the_stall("passer-by", "")
    own(game, "green", 1)
    act(game, "market")
    assert legal(game) == ["serve stall 1", "pass"]
    play(game, "pass", "serve stall 1 with green")
    assert (points(game, "Customers", 1), time(game, 1)) == (2, 1)


@pytest.mark.parametrize(("green", "asked"), [(2, False), (3, True)])
def test_the_listeners_cubes_come_on_top_of_the_fee(green, asked):
    game = at_the_stall("listener", "")
    own(game, f"{green} green", 1)
    act(game, "market")
    assert (game.phase is Phase.MARKET) == asked


def test_the_petitioner_puts_the_marker_back_for_anyone_to_take():
    game = at_the_stall("petitioner", "marker")
    live(game, "1@council-1", 1)
    act(game, "market", "serve stall 1 with marker")
    act(game, "council", "take marker")
    end_round(game)
    assert game.start_player == 1


@pytest.mark.parametrize(("others", "bonus"), [(0, 0), (1, 1), (4, 2)])
def test_the_regular_adds_a_point_for_every_two_customers_with_itself(others, bonus):
    game = table(2, "promos")
    game.families[0].customers = ("regular",) + ("c01",) * others
    assert points(game, "Promo bonuses") == bonus


def test_the_gossip_adds_a_point_for_each_villager_kept_for_the_end():
    game = table(2, "promos", "inn")
    game.families[0].customers = ("gossip",)
    hold(game, "nun pickpocket smith")
    assert points(game, "Promo bonuses") == 2


def test_the_collector_buys_a_closed_chest_of_the_owners_choice():
    game = at_the_stall("collector", "", "port")
    chests_at_home(game, "3", "1")
    act(game, "market", "serve stall 1 with chest", "hand over chest 2")
    assert (game.families[0].ship.landed, points(game, "Customers")) == (("3",), 8)


def test_the_smuggler_reaches_the_collector_and_the_petitioner_in_the_queue():
    game = at_the_stall("c01", "2 pink marker", "port", "marriage")
    market(game, "c01 c01 c02", "collector petitioner c20 c04 c21")
    chests_at_home(game, "3")
    act(game, "smuggler", "smuggle to queue 1 with chest+pink")
    act(game, "family", "pass")
    act(game, "smuggler", "smuggle to queue 1 with pink+marker")
    assert (owned(game), game.families[0].ship.landed, game.marker_taken) == ((), (), False)
    assert points(game, "Customers") == 8 + 4


@pytest.mark.parametrize("customer", ["petitioner", "collector"])
def test_the_scrap_dealer_costs_neither_the_marker_nor_a_chest(customer):
    game = at_the_stall(customer, "marker", "inn", "port")
    chests_at_home(game, "3")
    hold(game, "scrap-dealer")
    act(game, "market", "pass", "play scrap-dealer", "salvage stall 1")
    assert (owned(game), game.marker_taken) == (items("chest marker"), True)
    assert (game.families[0].customers, game.families[0].ship.landed) == ((customer,), ("3",))


def test_the_collector_does_not_buy_a_chest_at_sea():
    game = at_the_stall("collector", "", "port")
    at_sea(game, "i5", "chest")
    act(game, "market")
    assert game.phase is Phase.ACTIONS


def test_the_promo_chest_holds_six_coins():
    game = table(2, "promos", "port")
    (promo,) = set(game.port.chests) - set(table(2, "port").port.chests)
    chests_at_home(game, promo)
    game.apply("open chest 1")
    assert owned(game) == items("6 coin")
