import pytest

from core import new_game
from core.bots.chances import chance_of, curve_name, curves, forecast, win_chances
from core.games.village.pieces import Source
from tests.conformance.setups import EVERY_SETUP, Setup, every_game, random_play
from tests.core.games.burgundy.positions import position


def finished(setup):
    state = setup.deal()
    for _ in random_play(state, 1):
        pass
    return state


@every_game
def test_the_chances_of_a_table_add_up_to_one(game):
    chances = win_chances(new_game(game, 3, 1))
    assert sum(chances) == pytest.approx(1)
    assert all(0.1 < chance < 0.6 for chance in chances)


def test_a_finished_game_has_its_result():
    state = finished(Setup("burgundy", 3))
    (winner,) = state.winners()
    assert win_chances(state) == [float(seat == winner) for seat in range(3)]


def test_a_lead_counts_for_more_as_the_end_nears_but_is_never_certain():
    level, early, late = (
        win_chances(position(points=points, round=round_))[0]
        for points, round_ in ((0, "A"), (4, "A"), (4, "E"))
    )
    assert level < early < late
    assert win_chances(position(points=90, round="E")) == pytest.approx([0.99, 0.01])


def test_against_egon_it_is_the_chance_to_hold_out():
    behind, ahead = (position(1, points=points, round="E") for points in (0, 40))
    assert win_chances(behind)[0] < win_chances(ahead)[0]
    assert chance_of(ahead) == "chance to win"


def test_alone_in_village_it_is_the_chance_of_becoming_grand_master():
    assert chance_of(new_game("village", 1, 1)) == "chance of 60 VP"
    assert chance_of(new_game("village", 1, 1, ["inn", "port", "marriage"])) == "chance of 90 VP"
    state = finished(Setup("village", 1))
    assert state.winners() == [0]
    prestige = state.families[0].prestige
    prestige[Source.MASS] = prestige.get(Source.MASS, 0) + 59 - state.scores()[0]
    assert win_chances(state) == [0]
    prestige[Source.MASS] += 1
    assert win_chances(state) == [1]


@pytest.mark.parametrize("scenario", ["dignitary", "vierzon", "salesman"])
def test_a_scenario_slips_away_while_its_seat_idles(scenario):
    state = new_game("orleans", 1, 1, [scenario])
    state.players[0].coins = 12
    at_first = win_chances(state)[0]
    state.round, state.hourglass = state.rounds - 2, state.hourglass[-2:]
    assert win_chances(state)[0] < min(0.1, at_first)


def test_every_set_up_has_a_fitted_curve():
    for setup in EVERY_SETUP:
        assert curve_name(setup.deal()) in curves(setup.game), setup


def test_the_forecast_of_a_lone_family_is_in_true_points_without_the_toll():
    """The rulebook's ranks run from 20 points below that of Grand Master to 20 above."""
    (beyond_the_aim,) = forecast(new_game("village", 1, 1)).points
    assert -20 < beyond_the_aim < 20
