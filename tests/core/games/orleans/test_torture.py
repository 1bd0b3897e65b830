import pytest

from core.games.orleans.pieces import (
    Honour,
)
from core.games.orleans.positions import followers, give, occupy
from tests.core.games.orleans.positions import end_round, legal, play, refuses, table


def owing(owed, **holdings):
    game = table(event="harvest")
    give(game, coins=5 - owed, **holdings)
    return game


def test_five_coins_are_made_up_by_a_follower_two_stations_and_two_points():
    game = end_round(owing(5, bag="K", development=5))
    play(game, "forfeit follower", *["forfeit station"] * 2, *["forfeit development"] * 2)
    player = game.players[0]
    assert (player.bag, player.unbuilt, player.development) == (followers("F' B' C' T'"), 8, 3)
    assert (game.supply["knight"], game.status(0), game.round) == (7, 1, 2)


def test_all_coins_go_first_and_any_item_makes_up_one():
    game = end_round(owing(2, goods="brocade"))
    assert game.players[0].coins == 0
    market = game.goods["brocade"]
    play(game, "forfeit brocade")
    assert (game.goods["brocade"], legal(game)) == (market, ["forfeit station"])


def test_marked_followers_are_never_given_up():
    refuses(end_round(owing(1)), "forfeit follower", "no recruited follower")


@pytest.mark.parametrize("space", range(31))
def test_the_marker_never_steps_onto_or_off_a_coin_space(space):
    allowed = "forfeit development" in legal(end_round(owing(1, development=space)))
    assert allowed == (space not in (0, 7, 8, 12, 13, 25, 26))


def test_a_citizen_is_kept_when_the_marker_falls_back():
    game = owing(1, development=3)
    game.players[0].honours = (Honour.DEVELOPMENT_1,)
    assert play(end_round(game), "forfeit development").players[0].citizens == 1


def test_a_built_station_leaves_the_game_and_frees_its_town():
    game = occupy(owing(1, stations="blois"), "guildhall", seat=1)
    give(game, 1, town="blois")
    play(end_round(game), "forfeit station in blois", "draw 4", "draw 4", "done", "done")
    assert (game.players[0].stations, game.players[0].unbuilt) == ((), 9)
    assert "guildhall" in legal(game)


def test_a_lost_tile_returns_its_followers_and_takes_its_technology_along():
    game = play(end_round(occupy(owing(2), "winery", "* T")), "forfeit winery")
    assert ("trader" in game.players[0].bag, "winery" in game.tiles, game.technology) == (
        True,
        False,
        15,
    )
    assert legal(game) == ["forfeit station", "forfeit follower"]


def test_held_and_placed_technology_can_be_given_up_and_the_farmer_rule_stays_met():
    game = play(occupy(owing(2, technology=1), "ship", "* . ."), "pass", "done", "pass")
    player = play(game, "forfeit technology on ship", "forfeit technology").players[0]
    assert (player.technology, player.places["ship"], game.technology) == (0, (None,) * 3, 14)
    assert player.has_placed_technology


def test_a_stand_in_stays_when_the_school_is_lost():
    game = end_round(occupy(owing(1, tiles="school"), "castle", "S . ."))
    assert play(game, "forfeit school").players[0].places["castle"] == ("scholar", None, None)


def test_what_cannot_be_made_up_is_forgiven():
    game = owing(3)
    game.players[0].unbuilt = 1
    assert play(end_round(game), "forfeit station").round == 2
