"""The eleven villagers that score at the end."""

import pytest

from core.games.village.pieces import CASTLES
from tests.core.games.village.positions import at_sea, hold, live, own, points, remember, table


def keeping(cards, owns="", *options, players=2):
    game = table(players, "inn", *options)
    hold(game, cards)
    own(game, owns)
    return game


def test_the_farmers_wife_counts_the_grain_on_the_farm_but_not_on_the_ship():
    game = keeping("farmers-wife", "5 grain", "port")
    at_sea(game, "t1", "grain")
    assert points(game, "Villagers") == 5


@pytest.mark.parametrize(
    ("card", "colour"),
    [("mayor", "green"), ("scholar", "pink"), ("nun", "brown"), ("guild-master", "orange")],
)
@pytest.mark.parametrize(("cubes", "worth"), enumerate([0, 2, 4, 6, 0]))
def test_four_villagers_count_up_to_three_cubes_of_their_colour_and_no_coins(
    card, colour, cubes, worth
):
    assert points(keeping(card, f"{cubes} {colour} coin"), "Villagers") == worth


@pytest.mark.parametrize(("members", "worth"), enumerate([0, 0, 3, 7, 12, 18, 21, 21]))
def test_the_chroniclers_table_replaces_the_usual_one(members, worth):
    game = keeping("chronicler")
    remember(game, *["farm"] * members)
    assert game.scores()[0] == worth


@pytest.mark.parametrize(("castles", "worth"), enumerate([0, 3, 6, 10, 15, 20, 25]))
def test_the_travellers_table_replaces_the_usual_one(castles, worth):
    game = keeping("traveller")
    game.families[0].castles = CASTLES[:castles]
    assert game.scores()[0] == worth


@pytest.mark.parametrize(("castles", "worth"), [(3, 0), (4, 2), (6, 6)])
def test_the_count_gives_two_for_each_red_flag(castles, worth):
    game = keeping("count")
    game.families[0].castles = CASTLES[:castles]
    assert points(game, "Villagers") == worth


@pytest.mark.parametrize(
    ("owns", "worth"), [("3 ox grain bread tool", 2), ("scroll horse ox plow wagon beer", 12)]
)
def test_the_steward_gives_two_for_each_of_the_six_kinds_of_good(owns, worth):
    assert points(keeping("steward", owns, "marriage"), "Villagers") == worth


def test_the_medico_counts_the_living_wherever_they_are():
    game = keeping("medico", "", "port")
    live(game, "1@farm 2@bag 2@inn 3@lighthouse-1")
    remember(game, "farm", "grave")
    assert points(game, "Villagers") == 4


@pytest.mark.parametrize(("coins", "worth"), [(1, 3), (2, 6), (3, 6)])
def test_the_pickpocket_gives_six_unless_somebody_has_fewer_points(coins, worth):
    game = keeping("pickpocket", "2 coin")
    own(game, f"{coins} coin", 1)
    assert game.scores() == [2 + worth, coins]


def test_the_pickpocket_comes_after_every_other_card():
    game = keeping("pickpocket medico")
    own(game, "3 coin", 1)
    assert game.scores() == [4 + 3, 3]


def test_against_conny_the_pickpocket_gives_three():
    assert points(keeping("pickpocket", "coin", players=1), "Pickpocket") == 3
