"""The black bag and the mass. A rigged draw counts through the members by seat, then the monks."""

import pytest

from tests.core.games.village.positions import (
    act,
    end_round,
    items,
    live,
    living,
    own,
    owned,
    play,
    prestige,
    rig,
    table,
    time,
)

MONK = -1


@pytest.mark.parametrize(("way", "left", "spent"), [("brown", "", 0), ("time", "brown", 3)])
def test_a_member_enters_the_bag_for_a_brown_cube_or_three_time(way, left, spent):
    game = table()
    own(game, "brown")
    act(game, "church", f"devote 1@farm with {way}")
    assert (owned(game), time(game)) == (items(left), spent)
    assert living(game) == "1@bag 1@farm 1@farm 1@farm"


def test_example_a_mass_with_three_players():
    game = table(3)
    live(game, "1@church-2 2@bag", 0)
    live(game, "1@bag 2@church-3", 1)
    live(game, "1@bag", 2)
    own(game, "coin 3 grain", 0)
    own(game, "coin 4 grain", 1)
    own(game, "coin", 2)
    end_round(game)
    rig(game, 0, MONK)
    play(game, "buy out 2@bag with coin", "buy out 1@bag with coin", "pass")
    play(game, "climb 1@church-2 with grain+grain", "climb 2@church-1 with grain")
    play(game, "climb 2@church-3 with grain+grain+grain+grain")
    assert [living(game, seat) for seat in range(3)] == [
        "1@church-3 2@church-2",
        "1@church-1 2@church-4",
        "1@church-1",
    ]
    assert [prestige(game, seat) for seat in range(3)] == [0, 2, 0]
    assert game.round == 2


def test_buying_out_goes_round_from_the_start_player_and_stops_at_four():
    game = table()
    game.start_player = 1
    for seat in (0, 1):
        live(game, "1@bag 1@bag 1@bag", seat)
        own(game, "3 coin", seat)
    end_round(game)
    play(game, *["buy out 1@bag with coin"] * 4)
    assert living(game, 1) == "1@church-1 1@church-1 1@church-1"
    assert (living(game, 0), owned(game, 0)) == ("1@bag 1@bag 1@church-1", items("2 coin"))
    assert game.round == 2


def test_a_member_that_is_not_drawn_stays_in_the_bag_and_others_may_still_climb():
    game = table()
    live(game, "1@bag 2@church-1")
    own(game, "grain")
    rig(game, *[MONK] * 4)
    end_round(game)
    game.apply("climb 2@church-1 with grain")
    assert living(game) == "1@bag 2@church-2"


def test_a_lone_member_among_the_four_monks_is_drawn_four_times_in_five():
    start = table()
    live(start, "1@bag")
    drawn = 0
    for seed in range(300):
        game = start.redeal(0, seed)
        end_round(game)
        drawn += living(game) == "1@church-1"
    assert 215 <= drawn <= 265


@pytest.mark.parametrize(
    ("first", "second", "scored"),
    [
        ("1@church-1 1@church-1", "1@church-4", [2, 0]),
        ("1@church-2 1@church-2", "1@church-1 1@church-3", [0, 2]),
        ("1@church-1 1@church-3", "1@church-3 1@church-3", [2, 2]),
        ("1@farm", "1@farm", [0, 0]),
    ],
)
def test_the_majority_goes_by_number_and_then_by_the_highest_member(first, second, scored):
    game = table()
    live(game, first, 0)
    live(game, second, 1)
    end_round(game)
    assert [prestige(game, seat) for seat in (0, 1)] == scored


def test_a_mass_asks_nothing_of_a_seat_without_a_choice():
    game = table()
    live(game, "1@church-2", 0)
    own(game, "grain 3 coin", 0)
    live(game, "1@bag", 1)
    end_round(game)
    assert game.round == 2
