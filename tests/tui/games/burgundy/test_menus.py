"""What Burgundy's rows and details say, on positions made to order."""

from tests.conformance.test_menus import session_at
from tests.core.games.burgundy.positions import last_turn, position
from tui.text.spans import plain


def at(game, *keys):
    session = session_at(game)
    for key in keys:
        session.navigator.choose(session.navigator.place_of(key))
    return session


def rows(session):
    return [row.words for row in session.navigator.menu.rows]


def detail(session, place=0):
    return plain(session.detail(session.navigator.menu.rows[place]))


TWO_MINES = {"estate": ["mine-1 mine-2"]}


def test_a_card_says_what_it_costs_and_gives_and_which_die_places_it():
    game = position(hand=(3, 6), workers=1, display={3: "mine-6", 4: "bank-5"})
    assert rows(at(game, "1"))[:2] == [
        "Mine, costs a 3, gives 2 silver, place with 6",
        "Bank, costs a 3 plus 1 worker, gives 3 silver, place with 5",
    ]


def test_taking_a_card_looks_ahead_to_its_triplet():
    game = position(hand=(3, 6), display={3: "mine-6", 6: "ship-1"}, **TWO_MINES)
    assert detail(at(game, "1")) == (
        "Spend your 3 to make the Mine a project. Your 6 can place it next, as your third Mine, "
        "worth 5 VP as the first such set, and a bonus."
    )


def test_the_detail_says_when_workers_turn_a_die_past_six():
    game = position(hand=(6, 6), workers=2, display={2: "mine-4", 6: "ship-1"})
    assert "Spend your 6 and 2 workers, turning it round past 6 to a 2," in detail(at(game, "1"))


def test_a_verb_names_the_points_that_it_can_score():
    game = position(hand=(3, 6), projects="ship-3 mine-6", **TWO_MINES)
    assert rows(at(game))[1] == "Place a project, costs a 6, gives Mine for 5 VP or 1 other"


def test_a_verb_with_one_move_plays_it_at_once():
    game = position(hand=(3, 6), projects="mine-6")
    assert [str(move) for move in at(game).navigator.menu.rows[1].moves] == ["place mine-6 with 6"]


def test_a_card_out_of_reach_stays_in_the_menu_with_what_it_lacks():
    game = position(hand=(3, 3), workers=1, display={3: "mine-6 ship-1", 6: "bank-5"})
    barred = at(game, "1").navigator.menu.rows[2]
    assert barred.words.startswith("Bank, needs 2 workers more")
    assert barred.refusal.sentence == "Needs 3 workers; you have 1"


def test_the_last_move_of_a_solo_round_warns_that_it_loses():
    game = last_turn(1, round="B", egon=["ship-1 ship-2 ship-3"])
    assert detail(at(game), 4).endswith("That ends the round, 0 VP to 4: you lose.")


def test_an_animal_shows_the_points_that_it_adds():
    game = position(hand=(3, 6), projects="pasture-3", storage="sheep")
    game.apply("place pasture-3 with 3")
    assert rows(at(game)) == [
        "sheep, you have a sheep, gives no VP yet",
        "cow, you have none, gives 1 VP",
    ]
