from collections import Counter

import pytest

from core import new_game
from core.games.orleans.pieces import (
    DEEDS,
    HOURGLASS_TILES,
    TILES,
    Honour,
)
from core.games.orleans.positions import followers, give, occupy
from tests.core.games.orleans.positions import drawing, end_round, legal, play, ready, table


@pytest.mark.parametrize(
    ("players", "supply", "removed", "on_map", "in_market"),
    [
        (2, [12, 6, 6, 6, 8, 8, 8], 12, 43, 35),
        (3, [14, 8, 8, 8, 11, 11, 11], 6, 48, 36),
        (4, [16, 10, 10, 10, 14, 14, 14], 0, 52, 38),
    ],
)
def test_the_set_up_follows_the_player_count(players, supply, removed, on_map, in_market):
    game = new_game("orleans", players=players, seed=3)
    assert list(game.supply.values()) == supply
    assert len(game.lost_goods) == removed
    assert sum(map(len, game.routes)) == on_map
    assert sum(game.goods.values()) == in_market
    assert (game.technology, len(game.tiles)) == (16, 20)
    assert sum(map(len, game.deeds.values())) == 45


def test_everyone_starts_in_orleans_with_four_followers_five_coins_and_ten_stations():
    for player in new_game("orleans", players=4, seed=1).players:
        assert (player.market, player.bag) == (followers("F' B' C' T'"), ())
        assert (player.coins, player.unbuilt, player.town) == (5, 10, "orleans")


def test_there_are_fourteen_citizens():
    assert len(Honour) + len(DEEDS) == 14


def test_the_first_round_is_a_pilgrimage_and_opens_with_planning():
    game = new_game("orleans", players=3, seed=5)
    assert (game.event, game.phase, game.to_act) == ("pilgrimage", "planning", game.start_player)
    assert Counter([game.event, *game.hourglass]) == dict.fromkeys(HOURGLASS_TILES, 3)


def test_any_seat_may_be_the_start_player():
    assert {new_game("orleans", players=3, seed=s).start_player for s in range(20)} == {0, 1, 2}


def test_a_redeal_forgets_the_order_of_the_events_but_not_which_are_left():
    game = new_game("orleans", seed=1)
    orders = {game.redeal(0, seed).hourglass for seed in range(5)}
    assert len(orders | {game.hourglass}) == 6
    assert all(sorted(order) == sorted(game.hourglass) for order in orders)
    assert game.view(0)["hourglass"] == sorted(game.hourglass)


def test_a_redeal_forgets_what_the_bag_will_give():
    game = drawing(bag="K S M F")
    assert len({play(game.redeal(0, seed), "draw 4").players[0].market for seed in range(9)}) > 1


def test_each_player_in_turn_bans_a_tile_of_either_stack():
    game = new_game("orleans", players=3, seed=2, options=["ban-tiles"])
    for seat, tile in zip(game.turn_order(), ["bathhouse", "school", "hayrick"], strict=True):
        assert game.to_act == seat
        play(game, f"ban {tile}")
    assert set(TILES) - set(game.tiles) == {"bathhouse", "school", "hayrick"}
    assert (game.round, game.phase) == (1, "planning")


@pytest.mark.parametrize(
    ("farmers", "coins"),
    [
        ([3, 2, 2, 0], [6, 5, 5, 4]),
        ([3, 3, 0], [5, 5, 4]),
        ([3, 1, 1], [6, 5, 5]),
        ([1, 1, 1], [5, 5, 5]),
        ([2, 0], [6, 5]),
    ],
)
def test_at_the_census_a_sole_leader_gains_and_a_sole_last_of_three_or_more_pays(farmers, coins):
    game = table(len(farmers))
    for seat, space in enumerate(farmers):
        give(game, seat, farmer=space)
    assert [player.coins for player in end_round(game).players] == coins


def test_the_census_counts_the_track_and_not_the_farmers():
    game = table()
    give(game, 0, bag="F F F")
    give(game, 1, farmer=1)
    assert [player.coins for player in end_round(game).players] == [5, 6]


def test_the_leader_is_paid_before_the_last_player_pays():
    game = table(3)
    give(game, 0, farmer=2)
    give(game, 1, farmer=1, coins=202)
    assert [player.coins for player in end_round(game).players] == [5, 202, 4]


def test_a_last_player_without_a_coin_is_tortured_before_anyone_draws():
    game = table(3)
    give(game, 0, coins=0)
    give(game, 1, farmer=1)
    give(game, 2, farmer=1)
    play(end_round(game), "forfeit station")
    assert (game.players[0].unbuilt, game.phase) == (9, "followers")


def test_the_start_player_token_moves_left_and_leads_each_phase():
    game = end_round(table(3))
    order = []
    for move in ["draw 4"] * 3 + ["done"] * 3 + ["pass"] * 3:
        order.append(game.to_act)
        play(game, move)
    assert order == [1, 2, 0] * 3


def test_players_take_one_action_each_and_a_pass_is_final():
    game = occupy(occupy(ready("farm-house"), "scriptorium"), "farm-house", seat=1)
    play(game, "farm-house")
    assert game.to_act == 1
    play(game, "pass", "scriptorium")
    assert (game.to_act, legal(game)) == (0, ["pass"])


def test_an_unused_action_stays_activated():
    game = play(end_round(ready("farm-house")), "draw 4", "draw 4", "done", "done", "pass")
    assert legal(game) == ["farm-house", "pass"]


def test_the_game_ends_after_the_event_of_the_eighteenth_round():
    game = end_round(table(event="income", last_round=True))
    assert (game.to_act, game.scores()) == (None, [6, 6])


def test_five_stations_and_two_citizens_at_status_four_score_28():
    game = table()
    player = give(game, stations="blois tours chinon loches nevers", development=15, coins=0)
    player.honours = (Honour.KNIGHTS, Honour.BOATMEN)
    assert game.scores()[0] == 28


def test_goods_score_one_to_five_and_coins_one_each():
    game = table()
    give(game, coins=7, goods="grain cheese wine wool brocade brocade")
    assert game.scores_by_source()[0] == {
        "Coins": 7,
        "Goods": 20,
        "Trading stations": 0,
        "Citizens": 0,
    }


@pytest.mark.parametrize(("others", "citizens"), [("tours", [1, 0]), ("tours chinon", [0, 0])])
def test_the_last_citizen_goes_to_a_sole_leader_in_stations(others, citizens):
    game = table(last_round=True)
    give(game, 0, stations="blois orleans")
    give(game, 1, stations=others)
    assert [player.citizens for player in end_round(game).players] == citizens


@pytest.mark.parametrize(
    ("development", "winners", "verdict"), [(1, [1], "breaks"), (0, [0, 1], "shared")]
)
def test_the_development_space_breaks_a_tie(development, winners, verdict):
    game = table(last_round=True)
    give(game, 1, development=development)
    assert end_round(game).winners() == winners
    assert verdict in game.verdict()
