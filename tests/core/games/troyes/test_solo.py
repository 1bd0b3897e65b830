import pytest

from core import new_game
from core.games.troyes import roy
from core.games.troyes.pieces import BISHOPRIC, CITY_HALL, PALACE, ROY, Card, Character, Source
from tests.core.games.troyes.positions import (
    Loaded,
    deniers,
    district,
    legal,
    next_round,
    owners,
    play,
    points,
    table,
)

HIS_DICE = "y6@k r5@k w5@k w2@k"


def solo(dice="", **more):
    return table(dice, players=1, **more)


def after_roll(roll, dice=HIS_DICE, game=None, **more):
    """You farm a Y1, and le Roy has his turn."""
    game = game or solo(f"y1 {dice}", **more)
    game.rng = Loaded(roll // 2, roll - roll // 2)
    return play(game, "farm, use y1, done")


def test_he_places_three_citizens_for_each_two_of_yours():
    game = new_game("troyes", players=1, seed=2)
    his = []
    while game.phase == "setup":
        his.append(sum(spaces.count(ROY) for spaces in game.buildings.values()))
        game.apply(game.legal_moves()[0])
    assert his == [3, 3, 6, 6, 9, 9]
    assert (len(game.district(ROY)), len(game.district(0))) == (12, 6)
    assert (game.last_round, game.start_player, len(game.roy.characters)) == (4, 0, 6)


def test_his_best_dice_name_the_buildings_and_a_full_one_is_skipped():
    game = solo(palace=".0000.", bishopric="0.0.0.", hall="000000")
    game.rng = Loaded(4, 6, 4, 2, 1, 3)
    chosen = []
    for building, space in roy.starting_spaces(game, 3):
        game.buildings[building] = tuple(
            ROY if n == space else owner for n, owner in enumerate(game.buildings[building])
        )
        chosen.append((building, space))
    assert chosen == [(PALACE, 5), (BISHOPRIC, 3), (BISHOPRIC, 1)]


@pytest.mark.parametrize(("his", "left"), [("y2@k w1@k", "w1"), ("", "")])
def test_he_always_removes_the_highest_black_die_with_his_best(his, left):
    game = play(solo(f"r6 r6 {his}", black=[6, 6, 1]), "beat 6, use r6, done")
    assert (game.black, district(game, ROY), game.to_act) == ((1,), left, 0)


def test_his_dice_are_bought_from_the_bank():
    game = play(solo("y6@k r1"), "farm, buy y6 from roy, done")
    assert deniers(game) == [21]


@pytest.mark.parametrize(
    ("roll", "gain", "price", "left"),
    [(2, 3, 6, "w5 w2"), (12, 3, 6, "w5 w2"), (3, 2, 4, "r5 w5 w2"), (11, 2, 4, "r5 w5 w2")],
)
def test_on_the_rarest_rolls_he_scores_and_buys_your_best_die(roll, gain, price, left):
    game = after_roll(roll, f"{HIS_DICE} w4 r4")
    assert (game.roy.points, deniers(game)) == (gain, [20 + price])
    assert (district(game, ROY), district(game)) == (left, "w4")


def test_if_you_have_no_die_he_spends_his_own_and_pays_nothing():
    game = after_roll(2)
    assert (district(game, ROY), deniers(game)) == ("w2", [20])


@pytest.mark.parametrize("roll", [4, 10])
def test_his_citizen_expels_one_of_yours_if_it_can(roll):
    game = after_roll(roll, hall="k0 0k kk")
    assert (game.buildings[CITY_HALL], game.expelled[CITY_HALL]) == (owners("kk 0k kk"), (0,))
    assert district(game, ROY) == "r5 w5 w2"


@pytest.mark.parametrize(("before", "after"), [("kk0 0kk", "kkk 0kk"), ("0k. 0k.", "0k. k0k")])
def test_in_the_bishopric_he_expels_you_or_else_enters_the_last_row(before, after):
    game = after_roll(4, "w5@k w2@k", bishopric=before)
    assert game.buildings[BISHOPRIC] == owners(after)


def test_if_you_are_protected_he_takes_the_best_legal_entry():
    game = solo("y1 r2@k w1@k", palace="0....0")
    game.expelled[PALACE] = (0,)
    assert after_roll(4, game=game).buildings[PALACE] == owners("0...k0")


@pytest.mark.parametrize("roll", [5, 9])
def test_he_completes_the_last_event_for_a_die_a_banner(roll):
    game = after_roll(roll, events={"heresy": "", "support": "0"})
    assert (game.roy.points, game.roy.won, points(game)) == (3, ("support",), [1])
    assert district(game, ROY) == "w2"


def test_he_acts_in_full_when_short_of_dice():
    game = after_roll(5, "r1@k w3", events={"war": ""})
    assert (game.roy.points, district(game, ROY)) == (6, "")


@pytest.mark.parametrize(
    ("cards", "taken"),
    [
        ({"merchant": "..", "priest": ".."}, "priest"),
        ({"priest": "0.", "merchant": ".."}, "merchant"),
        ({"merchant": "..", "archer": ".."}, "archer"),
        ({"priest": "k.", "merchant": "0."}, "merchant"),
    ],
)
def test_his_tradesman_takes_the_most_points_then_the_cheaper_card_then_red(cards, taken):
    assert ROY in after_roll(6, cards=cards).activity(Card(taken)).tradesmen


def test_a_roll_without_effect_still_costs_its_die():
    assert district(after_roll(6, cards={"priest": "k."}), ROY) == "r5 w5 w2"


def test_he_builds_twice_on_the_highest_columns_of_the_lowest_level():
    game = after_roll(7, cathedral=dict.fromkeys((1, 3, 4, 5, 6), "0"))
    assert (game.cathedral[1], game.cathedral[5]) == ((ROY,), (0, ROY))
    assert (game.roy.points, district(game, ROY)) == (2, "w5 w2")


def test_a_full_cathedral_gives_him_two_points():
    assert after_roll(7, cathedral=dict.fromkeys(range(1, 7), "000")).roy.points == 2


def test_on_an_eight_both_score_the_top_character_and_he_keeps_his_dice():
    game = solo(f"y1 {HIS_DICE}", palace="kkkkkk", hall="0000..")
    game.roy.characters = (Character.CHRETIEN, Character.HENRY)
    after_roll(8, game=game)
    assert (game.roy.points, points(game), game.roy.characters) == (3, [1], ("henry",))
    assert len(game.district(ROY)) == 4


def test_with_no_character_left_an_eight_gives_him_a_point():
    game = solo(f"y1 {HIS_DICE}")
    game.roy.characters = ()
    assert after_roll(8, game=game).roy.points == 1


def test_he_plays_on_after_you_pass_until_his_dice_are_gone():
    game = next_round(solo("y6@k y5@k", hall="0....."), 3, 3, 3, 3)
    assert (game.round, deniers(game), game.start_player) == (2, [20 + 2 + 1 + 10], ROY)


def test_without_dice_he_is_skipped():
    game = play(solo("y2 y2"), "farm, use y2, done")
    assert (game.round, game.roy.points, game.to_act) == (1, 0, 0)


def test_he_takes_over_what_events_give_to_grey():
    game = solo(events={"succession": "", "support": "", "builders": ""}, hall="0.....")
    next_round(game, 6, 3)
    assert (game.buildings[PALACE][2], game.queue[0].cubes) == (ROY, (ROY,))
    assert (game.cathedral[0], game.roy.points) == ((ROY,), 1)


@pytest.mark.parametrize(("before", "after"), [("0k", "0k"), ("k0", "k")])
def test_interrupted_work_harms_only_you(before, after):
    game = next_round(solo(events={"interruption": ""}, cathedral={1: before}, hall="0....."))
    assert game.cathedral[0] == owners(after)


def test_the_tax_collector_takes_two_deniers_for_each_of_his_citizens():
    game = solo("r4 w1", cards={"tax-collector": "0."}, hall="kkk0..")
    assert deniers(play(game, "activate tax-collector, use r4, times 1")) == [26]


def test_he_scores_in_your_procession():
    game = solo("w4 r1 y6@k y6@k", cards={"procession": "0."})
    game.rng = Loaded(3, 3)
    play(game, "activate procession, use w4, times 1")
    assert (game.roy.points, points(game)) == (2, [0])


def test_the_tithe_takes_up_to_three_of_his_dice():
    game = solo("y6@k y6@k y6@k w1", cubes={"tithe": 1}, deniers=0)
    play(game, "farm with tithe" + ", buy y6 from roy" * 3)
    assert deniers(play(game, "done")) == [9]


def test_he_scores_the_board_at_the_end_but_never_deniers_or_influence():
    game = solo(cards={"priest": "k0"}, marauding="k", cathedral={1: "kk"}, influence=15)
    game.round, game.roy.characters = 4, (Character.THIBAUT, Character.HUGUES)
    play(game, "pass")
    assert (game.rival().score, game.scores()) == (3 + 1 - 2, [2 + 6 + 6 - 6])
    assert legal(game) == []


@pytest.mark.parametrize(
    ("margins", "verdict"),
    [
        ((-1,), "Rank: defeat."),
        ((0,), "A tie goes to le Roy."),
        ((1, 5), "Rank: weak."),
        ((6, 10), "Rank: average."),
        ((11, 15), "Rank: good."),
        ((16, 20), "Rank: very good."),
        ((21,), "Rank: masterly."),
    ],
)
def test_the_margin_gives_the_rank(margins, verdict):
    for margin in margins:
        game = solo(points=30 + margin)
        game.round, game.roy.characters, game.roy.earned = 4, (), {Source.ROLLS: 30}
        play(game, "pass")
        assert (game.verdict(), game.winners()) == (verdict, [0] * (margin > 0))
