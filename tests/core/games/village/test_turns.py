"""Taking a cube, the well, coins as jokers, the harvest and the Family action."""

import pytest

from core import IllegalMove
from core.games.village.pieces import Space
from core.games.village.turns import action_refusal
from tests.core.games.village.positions import (
    act,
    items,
    lay,
    legal,
    live,
    living,
    log,
    own,
    owned,
    play,
    reason,
    table,
    time,
)


def test_a_cube_is_kept_and_its_action_may_be_declined():
    game = table()
    lay(game, harvest="2 green pink")
    assert legal(game) == ["take green from harvest", "take pink from harvest"]
    play(game, "take green from harvest", "pass")
    assert (owned(game), game.cubes["harvest"], game.to_act) == (
        items("green"),
        items("green pink"),
        1,
    )


def test_a_turn_cannot_be_passed():
    with pytest.raises(IllegalMove, match="must take a cube"):
        table().apply("pass")


def test_example_a_plague_cube_costs_two_time_and_still_gives_the_action():
    game = table()
    lay(game, harvest="plague pink")
    in_supply = game.supply["plague"]
    play(game, "take plague from harvest", "harvest")
    assert (time(game), owned(game), game.supply["plague"]) == (2, items("2 grain"), in_supply + 1)


def test_the_cube_just_taken_can_pay_for_the_action():
    game = table()
    lay(game, crafts="pink green")
    play(game, "take pink from crafts", "buy scroll with pink")
    assert owned(game) == items("scroll")


def test_the_well_buys_any_action_even_of_an_empty_space_and_takes_no_cube():
    game = table()
    lay(game, church="green")
    own(game, "3 brown")
    play(game, "well with brown+brown+brown", "go to harvest", "harvest")
    assert (owned(game), game.cubes_left, game.to_act) == (items("2 grain"), 1, 1)


def test_coins_stand_in_at_the_well_but_the_real_cubes_must_match():
    game = table()
    own(game, "2 green pink 2 coin")
    assert legal(game, "well") == [
        "well with green+green+coin",
        "well with green+coin+coin",
        "well with pink+coin+coin",
    ]


def test_three_coins_are_one_way_to_pay_the_well():
    game = table()
    own(game, "3 coin")
    assert legal(game, "well") == ["well with coin+coin+coin"]


def test_the_well_does_not_offer_an_action_that_could_do_nothing():
    game = table()
    own(game, "3 brown")
    game.apply("well with brown+brown+brown")
    assert reason(game, "go to travel").startswith("Needs a wagon")
    assert action_refusal(game, 0, Space.TRAVEL).lacks[0].unit.id == "wagon"
    assert action_refusal(game, 0, Space.MARKET) is None


@pytest.mark.parametrize(
    ("goods", "grain"),
    [
        *[("", 2), ("horse", 2), ("ox", 2), ("plow", 2)],
        *[("horse plow", 3), ("ox plow", 4), ("2 horse 2 ox 2 plow", 4)],
    ],
)
def test_a_team_raises_the_harvest_and_is_not_used_up(goods, grain):
    game = table()
    own(game, goods)
    act(game, "harvest", "harvest")
    assert owned(game) == items(f"{goods} {grain} grain")
    assert living(game) == "1@farm 1@farm 1@farm 1@farm"


def test_grain_beyond_five_is_lost():
    game = table()
    own(game, "4 grain")
    events = act(game, "harvest", "harvest")
    assert owned(game) == items("5 grain")
    assert "Ann gained 1 grain (the farm had no room for 1 grain)" in log(game, events)


def test_there_is_no_harvest_without_a_member_on_the_farm():
    game = table()
    live(game, "1@smithy")
    act(game, "harvest")
    assert legal(game) == ["pass"]
    assert reason(game, "harvest") == "Needs a member on your farm"


def test_example_the_lowest_unborn_number_is_born():
    game = table()
    game.families[0].unborn = (2, 3, 3, 4, 4)
    live(game, "1@farm")
    act(game, "family", "birth")
    assert (living(game), game.families[0].unborn) == ("1@farm 2@farm", (3, 3, 4, 4))


def test_there_is_no_birth_once_all_are_born():
    game = table()
    game.families[0].unborn = ()
    act(game, "family")
    assert legal(game) == ["pass"]


def test_any_member_on_the_board_can_be_recalled_but_none_from_the_bag():
    game = table()
    live(game, "1@bag 1@smithy 1@smithy 2@church-2 2@council-3 3@castle-a 4@farm")
    game.families[0].castles = ("castle-a",)
    act(game, "family")
    assert legal(game, "recall") == [
        f"recall {who}" for who in ("1@smithy", "2@church-2", "2@council-3", "3@castle-a")
    ]
    game.apply("recall 3@castle-a")
    assert "3@farm" in living(game)
    assert game.families[0].castles == ("castle-a",)
