import pytest

from core import IllegalMove
from core.games.troyes.pieces import BISHOPRIC, CITY_HALL, GREY, PALACE
from tests.core.games.troyes.positions import (
    deniers,
    district,
    legal,
    next_round,
    owners,
    play,
    points,
    table,
)


@pytest.mark.parametrize(
    ("cubes", "scores", "winner"),
    [
        ("00000", [6, 0, 0, 0], 0),
        ("11110", [2, 4, 0, 0], 1),
        ("11112", [1, 4, 1, 0], 1),
        ("11123", [0, 4, 0, 0], 1),
        ("11100", [3, 3, 0, 0], 1),
        ("01122", [2, 2, 2, 0], 0),
        ("21123", [0, 3, 3, 0], 2),
        ("gggg0", [2, 0, 0, 0], None),
        ("ggg00", [3, 0, 0, 0], None),
        ("00gg1", [4, 0, 0, 0], 0),
    ],
)
def test_the_rewards_of_an_event_worth_four_and_two(cubes, scores, winner):
    game = table("r3", players=4, events={"war": cubes, "heresy": ""})
    play(game, "fight war at 2, use r3, done")
    assert points(game) == scores
    assert [seat for seat, player in enumerate(game.players) if player.won] == [winner] * (
        winner is not None
    )
    assert [threat.event for threat in game.queue] == ["marauding", "heresy"]


def test_a_split_is_rounded_down():
    game = play(table("y3", events={"support": "112"}), "fight support at 2, use y3, done")
    assert points(game) == [0, 3, 0]


def test_marauding_scores_and_is_emptied_but_never_taken():
    game = play(table("r3", marauding="001"), "fight marauding at 1, use r3, done")
    assert (points(game), game.queue[0].cubes, game.players[0].won) == ([2, 1, 0], (), ())


@pytest.mark.parametrize(
    ("event", "colour", "divisor", "banners", "rewards"),
    [
        ("brigands", "r", 3, 3, [2, 1]),
        ("skirmishes", "r", 3, 3, [2, 1]),
        ("succession", "r", 4, 5, [4, 2]),
        ("war", "r", 3, 6, [4, 2]),
        ("normans", "r", 4, 5, [5, 2]),
        ("drought", "y", 3, 3, [2, 1]),
        ("support", "y", 3, 4, [3, 1]),
        ("civil-war", "y", 4, 4, [4, 2]),
        ("wayfarers", "y", 2, 7, [2, 1]),
        ("theology", "w", 3, 5, [3, 1]),
        ("heresy", "w", 3, 5, [3, 2]),
        ("builders", "w", 3, 3, [2, 1]),
        ("interruption", "w", 4, 4, [3, 1]),
    ],
)
def test_each_event_has_its_dice_banners_and_rewards(event, colour, divisor, banners, rewards):
    events, fight = {event: "1" * (banners - 1)}, f"fight {event} at 2"
    with pytest.raises(IllegalMove, match=f"Needs {divisor} pips"):
        table(f"{colour}{divisor - 1}", events=events, lone=True).apply(fight)
    game = play(table(f"r{divisor} y{divisor} w{divisor}", events=events, deniers=0), fight)
    assert legal(game) == [f"use {colour}{divisor}"]
    play(game, f"use {colour}{divisor}, done")
    assert (points(game)[1::-1], game.players[1].won) == (rewards, (event,))


@pytest.mark.parametrize(
    ("event", "black"),
    [("brigands", 1), ("skirmishes", 1), ("war", 2), ("normans", 2), ("succession", 0)],
)
def test_military_events_add_their_black_dice_to_that_of_marauding(event, black):
    assert len(next_round(table(events={event: ""})).black) == 1 + black


def test_there_may_be_more_than_six_black_dice():
    game = table(events=dict.fromkeys(["war", "normans", "brigands", "skirmishes"], ""))
    assert next_round(game, 1, 2, 3, 4, 5, 6, 6).black == (6, 6, 5, 4, 3, 2, 1)


