import random
import shutil
from math import exp
from pathlib import Path

import pytest

from core import GAMES
from core.bots.ladder import SCALE, bot_ratings, ratings_from
from core.engine.match import Seat
from saves.library import Library
from saves.ratings import REMEMBERED, START, rating_in
from saves.records import results
from saves.storage.rows import as_json
from tests.saves.playing import SEATS, run_sql
from tests.saves.test_records import row

RELEASED = Path(__file__).parent / "fixtures" / "format-1" / "games.db"


def against(*levels, won=True, **changes):
    seats = (Seat("Ann"), *(Seat(f"Bot {n}", level) for n, level in enumerate(levels)))
    scores = (40 if won else 20, *[30] * len(levels))
    return row(**{"seats": seats, "scores": scores, "winners": (0 if won else 1,)} | changes)


def rating(*rows):
    return rating_in("village", [result for result in results(rows) if result.name == "Ann"])


def test_a_level_that_wins_three_games_in_four_is_191_points_higher():
    ratings = ratings_from({"casual": (75_000, 100_000), "normal": (50_000, 100_000)})
    assert [ratings[level] for level in ("easy", "casual", "normal")] == [1000, 1191, 1191]


@pytest.mark.parametrize("game", GAMES)
def test_the_measured_ladder_rises(game):
    ratings = list(bot_ratings(game).values())
    assert ratings == sorted(set(ratings))


def test_a_win_counts_for_more_and_a_loss_for_less_against_a_better_bot():
    wins = [rating(against(level)).value for level in ("easy", "normal", "hard")]
    losses = [rating(against(level, won=False)).value for level in ("easy", "normal", "hard")]
    assert losses[0] < losses[1] < losses[2] < START < wins[0] < wins[1] < wins[2]


def test_beating_a_far_weaker_bot_again_and_again_gains_nothing():
    assert rating(*[against("random")] * 50).value == START
    assert rating(against("random", won=False)).value < START


def test_a_shared_win_lies_between_a_win_and_a_loss():
    tie = rating(against("hard", scores=(30, 30), winners=(0, 1))).value
    assert START < tie < rating(against("hard")).value


def test_a_lost_tie_break_is_a_loss():
    lost = rating(against("normal", scores=(30, 30), winners=(1,)))
    assert lost.value == rating(against("normal", won=False)).value


def test_each_bot_at_the_table_counts():
    second = against("normal", "normal", scores=(30, 40, 20), winners=(1,))
    last, first = against("normal", "normal", won=False), against("normal", "normal")
    assert rating(last).value < rating(second).value < rating(first).value


def test_resigning_is_a_loss_even_while_ahead():
    resigned = rating(against("normal", resigned=0, winners=()))
    assert resigned.value == rating(against("normal", won=False)).value


@pytest.mark.parametrize(
    "game",
    [
        against("hard", hints=1),
        against("hard", take_backs=1),
        against("hard", game="troyes"),
        against("a level of another release"),
        row(seats=SEATS[:1], scores=(40,)),
        row(seats=(*SEATS, Seat("Bea")), scores=(3, 2, 1)),
    ],
)
def test_only_honest_games_against_bots_alone_are_rated(game):
    assert (rating(game).games, rating(game).value) == (0, START)


def test_it_finds_a_players_strength_and_the_even_level():
    bots, chance = bot_ratings("village"), random.Random(1)
    levels = [chance.choice(["normal", "strong", "hard"]) for _ in range(REMEMBERED + 1)]
    odds = {level: exp((bots["hard"] - bots[level]) / SCALE) for level in bots}
    found = rating(*(against(v, won=chance.random() < odds[v] / (1 + odds[v])) for v in levels))
    mean = sum(change.after for change in found.history) / len(found.history)
    assert (found.games, found.even_level) == (REMEMBERED + 1, "hard")
    assert mean == pytest.approx(bots["hard"], abs=50)


def test_a_database_of_the_released_format_gets_its_ratings(home):
    """None of its games has ended, so one is given up as that release would have written it."""
    home.mkdir()
    database = shutil.copy(RELEASED, home)
    seats = as_json([Seat("Zoë"), Seat("Odo", "easy"), Seat("Bea", "easy")])
    given_up = "finished = 1, won = 0, resigned = 0, to_act = NULL, seats = ?"
    run_sql(database, f"UPDATE games SET {given_up} WHERE id = 4", seats)
    assert run_sql(database, "PRAGMA user_version") == [(1,)]
    library = Library.open()
    found = rating_in("burgundy", results(library.on_record()))
    library.close()
    assert (found.games, library.notices) == (1, [])
    assert found.value < bot_ratings("burgundy")["easy"]
