import pytest

from core import IllegalMove
from core.games.troyes.pieces import BISHOPRIC, CITY_HALL, GREY, PALACE, Card
from tests.core.games.troyes.positions import (
    deniers,
    district,
    legal,
    owners,
    play,
    points,
    table,
)


def test_farming_pays_half_the_total_rounded_down():
    game = play(table("y6 y4 y1"), "farm, use y6, use y4, use y1, done")
    assert (deniers(game)[0], district(game), game.to_act) == (25, "", 1)


def test_farming_for_nothing_is_legal():
    assert deniers(play(table("y1"), "farm, use y1, done"))[0] == 20


@pytest.mark.parametrize(
    ("own", "bought", "price"), [(0, 1, 2), (1, 1, 4), (0, 2, 8), (2, 1, 6), (1, 2, 12), (0, 3, 18)]
)
def test_each_bought_die_costs_twice_the_size_of_the_group(own, bought, price):
    picks = ["use y2"] * own + ["buy y2 from seat 2"] * bought
    game = play(table("y2 y2 y2@1 y2@1 y2@1"), ",".join(["farm", *picks, "done"]))
    assert deniers(game) == [20 - price + own + bought, 20 + price, 20]


def test_the_bank_is_paid_for_grey_dice():
    game = play(table("y6@g y6@1"), "farm, buy y6 from grey, buy y6 from seat 2, done")
    assert deniers(game) == [18, 24, 20]


def test_a_group_has_at_most_three_dice_of_one_colour():
    game = play(table("y2 y2 y2 y2 r6 w6"), "farm")
    assert legal(game) == ["use y2"]
    assert legal(play(game, "use y2, use y2, use y2")) == ["done"]


def test_dice_cannot_be_paid_from_the_proceeds():
    game = play(table("y6 y6@1", deniers=3), "farm, use y6")
    with pytest.raises(IllegalMove, match="Needs 4 deniers for the dice; you have 3"):
        game.apply("buy y6 from seat 2")


def test_a_die_is_offered_only_if_the_group_can_still_be_finished():
    game = table("r1 r1@1 r2@2", deniers=4)
    assert legal(play(game, "fight marauding at 1")) == ["buy r2 from seat 3", "use r1"]
    with pytest.raises(IllegalMove, match="Needs 4 deniers for the dice"):
        table("r1 r1@1 r2@2", deniers=3).apply("fight marauding at 1")


@pytest.mark.parametrize(("value", "influence"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 2), (6, 2)])
def test_a_cathedral_cube_pays_a_point_and_influence_by_column(value, influence):
    game = play(table(f"w{value}", cathedral={value: "1"}), f"build, use w{value}, done")
    assert game.cathedral[value - 1] == (1, 0)
    assert (points(game)[0], game.players[0].influence) == (1, 5 + influence)


def test_equal_dice_stack_in_the_cathedral_while_there_is_room():
    game = play(table("w4 w4 w4", cathedral={4: "g"}), "build, use w4, use w4")
    with pytest.raises(IllegalMove, match="no space left"):
        game.apply("use w4")
    assert play(game, "done").cathedral[3] == (GREY, 0, 0)


def test_a_palace_die_takes_its_own_space_and_expels_the_occupant():
    game = play(table("r3", palace=".21..."), "enter palace, use r3, done, from supply")
    assert (game.buildings[PALACE], game.expelled[PALACE]) == (owners(".20..."), (1,))
    assert game.players[0].spare == 0


@pytest.mark.parametrize(
    ("before", "after", "expelled"),
    [("..", "0.", ()), (".1", "01", ()), ("1.", "01", ()), ("12", "01", (2,)), ("10", "01", (0,))],
)
def test_a_newcomer_takes_the_inner_space_and_pushes(before, after, expelled):
    game = play(table("y5", hall=f"..{before}.."), "enter city-hall, use y5, done, from supply")
    assert game.buildings[CITY_HALL] == owners(f"..{after}..")
    assert game.expelled[CITY_HALL] == expelled