@pytest.mark.parametrize(
    ("event", "building", "after"),
    [
        ("succession", PALACE, "....g."),
        ("theology", BISHOPRIC, "g....."),
        ("wayfarers", CITY_HALL, "..g..."),
    ],
)
def test_a_grey_citizen_enters_by_a_roll_and_brings_no_die_yet(event, building, after):
    game = next_round(table(events={event: ""}), 5)
    assert (game.buildings[building], district(game, GREY)) == (owners(after), "")


def test_a_citizen_expelled_by_an_event_keeps_its_die_and_protects_its_colour():
    game = table(events={"succession": ""}, palace="00....")
    game.queue.append(game.queue[1])
    next_round(game, 6, 5, 1, 2)
    assert (game.buildings[PALACE], game.expelled[PALACE]) == (owners("g0...."), (0,))
    assert district(game) == "r6 r5"


def test_grey_may_expel_grey():
    game = next_round(table(events={"succession": ""}, palace="g....."), 6, 1)
    assert game.expelled[PALACE] == (GREY,)


def test_there_is_no_ninth_grey_citizen_and_those_lying_count():
    game = table(events={"succession": "", "wayfarers": ""}, palace="gggggg", bishopric="g.....")
    next_round(game)
    assert (game.expelled[PALACE], game.buildings[CITY_HALL]) == ((GREY,), owners("......"))


def test_drought_takes_a_denier_for_each_citizen_in_city_hall():
    game = next_round(table(events={"drought": ""}, hall="0001g."))
    assert deniers(game) == [32 - 3, 30 - 1, 30]


def test_civil_war_takes_three_deniers():
    assert deniers(next_round(table(events={"civil-war": ""}))) == [29, 27, 27]


def test_heresy_takes_two_influence_or_what_there_is_and_two_points():
    game = next_round(table(events={"heresy": ""}, influence=1, points=5))
    assert [player.influence for player in game.players] == [0, 3, 3]
    assert points(game) == [3, 5, 5]


def test_each_event_that_cannot_be_met_costs_two_points():
    events = {"civil-war": "", "drought": ""}
    game = next_round(table(events=events, palace="00000.", hall="0.....", deniers=0, points=9))
    assert (deniers(game)[0], points(game)[0]) == (0, 5)


def test_support_puts_a_grey_cube_on_the_two_nearest_events_to_its_left():
    game = next_round(table(events={"war": "", "normans": "", "support": "", "brigands": ""}))
    assert [threat.cubes for threat in game.queue] == [(), (GREY,), (GREY,), (), ()]


def test_support_beside_marauding_places_one_cube():
    assert next_round(table(events={"support": ""})).queue[0].cubes == (GREY,)


def test_an_event_that_support_fills_scores_at_once_but_has_already_attacked():
    game = next_round(table(events={"brigands": "11", "support": "", "civil-war": ""}))
    assert (points(game), game.players[1].won) == ([0, 2, 0], ("brigands",))
    assert (len(game.black), deniers(game)[2]) == (2, 27)


def test_traveling_builders_fill_the_lowest_level_from_the_left():
    game = next_round(table(events={"builders": ""}, cathedral={1: "0", 2: "01"}))
    assert game.cathedral[:4] == [(0,), (0, 1), (GREY,), ()]


def test_traveling_builders_leave_a_full_cathedral_alone():
    game = next_round(table(events={"builders": ""}, cathedral=dict.fromkeys(range(1, 7), "012")))
    assert game.cathedral == [(0, 1, 2)] * 6


def test_interrupted_work_removes_the_highest_cube_on_the_right_and_no_reward():
    cathedral = {1: "00", 3: "1g", 6: "2"}
    game = next_round(table(events={"interruption": ""}, cathedral=cathedral, points=3))
    assert game.cathedral == [(0, 0), (), (1,), (), (), (2,)]
    assert points(game) == [3, 3, 3]


def test_interrupted_work_leaves_an_empty_cathedral_alone():
    assert next_round(table(events={"interruption": ""})).cathedral == [()] * 6
