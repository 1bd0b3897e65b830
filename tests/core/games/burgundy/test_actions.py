"""The six actions, and the workers."""

import pytest

from tests.core.games.burgundy.positions import moves, names, play, position, refusal, score, stored

THREE_PROJECTS = "mine-4 ship-5 pasture-6"


def test_a_die_takes_any_card_of_its_row_whatever_that_card_shows():
    game = position(hand=(3, 5), display={3: "mine-1 ship-6", 4: "castle-3"})
    assert moves(game, "take") == {"take mine-1 from 3 with 3", "take ship-6 from 3 with 3"}
    assert names(play(game, "take ship-6 from 3 with 3").projects) == "ship-6"


def test_the_display_is_not_refilled():
    game = position(display={1: "mine-1 ship-6", 2: "castle-3"})
    play(game, "take castle-3 from 2 with 2")
    assert [names(row) for row in game.display] == ["mine-1 ship-6", "", "", "", "", ""]


def test_the_played_card_is_discarded_and_the_other_is_kept():
    game = position(hand=(3, 5))
    three, five = game.players[0].hand
    assert play(game, "silver with 5").hand == (three,)
    assert game.discards == [five.card]


def test_equal_dice_and_equal_cards_are_offered_once():
    game = position(hand=(3, 3), display={3: "ship-1 ship-1"}, projects="mine-3 mine-3")
    assert sorted(map(str, game.legal_moves())) == [
        "place mine-3 with 3",
        "silver with 3",
        "take ship-1 from 3 with 3",
        "workers with 3",
    ]
    assert names(play(game, "place mine-3 with 3").projects) == "mine-3"


@pytest.mark.parametrize(
    ("extra", "steps"),
    [
        ({"display": {1: "castle-2"}}, ["take castle-2 from 1 with 1"]),
        ({"silver": 3, "deck": "castle-2"}, ["buy", "keep castle-2"]),
    ],
)
def test_a_fourth_project_pushes_out_one_of_the_three_old_ones(extra, steps):
    game = position(projects=THREE_PROJECTS, **extra)
    play(game, *steps)
    assert moves(game) == {"discard mine-4", "discard ship-5", "discard pasture-6"}
    assert names(play(game, "discard ship-5").projects) == "mine-4 pasture-6 castle-2"
    assert str(game.discards[-1]) == "ship-5"


def test_a_card_being_placed_has_already_freed_its_slot():
    game = position(projects="market-1 mine-4 ship-5", display={6: "pasture-2"})
    player = play(game, "place market-1 with 1", "take pasture-2 from 6")
    assert names(player.projects) == "mine-4 ship-5 pasture-2"
    assert game.to_act == 1


def test_a_project_is_placed_with_its_own_die():
    game = position(hand=(4, 1), projects=THREE_PROJECTS)
    assert moves(game, "place") == {"place mine-4 with 4"}
    player = play(game, "place mine-4 with 4")
    assert names(player.projects) == "ship-5 pasture-6"
    assert names(player.estate.sets[0].cards) == "mine-4"


@pytest.mark.parametrize(
    ("die", "good"), list(enumerate(["light", "light", "medium", "medium", "dark", "dark"], 1))
)
def test_each_die_sells_one_colour(die, good):
    game = position(hand=(die, die), storage="light medium dark")
    assert moves(game, "sell") == {f"sell {good} with {die}"}


def test_a_sale_takes_all_goods_of_the_colour_for_a_silver_and_a_point_each():
    game = position(storage="light light dark")
    piles = list(game.piles)
    player = play(game, "sell light with 2")
    assert (stored(player), player.silver, score(game, "Goods sold")) == ({"dark": 1}, 2, 2)
    assert game.piles == piles


@pytest.mark.parametrize("workers", [0, 1])
def test_workers_are_topped_up_to_two_with_any_die(workers):
    game = position(hand=(2, 5), workers=workers)
    assert moves(game, "workers") == {"workers with 2", "workers with 5"}
    assert play(game, "workers with 5").workers == 2


@pytest.mark.parametrize("die", [1, 2, 3, 4, 5, 6])
def test_any_die_takes_one_silver(die):
    assert play(position(hand=(die, die), silver=1), f"silver with {die}").silver == 2


def test_thorsten_turns_five_workers_and_a_silver_into_two_points():
    game = position(workers=5, silver=1)
    player = play(game, "convert with 1", "pay 3w 0s", "pay 2w 1s")
    assert (player.workers, player.silver, score(game, "VP cards")) == (0, 0, 2)
    assert game.to_act == 1


def test_converting_takes_any_mix_in_threes_and_at_least_one_three():
    game = position(workers=4, silver=3)
    play(game, "convert with 2")
    assert moves(game) == {"pay 0w 3s", "pay 1w 2s", "pay 2w 1s", "pay 3w 0s"}
    play(game, "pay 1w 2s")
    assert moves(game) == {"pay 2w 1s", "pay 3w 0s", "done"}
    player = play(game, "done")
    assert (player.workers, player.silver, player.points, game.to_act) == (3, 1, 1, 1)


def test_actions_that_would_do_nothing_are_illegal_but_silver_is_always_there():
    game = position(workers=2)
    assert moves(game) == {"silver with 1", "silver with 2"}
    assert "already have 2 workers" in refusal(game, "workers with 1")
    assert "Needs 3 silver or workers" in refusal(game, "convert with 1")
    assert "no goods of that colour" in refusal(game, "sell light with 1")


def test_regina_turns_a_2_into_a_6_with_two_workers():
    game = position(hand=(2, 2), workers=2, display={6: "mine-1"})
    assert play(game, "take mine-1 from 6 with 2").workers == 0


@pytest.mark.parametrize(
    ("die", "target", "cost"),
    [(3, 3, 0), (3, 4, 1), (3, 2, 1), (6, 1, 1), (1, 6, 1), (5, 1, 2), (1, 4, 3), (5, 2, 3)],
)
@pytest.mark.parametrize("action", ["take ship-1 from {}", "place cloister-{}"])
def test_workers_turn_the_die_the_short_way_round(die, target, cost, action):
    table = {"hand": (die, die), "display": {target: "ship-1"}, "projects": f"cloister-{target}"}
    move = f"{action.format(target)} with {die}"
    assert play(position(workers=cost, **table), move).workers == 0
    if cost:
        assert f"Needs {cost} worker" in refusal(position(workers=cost - 1, **table), move)


@pytest.mark.parametrize(("die", "cost"), [(1, 0), (2, 0), (3, 1), (4, 2), (5, 2), (6, 1)])
def test_a_sale_needs_workers_only_as_far_as_the_nearer_value(die, cost):
    game = position(hand=(die, die), workers=2, storage="light")
    assert play(game, f"sell light with {die}").workers == 2 - cost


def test_only_a_die_in_hand_can_be_played():
    assert "Legal moves" in refusal(position(hand=(1, 2)), "silver with 3")