@pytest.mark.parametrize(
    ("before", "after", "expelled"),
    [
        ("...", "0..", ()),
        (".12", "012", ()),
        ("1..", "01.", ()),
        ("1.2", "012", ()),
        ("12.", "012", ()),
        ("12g", "012", (GREY,)),
    ],
)
def test_a_row_of_three_is_pushed_as_far_as_its_first_gap(before, after, expelled):
    game = table("w3", bishopric=f"{before} .21")
    play(game, "enter bishopric, use w3, done, from supply")
    assert game.buildings[BISHOPRIC] == owners(f"{after} .21")
    assert game.expelled[BISHOPRIC] == expelled


def test_a_bishopric_corrected_to_three_rows_plays_as_rows_of_two():
    game = table("w4", bishopric=".. 12 .0", components={"rows.bishopric": list("aabbcc")})
    play(game, "enter bishopric, use w4, done, from bishopric c outer")
    assert (game.buildings[BISHOPRIC], game.expelled[BISHOPRIC]) == (owners(".. 01 .."), (2,))


@pytest.mark.parametrize(
    ("building", "die", "spaces"),
    [(BISHOPRIC, "w", [0, 3, 0, 3, 0, 3]), (CITY_HALL, "y", [0, 2, 4, 4, 2, 0])],
)
def test_the_die_names_the_row(building, die, spaces):
    for value, space in enumerate(spaces, 1):
        game = play(
            table(f"{die}{value}"), f"enter {building}, use {die}{value}, done, from supply"
        )
        assert game.buildings[building].index(0) == space


def test_a_placement_takes_exactly_one_die():
    assert legal(play(table("r3 r4"), "enter palace, use r3")) == ["done"]


@pytest.mark.parametrize("colour", "1g")
def test_a_colour_that_lies_on_a_building_is_not_expelled_from_it_again(colour):
    game = table("r3", palace=f"..{colour}...")
    game.expelled[PALACE] = owners(colour)
    with pytest.raises(IllegalMove, match="expelled from the Palace twice"):
        game.apply("enter palace")


def test_a_protected_colour_may_still_be_pushed_outwards():
    game = table("y1", hall="12....")
    game.expelled[CITY_HALL] = (1,)
    play(game, "enter city-hall, use y1, done, from supply")
    assert game.buildings[CITY_HALL] == owners("01....")


def test_a_citizen_may_come_from_anywhere():
    game = table("r3", palace="0.....", hall="...0..", cards={"merchant": "0."})
    game.expelled[BISHOPRIC] = (0,)
    assert legal(play(game, "enter palace, use r3, done")) == [
        "from supply",
        "from bishopric expelled",
        "from palace 1",
        "from city-hall b outer",
        "from merchant",
    ]


def test_a_moved_citizen_leaves_a_gap_and_its_die_stays():
    game = play(table("r3 y5", hall="01...."), "enter palace, use r3, done, from city-hall a inner")
    assert (game.buildings[CITY_HALL], district(game)) == (owners(".1...."), "y5")


def test_lifting_first_can_open_a_gap_that_spares_a_protected_colour():
    game = table("w1", bishopric="001 0..")
    game.expelled[BISHOPRIC] = (1,)
    play(game, "enter bishopric, use w1, done")
    assert legal(game) == ["from bishopric a inner", "from bishopric a middle"]
    assert play(game, "from bishopric a middle").buildings[BISHOPRIC] == owners("001 0..")


def test_lifting_your_expelled_citizen_ends_your_protection():
    game = table("w1", bishopric="120...")
    game.expelled[BISHOPRIC] = (0,)
    play(game, "enter bishopric, use w1, done")
    assert "from supply" not in legal(game)
    play(game, "from bishopric expelled")
    assert (game.buildings[BISHOPRIC], game.expelled[BISHOPRIC]) == (owners("012..."), (0,))


@pytest.mark.parametrize(("before", "after"), [("..", "0."), ("1.", "10"), ("12", "120")])
def test_a_new_tradesman_is_paid_for_and_takes_the_best_free_place(before, after):
    game = table("y4", cards={"merchant": before})
    play(game, "activate merchant, use y4, times 2, from supply")
    assert game.activity(Card.MERCHANT).tradesmen == owners(after)
    assert deniers(game)[0] == 20 - 4 + 4


