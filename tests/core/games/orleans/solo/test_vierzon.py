import pytest

from core.games.orleans.pieces import Honour
from core.games.orleans.positions import followers, leave_free, occupy
from tests.core.games.orleans.positions import end_round, goods_of, legal, play, refuses, use_up
from tests.core.games.orleans.solo.positions import about_to_draw, acting, is_over, offer, started

ALL_BUT_THE_FORTRESS = "builder building-company building-materials capital"
TOWNS = "blois tours briare nevers chinon bourges chartres etampes sancerre vendome"


def test_the_schedule():
    game = started("vierzon")
    assert " ".join((game.event, *game.hourglass)) == (
        "strike pilgrimage harvest crusade income amnesty plague sabotage goods-tax trading-day "
        "conference harvest storm banishment"
    )


@pytest.mark.parametrize(("round", "change"), [(3, -5), (5, 6), (9, -2), (10, 4), (12, -5)])
def test_coins_from_events_at_status_two_with_two_stations_and_five_wool(round, change):
    holdings = {"development": 4, "stations": "blois briare", "goods": "wool " * 5}
    game = acting("vierzon", round, "builder", coins=7, **holdings)
    assert end_round(game).player.coins == 7 + change


@pytest.mark.parametrize("round", [3, 12])
def test_a_harvest_takes_food_from_whoever_has_some(round):
    game = play(acting("vierzon", round, coins=9, goods="wine"), "pass")
    assert legal(game) == ["pay wine"]


def test_the_goods_tax_is_fixed_before_torture():
    game = play(acting("vierzon", 9, goods="grain grain wool wool"), "pass", "forfeit grain")
    assert game.round == 9
    assert play(game, "forfeit grain").round == 10


def test_goods_delivered_earlier_in_the_round_are_not_taxed():
    game = acting("vierzon", 9, coins=3, town="vierzon", goods="wool wool wool")
    play(game, "claim building-materials", "pay wool wool wool", "pass")
    assert (game.round, game.player.coins) == (10, 3)


def test_a_boatman_lost_to_the_plague_can_come_back_for_the_citizen():
    game = acting("vierzon", 7, "builder", market="F' B' C' T'", bag="B B B B", boatman=4)
    play(game, "pass", "draw 0")
    assert game.supply["boatman"] == 1
    play(game, *(f"put own-{role} on village" for role in ("farmer", "boatman", "craftsman")))
    assert play(game, "done", "village boatman").player.honours == ("boatmen",)


@pytest.mark.parametrize(
    ("round", "offered"), [(3, True), (7, True), (9, True), (5, False), (13, False)]
)
def test_the_sacristy_guards_against_harvest_plague_and_goods_tax(round, offered):
    game = play(occupy(acting("vierzon", round, tiles="sacristy"), "sacristy"), "pass")
    assert ("sacristy" in legal(game)) == offered


def test_the_farm_house_waits_for_its_good():
    game = occupy(acting("vierzon"), "farm-house")
    use_up(game, "grain")
    refuses(game, "farm-house", "no grain left")


def test_a_follower_at_the_university_deed_brings_a_coin_or_development():
    game = occupy(acting("vierzon"), "town-hall", "S K")
    assert legal(game, "town-hall") == [
        "town-hall scholar to expanding-the-university",
        "town-hall scholar to expanding-the-university for development",
        "town-hall knight to founding-the-city-council",
    ]
    leave_free(game, "founding-the-city-council", "knight")
    player = play(game, "town-hall knight to founding-the-city-council").player
    assert (player.coins, player.citizens) == (1, 1)


def test_the_whole_map_is_open_for_travel_and_stations():
    game = occupy(occupy(acting("vierzon", town="chartres"), "wagon"), "guildhall")
    assert play(game, "wagon to etampes", "guildhall").player.stations == ("etampes",)


def test_under_the_amnesty_only_the_recruit_may_go_to_work_and_only_at_once():
    game = play(occupy(acting("vierzon", 6), "castle"), "castle")
    assert {move.split()[1] for move in legal(game, "put")} == {"knight"}
    assert "put knight on town-hall" in legal(game)
    play(game, "done")
    assert legal(game) == ["pass"] and "knight" in game.player.bag


def test_the_amnesty_comes_after_the_reward_so_a_new_tile_can_be_filled():
    game = acting("vierzon", 6)
    offer(game, "winery")
    play(occupy(game, "village"), "village trader", "take winery", "put trader on winery")
    assert game.player.places["winery"] == (None, "trader")


def test_the_amnesty_may_refill_the_place_just_used_and_chain():
    game = occupy(acting("vierzon", 6), "farm-house", "B *")
    occupy(game, "village")
    play(game, "farm-house", "put farmer on ship", "village boatman", "put boatman on farm-house")
    play(game, "farm-house", "done")
    assert (game.player.tracks["farmer"], game.player.places["ship"][0]) == (2, "farmer")


