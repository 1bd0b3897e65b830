"""Market day. c01 wants a horse and a plow, c06 a scroll and a horse, c18 a scroll and a grain,
and c19 three grain."""

from core.games.village.pieces import Phase
from tests.core.games.village.positions import (
    act,
    dead,
    items,
    lay,
    legal,
    live,
    market,
    own,
    owned,
    play,
    points,
    set_time,
    table,
    time,
)


def test_example_a_market_day_with_three_players():
    game = table(3)
    market(game, "c01 c19 c18 c06", "c02 c20 c04 c21 c07")
    pile_before = game.customers
    own(game, "horse plow scroll grain green", 0)
    own(game, "3 grain green", 1)
    own(game, "scroll green", 2)
    act(game, "market", "serve stall 1 with horse+plow")
    assert (game.to_act, time(game)) == (1, 0)
    game.apply("serve stall 2 with grain+grain+grain+green")
    assert game.to_act == 0
    game.apply("serve stall 3 with scroll+grain+green")
    assert [time(game, seat) for seat in range(3)] == [1, 1, 0]
    assert [points(game, "Customers", seat) for seat in range(3)] == [6 + 3, 3, 0]
    assert game.stalls == ("c02", "c20", "c04", "c06")
    assert game.queue == ("c21", "c07", *pile_before[:3])
    assert (game.phase, game.to_act) == (Phase.ACTIONS, 1)


def test_a_market_day_is_held_even_if_its_caller_has_nothing_to_sell():
    game = table()
    market(game, "c19 c01 c01")
    own(game, "3 grain green", 1)
    act(game, "market")
    assert (game.to_act, game.phase) == (1, Phase.MARKET)


def test_a_seat_that_cannot_pay_the_fee_is_not_asked_and_nothing_moves():
    game = table()
    market(game, "c19 c01 c01")
    before = game.stalls, game.queue
    own(game, "3 grain", 1)
    act(game, "market")
    assert (game.phase, game.stalls, game.queue) == (Phase.ACTIONS, *before)


def test_a_coin_can_pay_the_fee():
    game = table()
    market(game, "c19 c01 c01")
    own(game, "3 grain coin", 1)
    act(game, "market")
    assert legal(game) == ["serve stall 1 with grain+grain+grain+coin", "pass"]


def test_a_pass_is_final_and_loses_the_free_sale():
    game = table()
    market(game, "c19 c01 c01")
    own(game, "3 grain green", 0)
    own(game, "2 horse 2 plow 2 green", 1)
    act(game, "market", "pass", "serve stall 2 with horse+plow+green")
    assert game.to_act == 1
    game.apply("serve stall 3 with horse+plow+green")
    assert (game.phase, owned(game), time(game, 1)) == (Phase.ACTIONS, items("3 grain green"), 2)


def test_the_queue_cannot_be_served():
    game = table()
    market(game, "c01 c01 c02", "c19 c19 c20 c20 c04")
    own(game, "3 grain")
    act(game, "market")
    assert game.phase is Phase.ACTIONS


def test_a_market_called_at_the_well_has_its_free_sale():
    game = table()
    market(game, "c19 c01 c01")
    own(game, "3 grain 3 pink")
    play(game, "well with pink+pink+pink", "go to market", "serve stall 1 with grain+grain+grain")
    assert (points(game, "Customers"), time(game)) == (3, 0)


def test_stalls_stay_empty_once_the_customers_are_used_up():
    game = table()
    market(game, "c19 c18 c01", "c02 - - - -")
    game.customers = ()
    own(game, "4 grain scroll green")
    act(
        game,
        "market",
        "serve stall 2 with scroll+grain",
        "serve stall 1 with grain+grain+grain+green",
    )
    assert (game.stalls, game.queue) == (("c02", None, "c01"), (None,) * 5)


def test_a_death_from_the_fee_comes_before_the_next_go():
    game = table()
    market(game, "c19 c18 c01")
    own(game, "4 grain scroll green", 0)
    own(game, "horse plow green", 1)
    live(game, "1@farm 1@smithy", 1)
    set_time(game, 9, 1)
    act(game, "market", "serve stall 2 with scroll+grain", "serve stall 3 with horse+plow+green")
    assert (game.to_act, legal(game)) == (1, ["bury 1@farm", "bury 1@smithy"])
    game.apply("bury 1@smithy")
    assert (game.to_act, game.phase) == (0, Phase.MARKET)


def test_a_death_from_the_markets_plague_cube_waits_for_the_end_of_the_turn():
    game = table()
    lay(game, market="plague", church="green")
    market(game, "c19 c18 c01")
    own(game, "3 grain")
    set_time(game, 9)
    game.apply("take plague from market")
    assert dead(game) == []
    game.apply("serve stall 1 with grain+grain+grain")
    assert dead(game) == [(0, 1, "farm")]
