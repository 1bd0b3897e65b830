import pytest

from core.games.orleans.pieces import (
    Town,
)
from core.games.orleans.positions import give, lay, occupy
from tests.core.games.orleans.positions import goods_of, legal, play, ready, refuses, table


def towns(game, place):
    return {move.town for move in game.legal_moves()[:-1] if move.place == place}


def test_the_map_joins_23_towns_by_29_roads_and_14_waterways():
    printed = table().components.map
    assert (len(Town), len(printed.roads), len(printed.waterways)) == (23, 29, 14)
    reached = {Town.ORLEANS}
    for _ in Town:
        reached |= {t for (town, _), ways in printed.exits.items() if town in reached for t in ways}
    assert reached == set(Town)


def test_ships_follow_waterways_and_both_wagons_follow_roads():
    game = occupy(occupy(ready("ship"), "wagon"), "horse-wagon")
    assert towns(game, "ship") == {"blois", "briare"}
    assert (
        towns(game, "wagon")
        == towns(game, "horse-wagon")
        == {"chartres", "chateaudun", "montargis", "vierzon"}
    )


def test_no_ship_leaves_a_town_without_a_waterway():
    refuses(ready("ship", town="chartres"), "ship", "No waterway leaves Chartres")


@pytest.mark.parametrize("place", ["wagon", "horse-wagon"])
def test_a_merchant_takes_one_of_the_goods_on_the_way_or_none(place):
    game = ready(place)
    link = lay(game, "orleans", "vierzon", "wool grain")
    journey = f"{place} to vierzon"
    assert legal(game, journey) == [f"{journey} take wool", f"{journey} take grain", journey]
    player = play(game, f"{journey} take grain").players[0]
    assert (player.town, goods_of(player), game.routes[link]) == (
        "vierzon",
        {"grain": 1},
        ("wool",),
    )


def test_an_empty_link_may_be_used_and_another_merchant_does_not_block():
    game = ready("ship")
    lay(game, "orleans", "blois", "", by_water=True)
    give(game, 1, town="blois")
    assert legal(game, "ship to blois") == ["ship to blois"]


def test_the_road_and_the_waterway_from_chinon_have_their_own_goods():
    game = occupy(ready("ship", town="chinon"), "wagon")
    lay(game, "chinon", "chatellerault", "wine")
    lay(game, "chinon", "chatellerault", "grain", by_water=True)
    assert {"wagon to chatellerault take wine", "ship to chatellerault take grain"} <= {
        *legal(game)
    }


def test_the_guildhall_builds_where_the_merchant_stands():
    player = play(ready("guildhall", town="tours"), "guildhall").players[0]
    assert (player.stations, player.unbuilt) == (("tours",), 9)


def test_a_town_holds_one_station():
    game = ready("guildhall", town="tours")
    give(game, 1, stations="tours")
    refuses(game, "guildhall", "already a trading station in Tours")


def test_orleans_holds_one_station_of_each_player():
    game = ready("guildhall")
    give(game, 1, stations="orleans")
    assert "guildhall" in legal(game)
    refuses(ready("guildhall", stations="orleans"), "guildhall", "You already have")


def test_the_guildhall_needs_an_unbuilt_station():
    game = ready("guildhall")
    game.players[0].unbuilt = 0
    refuses(game, "guildhall", "no trading station left")
