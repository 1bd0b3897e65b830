"""The set-up, and the seeding of the action spaces."""

from collections import Counter

import pytest

from core import new_game
from core.games.village.pieces import COLOURS, PLAGUE, Item
from tests.core.games.village.positions import (
    end_round,
    items,
    lay,
    legal,
    living,
    owned,
    skip_turn,
    table,
    time,
)


def test_a_family_starts_with_its_first_generation_and_a_coin():
    game = new_game("village", 2, seed=1)
    assert living(game) == "1@farm 1@farm 1@farm 1@farm"
    assert game.families[0].unborn == (2, 2, 2, 3, 3, 4, 4)
    assert (owned(game), time(game), game.to_act) == (items("coin"), 0, 0)


@pytest.mark.parametrize(("players", "stalls"), [(1, 3), (2, 3), (3, 4), (4, 5), (5, 5)])
def test_the_market_grows_with_the_players(players, stalls):
    game = table(players)
    assert (len(game.stalls), len(game.queue), len(game.customers)) == (stalls, 5, 19 - stalls)
    assert all(game.stalls + game.queue)


@pytest.mark.parametrize(
    ("players", "cubes", "chronicle", "graves"),
    [(1, 18, 9, 3), (2, 18, 9, 3), (3, 21, 13, 4), (4, 24, 15, 5), (5, 30, 19, 6)],
)
def test_cubes_and_spaces_for_the_dead_go_by_player_count(players, cubes, chronicle, graves):
    game = table(players)
    assert (game.cubes_left, len(game.cubes["market"])) == (cubes, 1)
    assert (sum(game.room.values()) - game.room["grave"], game.room["grave"]) == (chronicle, graves)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    "mix",
    [
        "",
        "inn",
        "port",
        "inn port",
        "marriage",
        "inn marriage",
        "port marriage",
        "inn port marriage",
    ],
)
def test_every_set_up_card_gives_equal_turns_and_leaves_cubes_in_the_bag(players, mix):
    game = table(players, *mix.split())
    assert game.cubes_left % players == 0
    end_round(game)
    assert game.round == 2
    assert game.cubes_left % players == 0
    assert game.green_bag


def test_later_seats_get_their_compensation():
    game = new_game("village", 5, seed=1)
    assert legal(game) == ["gain orange", "gain green", "gain brown", "gain pink"]
    assert (game.to_act, game.cubes_left) == (3, 0)
    game.apply("gain brown")
    assert [owned(game, seat) for seat in (0, 1, 3, 4)] == [
        items(text) for text in ("coin", "grain coin", "brown coin", "2 coin")
    ]
    assert owned(game, 2) in [(colour, Item.COIN) for colour in COLOURS]
    assert (game.to_act, game.round) == (0, 1)


def test_the_third_players_cube_can_be_of_any_colour():
    assert {owned(new_game("village", 3, seed), 2)[0] for seed in range(30)} == set(COLOURS)


def test_compensation_can_be_turned_off():
    game = new_game("village", 5, seed=1, options=["no-compensation"])
    assert {owned(game, seat) for seat in range(5)} == {items("coin")}


def test_the_bag_gets_the_cards_cubes_and_all_plague_and_keeps_what_is_not_drawn():
    game = table(2)
    card = {"pink": 3, "brown": 4, "green": 4, "orange": 3}
    in_play = Counter(sum(game.cubes.values(), game.green_bag))
    assert in_play == {**card, PLAGUE: 6}
    left = Counter(game.green_bag)
    end_round(game)
    in_play = Counter(sum(game.cubes.values(), game.green_bag))
    assert in_play == {**{colour: card[colour] + left[colour] for colour in COLOURS}, PLAGUE: 6}


def test_a_short_bag_fills_the_market_first_and_then_goes_round():
    game = table(2)
    lay(game)
    game.green_bag = ()
    game.supply = {**dict.fromkeys(COLOURS, 0), Item.GREEN: 3, PLAGUE: 6}
    skip_turn(game)
    assert {space: len(cubes) for space, cubes in game.cubes.items()} == {
        "market": 1,
        "harvest": 2,
        "family": 2,
        "crafts": 1,
        "travel": 1,
        "council": 1,
        "church": 1,
    }
