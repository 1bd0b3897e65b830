import pytest

from tests.tui.aids import played, press, scoring, words
from tests.tui.driver import LARGE, TMUX, app_for, library, play


def screen(keys, games, size=TMUX, click=None):
    own = library()
    for match in games:
        own.add(match)

    async def story(driver):
        await press(driver, keys)
        if click:
            await driver.click(click)
        return words(driver)

    return play(app_for(), story, size)


def test_a_row_sums_up_one_persons_games_of_one_set_up():
    games = [scoring(30, hints=2), scoring(50, take_backs=1), scoring(43, hints=1)]
    text = screen("8", [*games, scoring(99, practice=True), scoring(20, "Ann")], LARGE)
    assert "You Burgundy 1 random bot 3 3 50 41.0 3 1 ▁▇▅" in text
    assert "Ann Burgundy 1 random bot 1 1 20 20.0 0 0" in text
    assert "99" not in text


@pytest.mark.parametrize(("keys", "click"), [("8 down", None), ("8", "1 random bot")])
def test_the_cursor_row_is_spelled_out(keys, click):
    games = [scoring(30, hints=1, take_backs=2), scoring(20, players=3)]
    text = screen(keys, games, click=click)
    assert "1 random bot: played 1, won 1, best score 30, mean 30.0, 1 hint, 2 take-backs." in text


def test_a_solo_record_gives_its_best_rank():
    match = played("troyes", players=1, level="easy")
    assert match.state.verdict()
    assert f"Best game: {match.state.verdict()}" in screen("8", [match])


def test_a_long_list_scrolls():
    games = [scoring(30, f"Player {n}") for n in range(12)]
    assert "Player 0 Burgundy" not in screen("8", games)
    assert "Player 0 Burgundy" in screen("8 end", [])


def test_a_name_is_not_read_as_markup():
    assert "[b]Ann[/] Burgundy" in screen("8", [scoring(30, "[b]Ann[/]")])


def test_a_resigned_game_has_no_score():
    match = played(rounds=1)
    match.resign(0)
    assert "1 0 none none" in screen("8", [match])


def test_without_games_it_says_how_to_get_some():
    assert "No records yet" in screen("8 down end", [])
