"""What the three scenarios share: the round, the starting tiles and the supplies."""

import pytest

from core.engine.match import Match, Seat
from core.games.orleans.pieces import TECHNOLOGY
from core.games.orleans.positions import followers, give, occupy
from tests.core.games.orleans.positions import end_round, goods_of, legal, play, refuses, use_up
from tests.core.games.orleans.solo.positions import acting, is_over, offer, started


def stand(**holdings):
    return occupy(acting("salesman", **holdings), "market-stand")


def test_there_is_no_census():
    game = end_round(acting("dignitary", farmer=2))
    assert (game.round, game.player.coins) == (2, 0)


def test_undo_is_free_across_a_new_round_since_its_event_was_known():
    game = occupy(acting("dignitary"), "castle")
    match = Match.begin(game, [Seat("You")], 0)
    match.play(["pass"])
    assert match.state.round == 2 and match.undo_is_free(0)


def test_nobody_gets_the_citizen_for_most_stations():
    game = end_round(acting("dignitary", 16, stations="blois tours"))
    assert is_over(game) and (game.scores(), game.winners()) == ([0], [])


def test_the_bank_does_not_run_out():
    game = end_round(acting("dignitary", 5, coins=400, development=30))
    assert game.player.coins == 412


def test_a_track_goes_only_as_far_as_its_followers_last():
    game = occupy(acting("dignitary", 5, bag="B B B B", boatman=4), "village", "F' B' C'")
    refuses(game, "village boatman", "No Boatman is left")


def test_the_first_trader_takes_from_stack_one_and_the_offer_is_not_refilled():
    game = play(occupy(acting("salesman"), "village"), "village trader")
    refuses(game, "take cellar", "stack I")
    play(game, "take winery")
    assert (len(game.tiles), game.player.tiles) == (9, ("market-stand", "winery"))


@pytest.mark.parametrize(
    ("option", "move"),
    [("dignitary", "stage-coach as knight"), ("vierzon", "market-stand as trader")],
)
def test_no_technology_goes_on_a_starting_tile(option, move):
    game = acting(option, 4, technology=1)
    game.player.has_placed_technology = True
    refuses(play(game, "pass"), f"technology on {move}", "only one follower")


def test_the_first_technology_replaces_a_farmer_and_is_placed_before_the_event():
    game = play(acting("dignitary", 8, technology=1, coins=2), "pass")
    refuses(game, "technology on ship as knight", "must replace a Farmer")
    assert play(game, "technology on ship as farmer").player.coins == 0


@pytest.mark.parametrize(
    ("option", "tiles", "follower", "put"),
    [
        ("dignitary", "", "M", "put monk on stage-coach as knight"),
        ("dignitary", "school", "S", "put scholar on stage-coach as knight"),
        ("vierzon", "herb-garden", "B", "put boatman on market-stand as trader"),
    ],
)
def test_stand_ins_work_on_a_starting_tile(option, tiles, follower, put):
    game = started(option)
    offer(game, *tiles.split())
    give(game, market=follower, tiles=tiles)
    assert put in legal(game)


def test_the_stage_coach_takes_a_road_or_a_waterway_for_three_coins():
    game = occupy(acting("dignitary", coins=4), "stage-coach")
    towns = {move.split()[-1] for move in legal(game, "stage-coach")}
    assert towns == {"chartres", "chateaudun", "montargis", "vierzon", "blois", "briare"}
    play(game, "stage-coach to blois")
    assert (game.player.town, game.player.coins) == ("blois", 1)
    assert "knight" in game.player.bag


def test_two_links_to_one_town_are_one_ride():
    game = occupy(acting("dignitary", coins=3, town="chinon"), "stage-coach")
    assert legal(game, "stage-coach to chat") == ["stage-coach to chatellerault"]


def test_without_the_fare_the_knight_stays_on_the_stage_coach():
    game = occupy(acting("dignitary", coins=2), "stage-coach")
    refuses(game, "stage-coach", "costs 3 coins; you have 2")
    assert end_round(game).player.places["stage-coach"] == followers("K")


