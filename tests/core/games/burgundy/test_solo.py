"""The game against Egon."""

import pytest

from core import new_game
from tests.core.games.burgundy.positions import (
    SIX_TYPES,
    idle_until,
    last_turn,
    play,
    position,
    score,
    sets,
    stored,
)

SHIPS = "ship-4 ship-5 ship-6"


def next_round(egon_next, **rest):
    """Round B has just begun, and Egon has turned up these cards."""
    game = last_turn(1, "A", egon_next=egon_next, **rest)
    play(game, "silver with 1")
    assert (game.round, game.to_act) == (2, 0)
    return game


def egons_cards(game):
    return sum(len(each.cards) for each in game.egon.estate.sets)


def test_egons_25_cards_are_set_aside_and_three_are_shown_before_the_first_move():
    game = new_game("burgundy", players=1, seed=1)
    assert (egons_cards(game), [len(pile) for pile in game.egon.piles]) == (3, [4, 5, 6, 7])
    assert len(game.deck) == 114 - 25 - 6 - 7


def test_he_turns_up_one_more_card_in_each_round_and_leaves_the_display_alone():
    game = new_game("burgundy", players=1, seed=1)
    game.players[0].points = 99
    for round, cards in zip("BCDE", [7, 12, 18, 25], strict=True):
        idle_until(game, round)
        assert (egons_cards(game), sum(map(len, game.display))) == (cards, 7)


def test_his_cloisters_are_never_jokers_and_each_gives_the_player_a_point():
    game = next_round("cloister-1 mine-3 cloister-2 ship-1", egon=["mine-1"])
    assert sets(game.egon.estate) == [("mine", 2), ("cloister", 2), ("ship", 1)]
    assert (game.scores(), game.rival().score) == ([2], 0)


def test_a_cloister_in_his_first_pile_gives_a_point_too():
    games = [new_game("burgundy", players=1, seed=seed) for seed in range(20)]
    cloisters = [dict(sets(game.egon.estate)).get("cloister", 0) for game in games]
    assert any(cloisters)
    assert [game.scores()[0] for game in games] == cloisters


def test_his_cloister_triplet_scores_six_and_his_fourth_card_starts_a_new_set():
    game = next_round("cloister-1 cloister-2 cloister-3 cloister-4")
    assert sets(game.egon.estate) == [("cloister", 3), ("cloister", 1)]
    assert (game.scores(), game.rival().score) == ([4], 6 + 1)


def test_his_cards_have_no_effects_and_his_triplets_no_round_bonus():
    game = next_round("watchtower-1 watchtower-2 bank-4 ship-1")
    assert game.rival().score == 3 + 1
    assert [len(pile) for pile in game.piles] == [9, 9, 10, 10]
    assert (game.players[0].silver, game.scores()) == (1, [0])


def test_he_gets_no_bonus_card_for_a_type_that_the_player_completed_first():
    game = next_round(f"{SHIPS} mine-1", estate=["ship-1 ship-2 ship-3"], firsts="ship")
    assert game.rival().score == 4


def test_the_player_gets_no_bonus_card_for_a_type_that_he_completed_first():
    game = next_round(f"{SHIPS} mine-1", estate=["ship-1 ship-2"], projects="ship-3", workers=3)
    play(game, next(move for move in game.legal_moves() if str(move).startswith("place")))
    assert (score(game, "Triplets"), score(game, "First triplets")) == (4, 0)


def test_his_seventh_type_takes_the_top_bonus_card():
    game = next_round("cloister-1 mine-2 ship-2 castle-2", egon=SIX_TYPES)
    assert (game.rival().score, game.all_seven) == (3, (1,))


def test_he_takes_the_second_card_for_all_seven_types_if_the_player_was_first():
    game = last_turn(
        1,
        "A",
        projects="cloister-1",
        estate=SIX_TYPES,
        egon=[card.replace("1", "2") for card in SIX_TYPES],
        egon_next="cloister-2 mine-3 ship-3 castle-3",
    )
    play(game, "place cloister-1 with 1")
    assert (score(game, "All seven types"), game.rival().score, game.all_seven) == (3, 1, ())


@pytest.mark.parametrize("round", "ABCDE")
def test_the_player_loses_at_once_if_egon_is_ahead_after_a_round(round):
    game = last_turn(1, round, egon=[SHIPS], points=3, workers=9)
    play(game, "silver with 1")
    assert (game.to_act, game.winners(), game.scores()) == (None, [], [3])
    assert game.verdict() == f"Egon was ahead after round {'ABCDE'.index(round) + 1}."


def test_being_behind_in_the_middle_of_a_round_does_no_harm():
    game = position(1, turn=5, egon=[SHIPS])
    play(game, "silver with 1")
    assert game.to_act == 0


def test_level_is_enough_to_play_on_and_animals_count_without_being_spent():
    game = next_round("mine-1 mine-2 mine-3 bank-4", egon=[SHIPS], storage="sheep cow chicken pig")
    assert (game.scores(), len(stored(game.players[0]))) == ([4], 4)


def test_points_from_his_next_cloisters_come_too_late_for_the_check():
    game = last_turn(1, "A", egon=[SHIPS], points=3, egon_next="cloister-1 mine-1 mine-2 bank-4")
    play(game, "silver with 1")
    assert game.to_act is None


@pytest.mark.parametrize("points", [4, 5])
def test_level_or_ahead_after_round_e_wins(points):
    game = last_turn(1, "E", egon=[SHIPS], points=points)
    play(game, "silver with 1")
    assert (game.to_act, game.winners()) == (None, [0])


def test_there_is_no_start_player_card():
    game = position(1, storage="light")
    play(game, "sell light with 1")
    assert game.scores() == [1]
    assert "Start player" not in game.scores_by_source()[0]