def test_under_the_amnesty_a_monk_stands_in_but_never_in_the_tower():
    game = acting("vierzon", 6, tiles="gunpowder-tower")
    play(occupy(game, "monastery"), "monastery")
    assert "put monk on market-stand as trader" in legal(game)
    assert not [move for move in legal(game) if "tower" in move]


def test_a_storm_stops_the_merchant_and_nothing_else():
    game = acting("vierzon", 13, tiles="horse-wagon", town="vierzon", goods="wool wool wool")
    for place in ("ship", "wagon", "horse-wagon"):
        refuses(occupy(game, place), place, "Storm")
    occupy(occupy(game, "guildhall"), "market-stand")
    assert {"guildhall", "market-stand sell wool", "claim building-materials"} <= set(legal(game))


def test_banishment_sends_back_two_of_the_drawn_followers_of_the_players_choice():
    game = acting("vierzon", 14, market="K F' B'", bag="S")
    play(about_to_draw(occupy(game, "ship", "F . .")), "recall farmer from ship", "draw 3")
    assert legal(game) == ["banish own-craftsman", "banish own-trader", "banish scholar"]
    play(game, "banish scholar", "banish own-trader")
    assert (game.player.bag, game.player.market) == (followers("S T'"), followers("K F' B' C' F"))
    assert game.phase == "planning"


def test_a_lone_drawn_follower_is_banished_alone():
    game = play(about_to_draw(acting("vierzon", 14, market="F' B' C'")), "draw 1")
    assert play(game, "banish own-trader").phase == "planning"


def test_the_tower_takes_only_those_who_escape_banishment():
    game = acting("vierzon", 14, market="F'", tiles="gunpowder-tower")
    play(about_to_draw(game), "draw 3", "banish own-trader", "banish own-boatman")
    assert legal(game) == ["lodge own-craftsman", "done"]


@pytest.mark.parametrize(("objective", "price"), [("builder", 10), ("fortress", 25)])
def test_the_builder_and_the_fortress_are_paid_all_at_once(objective, price):
    refuses(acting("vierzon", coins=price - 1), f"claim {objective}", "You lack 1 coin")
    game = play(acting("vierzon", coins=price + 1), f"claim {objective}")
    assert (game.player.coins, game.scores()) == (1, [1])


def test_the_builders_last_chance_is_the_end_of_round_eight():
    game = play(acting("vierzon", 8, coins=10), "pass")
    assert play(game.clone(), "claim builder").round == 9
    play(game, "done")
    assert is_over(game) and (game.round, game.winners()) == (8, [])
    assert game.verdict() == "The Builder was due by round 8."


def test_a_station_in_loches_is_marked_by_itself_and_stays_marked():
    game = play(occupy(acting("vierzon", 3, town="loches", coins=4), "guildhall"), "guildhall")
    assert game.solo.claimed == ("building-company",)
    assert play(game, "pass", "forfeit station in loches").scores() == [1]


def test_building_materials_need_the_merchant_in_vierzon_and_goods_worth_twelve():
    claim = "claim building-materials"
    refuses(acting("vierzon", goods="wool wool wool"), claim, "not in Vierzon")
    game = acting("vierzon", town="vierzon", goods="wool wool wine", coins=9)
    refuses(game, claim, "worth 11, not 12")


def test_the_player_chooses_the_materials_gets_no_change_and_they_return_to_the_stock():
    game = acting("vierzon", town="vierzon", goods="cheese wool brocade brocade")
    in_stock = game.goods["brocade"]
    play(game, "claim building-materials")
    assert legal(game) == ["pay cheese brocade brocade", "pay wool brocade brocade"]
    play(game, "pay wool brocade brocade")
    assert (goods_of(game.player), game.player.coins) == ({"cheese": 1}, 0)
    assert game.goods["brocade"] == in_stock + 2


@pytest.mark.parametrize(("development", "wanted"), [(9, 10), (15, 7), (22, 6), (30, 5)])
def test_the_capital_counts_stations_and_citizens_times_status(development, wanted):
    def capital(holdings):
        stations = " ".join(TOWNS.split()[: holdings - 1])
        game = acting("vierzon-a", development=development, stations=stations, coins=9)
        game.player.honours = (Honour.KNIGHTS,)
        return game

    refuses(capital(wanted - 1), "claim capital", "of the 28 needed")
    game = play(capital(wanted), "claim capital")
    assert (len(game.player.stations), game.player.coins) == (wanted - 1, 9)


def test_the_fifth_objective_wins():
    game = play(acting("vierzon", 12, ALL_BUT_THE_FORTRESS, coins=25), "claim fortress")
    assert (game.winners(), game.scores(), game.round) == ([0], [5], 12)


def test_four_objectives_after_round_fourteen_lose():
    game = end_round(acting("vierzon", 14, ALL_BUT_THE_FORTRESS, coins=24))
    assert is_over(game) and game.winners() == []
