"""The steps that the levels above `easy` never try, since no person would take them."""

from core.bots.troyes.steps import searched_steps
from tests.core.games.troyes.positions import play, table


def tried(game, action):
    steps = [", ".join(map(str, step)) for step in searched_steps(game)]
    return [step for step in steps if step.startswith(action)]


def test_a_die_is_bought_for_farming_only_if_it_brings_more_than_its_2_deniers():
    assert not tried(table("y5@1 y3@1"), "farm")
    assert tried(table("y6@1"), "farm")


def test_an_own_die_may_farm_however_little_it_brings():
    assert tried(table("y2"), "farm")


def test_a_citizen_is_not_lifted_to_enter_its_own_row_again():
    def lifts(hall):
        game = table("y1", hall=hall, spare=0, reserve=0)
        return tried(game, "enter city-hall")

    assert not lifts("01 .. ..")
    assert lifts("11 0. ..")


def test_nor_once_the_die_is_spent():
    game = play(
        table("y1", hall="01 .. ..", palace="0.....", spare=0), "enter city-hall, use y1, done"
    )
    assert [step[0].building for step in searched_steps(game)] == ["palace"]
