"""Travel over the six castles."""

import pytest

from core.games.village.pieces import COLOURS
from tests.core.games.village.positions import (
    act,
    items,
    legal,
    live,
    own,
    owned,
    prestige,
    table,
    time,
)


def test_example_the_trip_north_costs_a_wagon_two_brown_and_two_time():
    game = table()
    own(game, "wagon 2 brown")
    act(game, "travel", "travel 1@farm to castle-a with wagon+brown+brown")
    assert (owned(game), time(game), prestige(game)) == ((), 2, 3)
    assert game.families[0].castles == ("castle-a",)


def test_there_is_no_trip_without_a_wagon():
    game = table()
    own(game, "2 brown 5 coin")
    act(game, "travel")
    assert legal(game) == ["pass"]


def test_a_traveller_goes_to_a_neighbour_but_not_home_and_another_may_set_out():
    game = table()
    own(game, "wagon 2 orange 2 brown 2 pink")
    live(game, "1@castle-a 2@farm")
    act(game, "travel")
    assert [move.split(" with")[0] for move in legal(game, "travel")] == [
        "travel 1@castle-a to castle-c",
        "travel 1@castle-a to castle-d",
        "travel 2@farm to castle-a",
        "travel 2@farm to castle-b",
    ]


def test_a_second_visit_costs_in_full_and_gives_nothing():
    game = table()
    own(game, "wagon 2 brown")
    game.families[0].castles = ("castle-a",)
    act(game, "travel", "travel 1@farm to castle-a with wagon+brown+brown")
    assert (owned(game), time(game), prestige(game), len(game.families[0].castles)) == ((), 2, 0, 1)


def test_another_familys_marker_is_no_obstacle():
    game = table()
    own(game, "wagon 2 pink")
    game.families[1].castles = ("castle-b",)
    live(game, "1@castle-b", 1)
    act(game, "travel", "travel 1@farm to castle-b with wagon+pink+pink")
    assert prestige(game) == 3


@pytest.mark.parametrize(
    ("start", "castle", "cubes", "choice", "reward"),
    [
        ("a", "c", "orange+brown+pink", ["gain green+pink"], "green pink"),
        ("a", "d", "orange+orange+pink", [], "coin"),
        ("b", "c", "orange+orange", ["gain green+green"], "2 green"),
        ("b", "e", "brown+brown+pink", [], "coin"),
        ("c", "d", "brown+pink+pink", [], "coin"),
        ("c", "e", "orange+orange+brown", [], "coin"),
        ("c", "f", "orange+brown+pink", ["gain orange+pink"], "orange pink"),
        ("d", "f", "orange+brown+brown", ["gain brown+brown"], "2 brown"),
        ("f", "e", "orange+pink+pink", [], "coin"),
    ],
)
def test_each_path_has_its_price_and_each_castle_its_reward(start, castle, cubes, choice, reward):
    game = table()
    own(game, f"wagon {cubes}")
    live(game, f"1@castle-{start}")
    act(game, "travel", f"travel 1@castle-{start} to castle-{castle} with wagon+{cubes}", *choice)
    assert (owned(game), game.to_act) == (items(reward), 1)


def test_a_choice_of_cubes_is_skipped_when_the_supply_has_none():
    game = table()
    own(game, "wagon 2 coin")
    live(game, "1@castle-b")
    game.supply.update(dict.fromkeys(COLOURS, 0))
    act(game, "travel", "travel 1@castle-b to castle-c with wagon+coin+coin")
    assert (owned(game), game.to_act) == ((), 1)
