"""The delayed activity cards."""

import pytest

from core import IllegalMove
from core.games.troyes.pieces import PALACE, Card
from tests.core.games.troyes.positions import deniers, legal, play, points, table

WHITE_CARDS = {"tithe": 3, "monk": 4, "priest": 4, "apprenticeship": 4, "confession": 4}
STORED = {**WHITE_CARDS, "templar": 4, "blacksmith": 4, "militiaman": 4}


@pytest.mark.parametrize(("card", "cubes"), STORED.items())
def test_two_sixes_store_cubes_by_the_divisor(card, cubes):
    die = "y6" if card in ("blacksmith", "militiaman") else "w6"
    game = table(f"{die} {die}", cards={card: "0."})
    play(game, f"activate {card}, use {die}, use {die}, times {cubes}")
    assert game.activity(Card(card)).cubes == (cubes, 0, 0, 0)


@pytest.mark.parametrize(
    ("cube", "dice", "total"),
    [
        ("blacksmith", "r1 r2", 8),
        ("militiaman", "y6 y4", 10),
        ("templar", "w6", 12),
        ("apprenticeship", "r1 r6", 10),
        ("confession", "r6 r6 r2", 20),
    ],
)
def test_a_cube_makes_a_red_total(cube, dice, total):
    game = table(dice, cards={"mercenary": "0."}, cubes={cube: 2})
    play(game, ",".join([f"activate mercenary with {cube}", *(f"use {d}" for d in dice.split())]))
    assert legal(game)[0] == f"times {total // 2}"
    assert play(game, "times 1").activity(Card(cube)).cubes[0] == 1


@pytest.mark.parametrize(("cube", "dice", "total"), [("priest", "y6 y4", 16), ("monk", "w6", 18)])
def test_a_cube_makes_a_yellow_total(cube, dice, total):
    game = table(dice, cubes={cube: 1})
    play(game, ",".join([f"farm with {cube}", *(f"use {d}" for d in dice.split()), "done"]))
    assert deniers(game)[0] == 20 + total // 2


def test_no_real_red_die_joins_the_militia():
    game = play(table("y6 r6", cubes={"militiaman": 1}), "fight marauding at 1 with militiaman")
    assert legal(game) == ["use y6"]


@pytest.mark.parametrize(
    ("cube", "action"), [("monk", "farm"), ("templar", "fight marauding at 1")]
)
def test_a_monk_or_templar_takes_one_die_alone_at_the_price_of_one(cube, action):
    game = play(
        table("w4@1 w5 y6 r6", cubes={cube: 1}), f"{action} with {cube}, buy w4 from seat 2"
    )
    assert legal(game) == ["done"]
    assert deniers(play(game, "done"))[1] == 22


def test_the_tithe_frees_one_die_of_each_other_district():
    game = table("y6@1 y6@2 y6@g", cubes={"tithe": 1}, deniers=0)
    play(game, "farm with tithe, buy y6 from seat 2, buy y6 from seat 3, buy y6 from grey, done")
    assert deniers(game) == [9, 20, 20]


def test_a_second_die_of_one_district_costs_the_full_price_despite_the_tithe():
    game = table("y2 y6@1 y6@1", cubes={"tithe": 1})
    play(game, "farm with tithe, use y2, buy y6 from seat 2, buy y6 from seat 2, done")
    assert deniers(game)[:2] == [20 - 6 + 7, 26]


def test_only_the_tithe_and_the_militiaman_help_a_placement_and_none_the_cathedral():
    game = table("r3 y3 w3", cubes=dict.fromkeys(STORED, 1))
    assert [
        move for move in legal(game) if move.startswith(("enter", "build")) and "with" in move
    ] == [
        "enter city-hall with tithe",
        "enter palace with militiaman",
    ]
    play(game, "enter palace with militiaman, use y3, done, from supply")
    assert game.buildings[PALACE][2] == 0


def test_a_cube_serves_only_its_own_colour():
    with pytest.raises(IllegalMove, match="Blacksmith cannot help"):
        table("y3 r3", cubes={"blacksmith": 1}).apply("farm with blacksmith")


def test_an_action_spends_one_cube_at_most():
    game = play(table("y3", cubes={"priest": 1, "confession": 1}), "farm with priest")
    assert legal(game) == ["use y3"]


def test_a_cube_works_in_the_same_round_even_on_a_delayed_card():
    game = table("w3 w4", cards={"confession": "0."})
    play(game, "activate confession, use w3, times 1, pass, pass")
    play(game, "activate confession with confession, use w4, times 2")
    assert game.activity(Card.CONFESSION).cubes[0] == 2


def test_a_mixed_pilgrimage_takes_a_confession_but_a_priest_needs_yellow_dice():
    game = table("r4 y4 w2", cards={"pilgrimage": "0."}, cubes={"confession": 1, "priest": 1})
    assert legal(play(game.clone(), "activate pilgrimage with priest")) == ["use y4"]
    play(game, "activate pilgrimage with confession, use r4, use y4, use w2, times 2")
    assert points(game)[0] == 4
