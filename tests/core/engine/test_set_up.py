"""Names as people type them, and set-ups that cannot be."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import GAMES, new_game
from core.engine.words import SetupError, count, fold, listing
from core.games import find_game


@pytest.mark.parametrize("typed", ["orleans", "Orléans", "ORLÉANS", "Orle\u0301ans", " orleans "])
def test_a_game_is_found_in_any_case_with_or_without_accents(typed):
    assert find_game(typed) is GAMES["orleans"]


def test_a_seed_gives_the_same_game_however_the_name_is_typed():
    assert new_game("BÜRGUNDY", seed=3) == new_game("burgundy", players=2, seed=3)
    assert new_game("burgundy", seed=3).view(0) != new_game("burgundy", seed=4).view(0)


def test_without_a_seed_every_game_is_new():
    assert new_game("burgundy") != new_game("burgundy")


@pytest.mark.parametrize(
    ("game", "set_up", "message"),
    [
        ("chess", {}, "unknown game 'chess': choose burgundy, orleans, troyes or village"),
        (None, {}, "unknown game None: choose"),
        ("burgundy", {"players": 5}, "Burgundy takes 1 to 4 players, not 5"),
        ("burgundy", {"players": 0}, "Burgundy takes 1 to 4 players, not 0"),
        ("burgundy", {"players": "2"}, "Burgundy takes 1 to 4 players, not '2'"),
        ("burgundy", {"players": 2.0}, "Burgundy takes 1 to 4 players, not 2.0"),
        ("orleans", {"players": 5}, "Orléans takes 1 to 4 players, not 5"),
        ("burgundy", {"options": ["inn"]}, "unknown Burgundy option 'inn': there are none"),
        ("burgundy", {"seed": "7"}, "the seed must be a whole number, not '7'"),
        ("burgundy", {"seed": 1.5}, "the seed must be a whole number, not 1.5"),
    ],
)
def test_a_wrong_set_up_names_the_cause_and_the_choices(game, set_up, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        new_game(game, **set_up)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["PORT", "Inn", "inn"], ("inn", "port")),
        (["inn-b"], ("inn", "inn-b")),
        ("port", ("port",)),
        ([], ()),
    ],
)
def test_options_come_once_in_the_games_order_with_those_they_imply(typed, meant):
    assert GAMES["village"].check_options(typed) == meant


def test_an_unknown_option_lists_the_known_ones():
    with pytest.raises(SetupError, match="unknown Village option 'pub': choose inn, port, "):
        GAMES["village"].check_options(["inn", "pub"])


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.text("aAeEéÉèüÜçÇ- \t"))
def test_case_and_spaces_around_never_matter_to_a_name(name):
    assert fold(f" {name.swapcase()}\n") == fold(name) == fold(fold(name))
    assert fold(name).isascii()


def test_counts_and_lists_read_as_english():
    assert [count(number, "worker") for number in (0, 1, 2)] == [
        "0 workers",
        "1 worker",
        "2 workers",
    ]
    assert count(2, "die", "dice") == "2 dice"
    assert [listing("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
