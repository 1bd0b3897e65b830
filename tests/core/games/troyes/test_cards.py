"""The immediate activity cards. Seat 0 has its tradesman there, 20d and 5 influence."""

import pytest

from core import IllegalMove
from tests.core.games.troyes.positions import Loaded, deniers, legal, play, points, table


def at(card, dice, **more):
    return play(table(dice, cards={card: "0."}, **more), f"activate {card}")


@pytest.mark.parametrize(
    ("card", "colour", "times", "change"),
    [
        ("artisan", "y", 3, (18, -3, 0)),
        ("merchant", "y", 6, (12, 0, 0)),
        ("innkeeper", "y", 12, (-12, 12, 0)),
        ("journeyman", "y", 3, (-9, 0, 6)),
        ("goldsmith", "y", 3, (6, 0, 3)),
        ("sculptor", "y", 4, (0, 0, 4)),
        ("pilgrimage", "w", 1, (0, 0, 2)),
        ("hunting", "r", 4, (0, 12, 0)),
        ("mercenary", "r", 6, (18, 0, 0)),
        ("troubadour", "r", 1, (0, -3, 2)),
    ],
)
def test_two_sixes_on_a_plain_card(card, colour, times, change):
    game = play(at(card, f"{colour}6 {colour}6", deniers=20), f"use {colour}6, use {colour}6")
    assert legal(game)[0] == f"times {times}"
    player = play(game, f"times {times}").players[0]
    assert (player.deniers - 20, player.influence - 5, player.points) == change


FEES = {"innkeeper": 1, "journeyman": 3}
PRICES = {
    (4, 2, 1): "artisan merchant archer mercenary",
    (5, 2, 1): "miller blacksmith templar hunting",
    (6, 2, 1): "militiaman chivalry diplomat",
    (5, 3, 2): "innkeeper journeyman procession tax-collector joust",
    (6, 3, 2): "tithe apprenticeship confession pilgrimage captain",
    (7, 3, 2): "sculptor monk troubadour",
    (8, 3, 2): "goldsmith priest",
    (7, 4, 3): "glassblower",
}


@pytest.mark.parametrize(
    ("card", "hire", "first", "second"),
    [(card, *values) for values, cards in PRICES.items() for card in cards.split()],
)
def test_each_card_has_its_hire_price_and_its_two_spaces(card, hire, first, second):
    game = table("r6 r6 y6 y6 w6 w6", cards={card: "12"}, deniers=hire - 1)
    with pytest.raises(IllegalMove, match=f"Needs {hire + FEES.get(card, 0)} deniers"):
        game.apply(f"activate {card}")
    assert [parts["Tradesmen"] for parts in game.scores_by_source()] == [0, first, second]


def test_activations_are_limited_to_what_is_left_after_the_dice():
    game = play(at("journeyman", "y6 y6@1", deniers=12), "use y6, buy y6 from seat 2")
    assert legal(game) == ["times 2", "times 1"]


@pytest.mark.parametrize(
    ("card", "poor"), [("artisan", {"influence": 0}), ("journeyman", {"deniers": 2})]
)
def test_a_card_is_barred_if_one_activation_cannot_be_paid(card, poor):
    with pytest.raises(IllegalMove, match="Needs"):
        at(card, "y6", **poor)


@pytest.mark.parametrize(("palace", "bishopric"), [("000...", "01...."), ("0.....", "0001..")])
def test_the_miller_pays_for_the_palace_or_the_bishopric(palace, bishopric):
    game = at("miller", "y6 y2", palace=palace, bishopric=bishopric, hall="000000")
    assert deniers(play(game, "use y6, use y2, times 2"))[0] == 20 + 2 * 2 * 3


def test_a_citizen_who_leaves_to_become_the_miller_no_longer_counts():
    game = table("y4", cards={"miller": ".."}, palace="00....")
    play(game, "activate miller, use y4, times 1, from palace 1")
    assert deniers(game)[0] == 20 - 5 + 2


def test_a_pilgrimage_takes_mixed_colours():
    game = play(at("pilgrimage", "r6 y5 w3"), "use r6, use y5, use w3, times 2")
    assert points(game)[0] == 4


@pytest.mark.parametrize(
    ("left", "scores"),
    [
        ("y1 r1 y1@1", [2, 0, 0]),
        ("y1 r1 y1@1 y2@1", [2, 2, 0]),
        ("y1 y1@1 y2@1", [0, 2, 0]),
        ("y1 y1@g y2@g", [0, 0, 0]),
    ],
)
def test_the_procession_honours_whoever_has_most_dice_left(left, scores):
    assert points(play(at("procession", f"w4 {left}"), "use w4, times 1")) == scores


