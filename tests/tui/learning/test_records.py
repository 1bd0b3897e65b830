from msgspec import structs

from core.engine.match import Seat
from tests.tui.driver import app_for, library, play
from tests.tui.learning.aids import played, press, words
from tui.old.charts import sparkline


def scoring(points, name="You", players=2, **marks):
    """A finished game of Burgundy in which the person has that score."""
    match = structs.replace(played(players=players), **marks)
    match.seats = (Seat(name), *match.seats[1:])
    match.state = match.state.clone()
    match.state.players[0].points += points - match.state.scores()[0]
    return match


def screen(keys, earlier, latest=None):
    own = library()
    for match in earlier:
        own.add(match)

    async def story(driver):
        await press(driver, keys)
        return words(driver)

    return play(app_for(latest), story)


def test_a_row_sums_up_one_persons_games_of_one_set_up():
    games = [scoring(30, hints=2), scoring(50, take_backs=1), scoring(43, hints=1)]
    text = screen("8", [*games, scoring(99, practice=True), scoring(20, "Ann")])
    assert "You Burgundy 1 random 3 3 50 41.0 3 1 ▁▇▅" in text
    assert "Ann > Burgundy 1 random 1 1 20 20.0 0 0" in text
    assert "99" not in text


def test_the_cursor_row_is_spelled_out():
    text = screen("8 down", [scoring(30, hints=1, take_backs=2), scoring(20, players=3)])
    assert "Burgundy against 1 random 1 hint, 2 take-backs. Latest scores: 30" in text


def test_a_solo_record_gives_its_best_rank():
    match = played("troyes", players=1, level="easy")
    assert match.state.verdict()
    assert f"Best game: {match.state.verdict()}" in screen("8", [match])


def test_a_long_list_scrolls():
    games = [scoring(30, f"Player {n}") for n in range(8)]
    assert "Player 0 > Burgundy" in screen("8 pagedown", games)


def test_home_counts_them():
    assert "8 Records 2 played, 2 won" in screen("", [scoring(30), scoring(31)])


def test_without_games_it_says_how_to_get_some():
    assert "No records yet" in screen("8 down enter", [])


def test_beating_your_best_in_the_same_set_up_is_announced():
    assert "A new personal best!" in screen("", [scoring(30), scoring(60, "Ann")], scoring(31))


def test_a_first_game_or_one_with_other_seats_beats_nothing():
    assert "personal best" not in screen("", [scoring(20, players=3)], scoring(31))


def test_a_level_score_or_a_practice_game_is_no_new_best():
    assert "personal best" not in screen("", [scoring(30)], scoring(30))
    assert "personal best" not in screen("", [], scoring(40, practice=True))


def test_a_sparkline_runs_from_the_lowest_score_to_the_highest():
    assert sparkline([10, 30, 60]) == "▁▃▇"
    assert len(set(sparkline([5, 5]))) == 1
    assert sparkline([]) == ""
