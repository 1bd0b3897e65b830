import pytest

from core.games.orleans.positions import followers, occupy
from tests.core.games.orleans.positions import drawing, legal, play, refuses


@pytest.mark.parametrize(("knights", "limit"), enumerate([4, 5, 6, 7, 7, 8]))
def test_the_knights_track_gives_the_number_drawn(knights, limit):
    game = drawing(bag="F F B B K", knight=knights)
    assert legal(game) == [f"draw {number}" for number in range(limit, -1, -1)]
    refuses(game, f"draw {limit + 1}", "Knights allow|free space")
    player = play(game, f"draw {limit}").players[0]
    assert (len(player.market), len(player.bag)) == (limit, 9 - limit)


def test_followers_left_on_the_market_use_its_room_but_not_the_limit():
    assert legal(drawing(market="F F F F"))[0] == "draw 4"
    game = drawing(market="F F F F F F")
    refuses(game, "draw 3", "2 free spaces")


def test_nobody_draws_more_than_the_bag_holds():
    refuses(drawing(market="F' B'"), "draw 3", "holds 2 followers")


def test_drawing_a_whole_bag_uncovers_nothing():
    assert not any(event.uncovers_for(0) for event in drawing().apply("draw 4"))
    assert any(event.uncovers_for(0) for event in drawing().apply("draw 3"))


def test_with_a_limit_of_six_two_recalls_leave_four_draws():
    game = occupy(drawing(knight=2, bag="F F F"), "castle", "F M .")
    play(game, "recall farmer from castle", "recall monk from castle as boatman")
    assert legal(game)[0] == "draw 4"
    player = play(game, "draw 4").players[0]
    assert (len(player.market), player.places["castle"]) == (6, (None, None, None))


def test_a_recall_needs_a_free_market_space():
    game = occupy(drawing(market="F F F F F F F"), "farm-house")
    play(game, "recall boatman from farm-house")
    refuses(game, "recall craftsman from farm-house", "0 free spaces")


def test_one_may_recall_with_an_empty_bag_and_from_the_town_hall_but_never_technology():
    game = occupy(occupy(drawing(market="F' B' C' T'"), "town-hall", "K ."), "ship", "* . .")
    assert legal(game) == ["draw 0", "recall knight from town-hall"]


def test_the_tower_adds_room_and_takes_what_the_market_cannot():
    game = play(drawing(market="F F F F F F", tiles="gunpowder-tower"), "draw 4")
    refuses(game, "done", "2 more must go in the Tower")
    assert "lodge farmer" not in legal(game)
    player = play(game, "lodge own-farmer", "lodge own-trader").players[0]
    assert (len(player.market), player.in_tower) == (8, followers("F' T'"))
    assert game.to_act == 1


def test_the_tower_adds_no_draws_and_may_be_left_empty():
    game = drawing(bag="K K", tiles="gunpowder-tower")
    assert legal(game)[0] == "draw 4"
    assert play(game, "draw 4", "done").players[0].in_tower == ()


def test_a_recalled_follower_may_go_to_the_tower_but_none_is_recalled_from_it():
    game = occupy(occupy(drawing(), "gunpowder-tower", "S ."), "ship", ". . K")
    assert legal(game, "recall") == ["recall knight from ship"]
    play(game, "recall knight from ship", "draw 0", "lodge knight")
    assert game.players[0].in_tower == ("scholar", "knight")