def test_your_tradesman_works_again_without_a_second_hire():
    game = play(table("y4", cards={"merchant": "0."}), "activate merchant, use y4, times 2")
    assert (deniers(game)[0], game.to_act) == (24, 1)


def test_hiring_and_dice_must_both_be_affordable_beforehand():
    with pytest.raises(IllegalMove, match="Needs 4 deniers for the card"):
        table("y6", cards={"merchant": ".."}, deniers=3).apply("activate merchant")
    with pytest.raises(IllegalMove, match="Needs 6 deniers for the card and the dice"):
        table("y6@1", cards={"merchant": ".."}, deniers=5).apply("activate merchant")


def test_a_card_is_activated_at_least_once_and_as_seldom_as_you_like():
    game = play(table("y6", cards={"merchant": ".."}), "activate merchant, use y6")
    assert legal(game) == ["times 3", "times 2", "times 1"]
    with pytest.raises(IllegalMove, match="Needs 2 pips"):
        table("y1", cards={"merchant": ".."}).apply("activate merchant")


def test_when_a_tradesman_leaves_the_others_stay_put_and_his_cubes_stay_usable():
    game = table("w6 r3 y2", cards={"priest": "012"})
    play(game, "activate priest, use w6, times 2, pass, pass")
    play(game, "enter palace, use r3, done, from priest")
    assert game.activity(Card.PRIEST).tradesmen == owners(".12")
    assert "farm with priest" in legal(game)


def test_a_tradesman_who_comes_back_is_paid_for_again():
    game = play(table("r3 y2", cards={"merchant": "0."}), "enter palace, use r3, done")
    play(game, "from merchant, pass, pass, activate merchant, use y2, times 1, from palace 3")
    assert deniers(game)[0] == 20 - 4 + 2


def test_fighting_places_a_cube_and_pays_an_influence_for_each_multiple_of_the_divisor():
    game = play(table("r6 r5", events={"war": "1"}), "fight war at 2, use r6, use r5, done")
    assert (game.queue[1].cubes, game.players[0].influence) == ((1, 0, 0, 0), 8)


def test_red_dice_do_not_count_double_against_an_event():
    with pytest.raises(IllegalMove, match="Needs 3 pips"):
        table("r2").apply("fight marauding at 1")


def test_no_cubes_go_beyond_the_banners():
    game = play(table("r6 r6", marauding="111"), "fight marauding at 1, use r6, use r6, done")
    assert game.players[0].influence == 6


@pytest.mark.parametrize("colour", "ryw")
def test_marauding_is_fought_with_any_one_colour(colour):
    game = play(table("r4 r2 y4 y2 w4 w2", deniers=0), f"fight marauding at 1, use {colour}4")
    assert legal(game) == ["done", f"use {colour}2"]
    assert play(game, f"use {colour}2, done").queue[0].cubes == (0, 0)


def test_colours_are_never_mixed_against_marauding():
    with pytest.raises(IllegalMove, match="Needs 3 pips; the best dice left make 2"):
        table("r2 y2 w2", lone=True).apply("fight marauding at 1")
    game = play(table("r2 y2 y1", deniers=0), "fight marauding at 1")
    assert legal(game) == ["use y2", "use y1"]
    with pytest.raises(IllegalMove, match="one colour"):
        play(game, "use y2, use r2")


@pytest.mark.parametrize(
    ("cube", "offered"),
    [("priest", ["use y1"]), ("monk", ["use w1"]), ("confession", ["use r1", "use y1", "use w1"])],
)
def test_a_cube_of_any_colour_helps_against_marauding(cube, offered):
    game = play(table("r1 y1 w1", cubes={cube: 1}, deniers=0), f"fight marauding at 1 with {cube}")
    assert legal(game) == offered
    assert legal(play(game, offered[0])) == ["done"]
    assert play(game, "done").queue[0].cubes == (0,)


def test_marauding_can_be_corrected_to_one_colour():
    game = table("r3 y3 w3", deniers=0, components={"events.marauding.fight": "white"})
    assert legal(play(game, "fight marauding at 1")) == ["use w3"]