def test_the_market_stand_makes_two_trades_in_all_at_the_goods_values():
    game = stand(coins=9)
    wool, brocade = game.goods["wool"], game.goods["brocade"]
    play(game, "market-stand buy wool", "market-stand buy brocade")
    assert (game.player.coins, goods_of(game.player)) == (0, {"wool": 1, "brocade": 1})
    assert (game.goods["wool"], game.goods["brocade"]) == (wool - 1, brocade - 1)
    refuses(game, "market-stand sell wool", "still needs a Trader")


def test_one_trade_is_enough_but_none_is_not():
    game = stand(town="le-blanc")
    assert "done" not in legal(game)
    play(game, "market-stand buy grain", "done")
    assert (game.player.coins, legal(game)) == (9, ["pass"])


def test_a_sale_may_pay_for_a_purchase_and_joins_the_stock():
    game = stand(coins=0, goods="brocade")
    in_stock = game.goods["brocade"]
    refuses(game, "market-stand buy wool", "Wool costs 4 coins; you have none")
    play(game, "market-stand sell brocade", "market-stand buy wool")
    assert (game.player.coins, game.goods["brocade"]) == (1, in_stock + 1)


def test_only_goods_in_stock_can_be_bought():
    game = stand()
    use_up(game, "wine")
    refuses(game, "market-stand buy wine", "no wine left")


def test_with_nothing_to_trade_the_market_stand_cannot_be_used():
    refuses(stand(coins=0), "market-stand", "no good to sell")


@pytest.mark.parametrize(
    ("option", "round", "place", "move"),
    [
        ("dignitary", 1, "university", "university"),
        ("dignitary", 2, "village", "village craftsman"),
        ("dignitary", 3, "castle", "castle"),
        ("dignitary", 4, "monastery", "monastery"),
        ("vierzon", 1, "village", "village craftsman"),
        ("vierzon", 2, "monastery", "monastery"),
        ("vierzon", 4, "castle", "castle"),
        ("vierzon", 11, "university", "university"),
    ],
)
def test_a_ban_on_recruits_bars_the_action_until_the_next_round(option, round, place, move):
    game = occupy(acting(option, round, coins=5), place)
    refuses(game, move, "can be recruited during the (Conference|Strike|Crusade|Pilgrimage)")
    play(game, "pass", "draw 0", "done")
    assert move in legal(game)


def test_a_strike_leaves_the_villages_other_recruits():
    game = occupy(acting("vierzon"), "village")
    assert legal(game, "village") == ["village boatman", "village trader"]


def test_followers_of_a_banned_kind_still_work():
    game = occupy(acting("dignitary"), "scriptorium")
    assert play(game, "scriptorium").player.development == 1


@pytest.mark.parametrize(("option", "round"), [("dignitary", 13), ("vierzon", 8)])
def test_sabotage_bars_every_place_with_technology_and_no_other(option, round):
    game = acting(option, round, claimed="builder" if option == "vierzon" else "")
    occupy(occupy(game, "castle", "* B T"), "village")
    refuses(game, "castle", "Sabotage")
    play(game, "village craftsman", "pass", "technology on ship as farmer")
    assert game.player.places["castle"] == (TECHNOLOGY, "boatman", "trader")
    assert TECHNOLOGY in game.player.places["ship"]


def test_torture_takes_unbuilt_stations_or_the_starting_tile():
    game = end_round(acting("dignitary", 7, coins=3))
    play(game, "forfeit station", "forfeit stage-coach")
    assert (game.round, game.player.unbuilt, game.player.tiles) == (8, 9, ())


def test_torture_never_ends_the_game():
    game = acting("dignitary", 11)
    game.player.unbuilt = 0
    play(game, "pass", "forfeit stage-coach")
    assert (game.round, game.to_act) == (12, 0)


def test_a_game_that_can_no_longer_be_won_goes_on():
    game = acting("vierzon", 13)
    assert (end_round(game).round, game.to_act) == (14, 0)
