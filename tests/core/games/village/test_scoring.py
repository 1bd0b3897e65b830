"""Final scoring and the tie-breaks."""

import pytest

from core.games.village.pieces import CASTLES
from tests.core.games.village.positions import live, own, points, remember, table


def test_example_the_final_scoring_of_39_points():
    game = table()
    game.families[0].castles = CASTLES[:3]
    live(game, "2@council-2 3@church-1 3@church-3 4@farm")
    remember(game, "farm", "crafts", "crafts", "travel", "grave")
    own(game, "2 coin 3 grain horse")
    game.families[0].customers = ("c01", "c12", "c18", "c19")
    assert game.scores_by_source()[0] == {
        "Travel": 6,
        "Council": 2,
        "Church": 6,
        "Chronicle": 7,
        "Coins": 2,
        "Customers": 16,
    }
    assert game.scores()[0] == 39


@pytest.mark.parametrize(("castles", "worth"), enumerate([0, 1, 3, 6, 10, 14, 18]))
def test_castles(castles, worth):
    game = table()
    game.families[0].castles = CASTLES[:castles]
    assert game.scores()[0] == worth


@pytest.mark.parametrize(("members", "worth"), enumerate([0, 0, 0, 4, 7, 12, 12]))
def test_members_in_the_chronicle(members, worth):
    game = table()
    remember(game, *["farm"] * members, "grave")
    assert game.scores() == [worth, 0]


@pytest.mark.parametrize(
    ("stage", "council", "church"), [(1, 0, 2), (2, 2, 3), (3, 4, 4), (4, 6, 6)]
)
def test_each_member_on_a_stage_scores_and_none_in_the_bag(stage, council, church):
    game = table()
    live(game, f"1@council-{stage} 2@council-{stage} 2@church-{stage} 3@bag")
    assert (points(game, "Council"), points(game, "Church")) == (2 * council, church)


@pytest.mark.parametrize(
    ("second_owns", "second_lives", "winners", "verdict"),
    [
        ("2 coin", "1@farm", [1], ""),
        ("coin 2 grain", "1@farm", [1], "more grain, 2 to 1"),
        ("coin grain", "1@farm 1@bag 2@smithy", [1], "more living members, 3 to 2"),
        ("coin", "1@farm 1@bag 2@smithy", [0], "more grain, 1 to 0"),
        ("coin grain", "1@farm 2@farm", [0, 1], "shared"),
    ],
)
def test_ties_go_by_grain_and_then_by_living_members(second_owns, second_lives, winners, verdict):
    game = table()
    own(game, "coin grain", 0)
    live(game, "1@farm 2@farm", 0)
    own(game, second_owns, 1)
    live(game, second_lives, 1)
    game.to_act = None
    assert game.winners() == winners
    assert verdict in game.verdict() if verdict else game.verdict() == ""
