import pytest

from core import load_state
from core.games.orleans.positions import followers, give, occupy
from tests.core.games.orleans.positions import legal, planning, play, table


def bathing(bag, full="", **set_up):
    """The bag holds only these. `full` names places that have no free space."""
    game = table(4, event="income", **set_up)
    give(game, market="F' B' C' T'", bag=bag)
    for place in full.split():
        occupy(game, place)
    return occupy(game, "bathhouse", "F")


def test_two_of_three_are_placed_and_the_third_returns_with_the_bathhouse_follower():
    game = play(bathing("K S T"), "bathhouse")
    assert "done" not in legal(game)
    play(game, "put knight on scriptorium")
    assert "done" not in legal(game)
    play(game, "put scholar on scriptorium")
    assert (game.players[0].bag, game.to_act) == (followers("F T"), 1)


def test_its_own_follower_is_not_drawn_and_nobody_goes_back_on_it():
    game = play(bathing("K"), "bathhouse")
    assert {move.follower for move in game.legal_moves()} == {"knight"}
    assert "put knight on bathhouse" not in legal(game)


def test_an_empty_bag_gives_nothing():
    game = play(bathing(""), "bathhouse")
    assert (game.players[0].bag, game.to_act) == (("farmer",), 1)


def test_the_town_hall_is_allowed_but_never_forced():
    game = play(bathing("S S", full="monastery scriptorium"), "bathhouse")
    assert legal(game) == ["put scholar on town-hall", "done"]
    assert play(game, "done").players[0].bag == followers("F S S")


def test_the_first_may_not_take_the_only_space_of_the_second():
    game = play(bathing("M S", full="monastery"), "bathhouse")
    assert "put monk on scriptorium as knight" in legal(game)
    assert "put monk on scriptorium as scholar" not in legal(game)


def test_stand_ins_count_and_the_tower_is_no_target():
    game = bathing("S")
    give(game, tiles="school gunpowder-tower")
    play(game, "bathhouse")
    assert "put scholar on castle as farmer" in legal(game)
    assert "put scholar on gunpowder-tower" not in legal(game)


def test_a_place_that_it_refills_can_be_used_twice_in_a_round():
    game = play(bathing("", full="scriptorium"), "scriptorium", "pass", "pass", "pass", "bathhouse")
    play(game, "put knight on scriptorium", "put scholar on scriptorium", "scriptorium")
    assert game.players[0].development == 2


def test_a_school_works_in_the_round_in_which_it_is_taken():
    game = bathing("S", full="village")
    play(game, "village trader", "take school", "pass", "pass", "pass")
    # The Village's followers step aside, so that the Scholar is sure to be drawn.
    game.players[0].market += followers("F B C T")
    game.players[0].bag = followers("S")
    game.apply("bathhouse")
    assert "put scholar on castle as farmer" in legal(game)


def test_it_needs_a_farmer_or_a_stand_in():
    game = planning("F B C T K S M", tiles="bathhouse")
    assert {move for move in legal(game) if "bathhouse" in move} == {
        "put farmer on bathhouse",
        "put monk on bathhouse as farmer",
    }


@pytest.mark.parametrize(
    ("set_up", "drawn", "placed"),
    [
        ({}, 3, 2),
        ({"options": ["mild-bathhouse"]}, 2, 1),
        ({"components": {"bathhouse.drawn": 4, "bathhouse.placed": 1}}, 4, 1),
        ({"options": ["mild-bathhouse"], "components": {"mild-bathhouse.drawn": 1}}, 1, 1),
    ],
)
def test_how_many_it_draws_and_places(set_up, drawn, placed):
    game = play(load_state(bathing("K K K K K", **set_up).to_dict()), "bathhouse")
    assert len(game.players[0].bag) == 5 - drawn + 1
    for place in ("ship", "wagon")[:placed]:
        play(game, f"put knight on {place}")
    assert (len(game.players[0].bag), game.to_act) == (5 - placed + 1, 1)