def test_the_procession_counts_after_bought_dice_have_gone():
    game = play(at("procession", "y1 w4@1 y1@1", lone=True), "buy w4 from seat 2, times 1")
    assert points(game) == [2, 2, 0]


def test_the_procession_needs_a_die_left():
    assert points(play(at("procession", "w4", lone=True), "use w4, times 1")) == [0, 0, 0]


def test_the_glassblower_pays_for_each_full_pair_of_cathedral_cubes():
    game = at("glassblower", "w6 w6 w2", cathedral={1: "000", 2: "001"})
    assert points(play(game, "use w6, use w6, use w2, times 2"))[0] == 4


def test_the_archer_rolls_for_each_cube_and_may_change_target():
    game = at("archer", "r6", events={"heresy": ""})
    game.rng = Loaded(3, 2, 6)
    play(game, "use r6, times 3")
    assert legal(game) == ["aim marauding at 1", "aim heresy at 2"]
    play(game, "aim heresy at 2, aim marauding at 1")
    assert [threat.cubes for threat in game.queue] == [(0,), (0,)]
    assert (game.players[0].influence, game.to_act) == (7, 1)


def test_chivalry_places_a_cube_for_each_red_die_left_and_loses_the_overflow():
    game = at("chivalry", "r6 r2 r1 r1 y6", events={"drought": "11", "heresy": ""})
    play(game, "use r6, use r2, times 2, aim drought at 2, aim heresy at 2")
    assert (game.queue[1].cubes, points(game)) == ((0, 0), [1, 2, 0])
    assert game.players[0].influence == 8


def test_chivalry_without_a_red_die_left_yields_nothing():
    game = play(at("chivalry", "r6"), "use r6, times 1")
    assert (game.to_act, game.queue[0].cubes) == (1, ())


def test_the_diplomat_is_paid_in_full_before_the_first_cube():
    game = play(at("diplomat", "r6 r3", influence=2), "use r6, use r3")
    assert legal(game) == ["times 2", "times 1"]
    assert play(game, "times 2").players[0].influence == 0
    play(game, "aim marauding at 1, aim marauding at 1")
    assert (game.queue[0].cubes, game.players[0].influence) == ((0, 0), 2)


def test_marauding_once_emptied_takes_no_more_cubes_in_that_action():
    game = at("diplomat", "r6 r3", marauding="000", events={"heresy": ""})
    assert legal(play(game, "use r6, use r3, times 3, aim marauding at 1")) == ["aim heresy at 2"]


def test_cubes_without_a_target_lapse_with_no_refund():
    game = play(
        at("diplomat", "r6 r3", marauding="000"), "use r6, use r3, times 3, aim marauding at 1"
    )
    assert (game.to_act, game.players[0].influence) == (1, 5 - 3 + 1)


def test_the_tax_collector_takes_what_each_can_pay_and_the_bank_pays_for_grey():
    game = at("tax-collector", "r4 r4", hall="01122g", points=3)
    game.players[2].deniers, game.players[2].pass_money = 1, 5
    play(game, "use r4, use r4, times 2")
    assert (deniers(game), points(game)) == ([20 + 4 + 1 + 2, 16, 0], [3, 3, 3])


def test_the_captain_pays_for_each_event_with_a_cube_of_yours():
    game = at("captain", "r6 r6", marauding="00", events={"war": "10", "heresy": "1"})
    assert points(play(game, "use r6, use r6, times 3"))[0] == 6


@pytest.mark.parametrize(
    ("left", "scores"),
    [
        ("r3 r2 r4@1 y6@1", [2, 0, 0]),
        ("r3 r2@1 r1@1", [2, 2, 0]),
        ("r3 r4@1", [0, 0, 0]),
        ("r3 r4@g", [0, 0, 0]),
        ("y6", [0, 0, 0]),
    ],
)
def test_the_joust_is_won_by_the_highest_total_of_red_dice_left(left, scores):
    assert points(play(at("joust", f"r6 {left}"), "use r6, times 1")) == scores


@pytest.mark.parametrize(("card", "times"), [("diplomat", 4), ("captain", 3), ("joust", 4)])
def test_two_red_sixes_activate_a_card_by_its_divisor(card, times):
    assert legal(play(at(card, "r6 r6"), "use r6, use r6"))[0] == f"times {times}"
