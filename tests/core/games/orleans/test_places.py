import pytest

from core.games.orleans.pieces import (
    Honour,
    Place,
)
from core.games.orleans.positions import followers, give, occupy
from tests.core.games.orleans.positions import goods_of, legal, play, ready, refuses, use_up


def test_an_action_returns_its_followers_to_the_bag_with_the_new_one():
    game = play(ready("farm-house"), "farm-house")
    assert game.players[0].bag == followers("F' B' C' T' B C F")
    assert (game.players[0].places["farm-house"], game.supply["farmer"]) == ((None, None), 11)


@pytest.mark.parametrize(
    ("space", "good"),
    enumerate(["grain", "grain", "cheese", "cheese", "wine", "wine", "wool", "brocade"]),
)
def test_a_farmer_brings_the_next_good(space, good):
    player = play(ready("farm-house", farmer=space), "farm-house").players[0]
    assert (goods_of(player), player.tracks["farmer"]) == ({good: 1}, space + 1)


@pytest.mark.parametrize(
    ("space", "coins", "citizens"), [(0, 2, 0), (1, 3, 0), (2, 4, 0), (3, 5, 0), (4, 0, 1)]
)
def test_a_boatman_brings_coins_and_at_last_a_citizen(space, coins, citizens):
    player = play(ready("village", boatman=space), "village boatman").players[0]
    assert (player.coins - 5, player.citizens) == (coins, citizens)


def test_the_second_player_at_the_end_of_the_boatmen_track_gets_only_the_boatman():
    game = ready("village", boatman=4)
    game.players[1].honours = (Honour.BOATMEN,)
    player = play(game, "village boatman").players[0]
    assert (player.coins, player.citizens, player.bag.count("boatman")) == (5, 0, 2)


def test_a_craftsman_brings_a_technology_tile():
    game = play(ready("village"), "village craftsman")
    assert (game.players[0].technology, game.technology) == (1, 15)


def test_the_first_trader_takes_from_stack_one():
    game = play(ready("village"), "village trader")
    assert len(legal(game)) == 12
    refuses(game, "take hospital", "stack I")
    assert play(game, "take winery").players[0].places["winery"] == (None, None)
    assert (game.to_act, "winery" in game.tiles) == (1, False)


@pytest.mark.parametrize("traders", [1, 2])
def test_every_later_trader_takes_from_either_stack(traders):
    assert len(legal(play(ready("village", trader=traders), "village trader"))) == 20


@pytest.mark.parametrize(("space", "points"), enumerate([2, 3, 4, 5, 6]))
def test_a_scholar_brings_development_points(space, points):
    assert play(ready("university", scholar=space), "university").players[0].development == points


@pytest.mark.parametrize(("space", "citizens"), [(2, 0), (3, 1), (4, 0)])
def test_the_fourth_knight_brings_a_citizen(space, citizens):
    assert play(ready("castle", knight=space), "castle").players[0].citizens == citizens


def test_the_monastery_gives_a_monk_and_nothing_else():
    player = play(ready("monastery"), "monastery").players[0]
    assert ("monk" in player.bag, player.coins, player.development) == (True, 5, 0)


RECRUITS = [
    ("farm-house", "farmer", 8),
    ("village boatman", "boatman", 5),
    ("village craftsman", "craftsman", 5),
    ("village trader", "trader", 5),
    ("university", "scholar", 5),
    ("castle", "knight", 5),
]


@pytest.mark.parametrize(("move", "role", "last"), RECRUITS)
def test_the_end_of_a_track_bars_its_action(move, role, last):
    refuses(ready(move.split()[0], **{role: last}), move, "end of the")


@pytest.mark.parametrize(
    ("move", "thing"),
    [
        *((move, role) for move, role, _ in RECRUITS),
        ("monastery", "monk"),
        ("farm-house", "grain"),
        ("village craftsman", "technology"),
        ("laboratory", "technology"),
        ("winery", "wine"),
    ],
)
def test_an_action_is_barred_when_a_tile_that_it_gives_has_run_out(move, thing):
    game = ready(move.split()[0])
    use_up(game, thing)
    refuses(game, move, f"(?i)no {thing}")


def test_the_three_choices_of_the_village_are_barred_one_by_one():
    game = ready("village", boatman=5)
    game.tiles = (Place.HOSPITAL,)
    assert legal(game) == ["village craftsman", "pass"]
    refuses(game, "village trader", "No place tile")


