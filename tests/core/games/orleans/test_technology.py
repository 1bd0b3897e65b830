import pytest

from core.games.orleans.pieces import (
    TECHNOLOGY,
)
from core.games.orleans.positions import followers, give, occupy
from tests.core.games.orleans.positions import legal, play, ready, refuses, table


def passed(first=False, **holdings):
    game = table()
    give(game, **{"technology": 1, **holdings})
    if not first:
        occupy(game, "ship", "* . .")
    return game


def test_technology_is_placed_only_after_passing():
    game = passed()
    assert legal(game) == ["pass"]
    assert legal(play(game, "pass"), "technology")


def test_the_first_tile_placed_replaces_a_farmer_even_if_two_are_held():
    game = play(passed(first=True, technology=2), "pass")
    assert {move.space for move in game.legal_moves()[:-1]} == {"farmer"}
    refuses(game, "technology on castle as trader", "first technology tile must replace a Farmer")
    play(game, "technology on wagon as farmer", "technology on castle as trader")
    assert game.to_act == 1


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        ("ship as knight", "only one technology"),
        ("cellar as monk", "never replaces a Monk"),
        ("hayrick as farmer", "only one follower"),
        ("town-hall as any", "only one follower"),
        ("gunpowder-tower as any", "only one follower"),
        ("castle as farmer", "A follower stands"),
    ],
)
def test_where_technology_may_not_go(spot, reason):
    game = occupy(passed(tiles="cellar hayrick gunpowder-tower"), "castle", "F . .")
    refuses(play(game, "pass"), f"technology on {spot}", reason)


def test_a_place_tile_with_two_spaces_takes_technology():
    assert "technology on cellar as scholar" in legal(play(passed(tiles="cellar"), "pass"))


def test_a_tile_may_be_kept_for_a_later_round():
    game = play(
        passed(), "pass", "done", "pass", "draw 4", "draw 4", "done", "done", "pass", "pass"
    )
    assert legal(game, "technology")


def test_technology_stays_when_the_place_is_used():
    player = play(ready("castle", "* B T"), "castle").players[0]
    assert player.places["castle"] == (TECHNOLOGY, None, None)
    assert player.bag == followers("F' B' C' T' B T K")


def test_nobody_is_asked_to_place_technology_after_passing_in_the_last_round():
    game = table(last_round=True)
    give(game, technology=1)
    assert play(game, "pass").to_act == 1
