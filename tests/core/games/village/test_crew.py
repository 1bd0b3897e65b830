"""The four villagers that come with Port."""

import pytest

from tests.core.games.village.positions import (
    act,
    at_sea,
    legal,
    living,
    own,
    play,
    prestige,
    skip_turn,
    time,
)
from tests.core.games.village.test_villagers import holding


def test_the_admiral_is_a_free_captain_who_takes_any_cube_for_a_step():
    game = holding("admiral", "port")
    own(game, "brown pink")
    act(game, "travel", "play admiral", "pass", "sail to t1")
    assert legal(game) == [
        *["sail to t2 with brown", "sail to t2 with pink"],
        *["sail to i1 with brown", "sail to i1 with pink", "pass"],
    ]
    assert len(game.port.captains) == 15


def test_the_helmsman_gives_a_second_free_step_on_every_leg_until_the_return():
    game = holding("helmsman admiral", "port")
    act(game, "travel", "play admiral", "play helmsman", "pass", "sail to t1", "sail to i1", "pass")
    skip_turn(game)
    act(game, "travel", "sail to i2", "sail to t4")
    skip_turn(game)
    act(game, "travel", "return")
    assert (game.families[0].ship.helmsman, game.families[0].ship.captain) == (False, None)


def test_the_helmsman_can_join_only_straight_after_the_hiring():
    game = holding("helmsman", "port")
    own(game, "coin ox")
    act(game, "travel", "hire k01 with coin")
    assert "play helmsman" in legal(game)
    game.apply("load ox")
    assert "play helmsman" not in legal(game)


def test_the_cartographer_lands_anywhere_for_nothing_but_only_with_a_captain():
    game = holding("cartographer", "port")
    own(game, "coin ox")
    act(game, "travel")
    assert legal(game, "play") == []
    play(game, "hire k01 with coin", "load ox", "pass", "play cartographer to i2", "sell cargo ox")
    assert (prestige(game), time(game), game.to_act) == (4, 0, 1)


def test_the_cartographer_replaces_the_whole_movement():
    game = holding("cartographer", "port")
    at_sea(game, "t1")
    act(game, "travel")
    assert len(legal(game, "play cartographer")) == 6
    game.apply("sail to i1")
    assert legal(game, "play") == []


@pytest.mark.parametrize("piece", ["ox", "1@farm"])
def test_the_quartermaster_loads_two_of_a_kind_in_the_harbour_once(piece):
    game = holding("quartermaster", "port")
    own(game, "coin 3 ox")
    act(game, "travel", "hire k01 with coin", f"load {piece}", f"play quartermaster for {piece}")
    assert not [move for move in legal(game) if move.endswith(piece)]
    assert game.families[0].ship.cargo.count("ox") + living(game).count("ship") == 2


@pytest.mark.parametrize(("cargo", "allowed"), [("ox", True), ("ox plow", False)])
def test_the_quartermaster_loads_a_second_tile_on_an_island_if_a_hold_is_free(cargo, allowed):
    game = holding("quartermaster", "port")
    at_sea(game, "i1", cargo)
    act(game, "travel", "load cocoa")
    assert ("play quartermaster for cocoa" in legal(game)) == allowed