@pytest.mark.parametrize(
    ("place", "coins", "development", "goods"),
    [
        ("scriptorium", 0, 1, {}),
        ("hayrick", 0, 0, {"grain": 1}),
        ("cheese-factory", 0, 0, {"cheese": 1}),
        ("winery", 0, 0, {"wine": 1}),
        ("wool-manufacturer", 0, 0, {"wool": 1}),
        ("tailor-shop", 0, 0, {"brocade": 1}),
        ("brewery", 2, 0, {}),
        ("windmill", 2, 1, {}),
        ("library", 0, 2, {}),
        ("shipping-line", 0, 1, {}),
        ("cellar", 4, 0, {}),
    ],
)
def test_a_place_gives_what_it_shows(place, coins, development, goods):
    player = play(ready(place), place).players[0]
    assert (player.coins - 5, player.development, goods_of(player)) == (coins, development, goods)


@pytest.mark.parametrize(
    ("development", "status"),
    [(3, 1), (4, 2), (8, 2), (9, 3), (14, 3), (15, 4), (21, 4), (22, 5), (29, 5), (30, 6)],
)
def test_the_hospital_pays_the_status(development, status):
    assert (
        play(ready("hospital", development=development), "hospital").players[0].coins == 5 + status
    )


def test_the_office_pays_for_each_station_built():
    assert play(ready("office", stations="blois tours chinon"), "office").players[0].coins == 8


def test_the_laboratory_gives_technology_that_may_go_on_the_laboratory():
    game = play(occupy(ready("laboratory"), "ship", "* . ."), "laboratory", "pass", "pass")
    assert "technology on laboratory as scholar" in legal(game)


@pytest.mark.parametrize(
    ("coins", "development", "most"), [(5, 0, 3), (2, 5, 2), (5, 29, 1), (0, 0, 0), (5, 30, 0)]
)
def test_the_pharmacy_sells_up_to_three_points_for_coins_in_hand(coins, development, most):
    game = ready("pharmacy", "T'", coins=coins, development=development)
    assert legal(game, "pharmacy") == [f"pharmacy {n}" for n in range(1, most + 1)]


def test_the_pharmacy_takes_a_coin_for_each_point():
    player = play(ready("pharmacy"), "pharmacy 2").players[0]
    assert (player.coins, player.development) == (3, 2)


@pytest.mark.parametrize(("start", "coins"), [(5, 3), (6, 3), (7, 0), (11, 4), (23, 5)])
def test_reaching_or_passing_a_coin_space_pays_everyone(start, coins):
    game = ready("library", development=start)
    give(game, 1, development=30)
    assert play(game, "library").players[0].coins == 5 + coins


@pytest.mark.parametrize("space", [3, 18, 28])
def test_only_the_first_to_reach_a_citizen_on_the_development_track_takes_it(space):
    game = occupy(ready("scriptorium", development=space - 1), "library", seat=1)
    give(game, 1, development=space - 1)
    assert [p.citizens for p in play(game, "scriptorium", "library").players] == [1, 0]


@pytest.mark.parametrize("place", ["scriptorium", "shipping-line", "library"])
def test_a_place_that_only_develops_is_barred_at_the_end_of_the_track(place):
    refuses(ready(place, development=30), place, "end of the development track")


@pytest.mark.parametrize("place", ["university", "windmill"])
@pytest.mark.parametrize("start", [29, 30])
def test_points_past_the_end_of_the_track_are_lost(place, start):
    assert play(ready(place, development=start), place).players[0].development == 30


@pytest.mark.parametrize("bank", [0, 1])
def test_a_short_supply_pays_what_it_has(bank):
    game = ready("cellar")
    give(game, 1, coins=207 - bank)
    assert (play(game, "cellar").players[0].coins, game.bank) == (5 + bank, 0)


@pytest.mark.parametrize(
    ("tile", "reason"),
    [("school", "by itself"), ("herb-garden", "by itself"), ("sacristy", "harmful event")],
)
def test_some_tiles_have_no_action(tile, reason):
    refuses(ready(tile), tile, reason)


def test_the_second_stack_holds_its_eight_tiles():
    first = set(legal(play(ready("village"), "village trader")))
    later = set(legal(play(ready("village", trader=1), "village trader")))
    second = "wool-manufacturer tailor-shop hospital cellar office horse-wagon laboratory"
    second += " gunpowder-tower"
    assert later - first == {f"take {tile}" for tile in second.split()}
