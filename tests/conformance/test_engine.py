"""What every game's rules must pass, in every set-up."""

import json
import random

import pytest

from core import GAMES, IllegalMove, load_state, new_game
from core.bots import make_bot
from core.bots.levels import LEVELS
from core.engine.components import Standing, shipped_values, standing
from core.engine.match import Match, Seat
from tests.conformance.setups import (
    every_game,
    every_setup,
    every_setup_if_long,
    main_setups,
    random_play,
    sampled_positions,
)

MOST_MOVES_AT_ONCE = 130


def play_some(state, seed, moves):
    for _ in zip(range(moves), random_play(state, seed), strict=False):
        pass
    return state


@every_setup
def test_random_play_ends_with_every_piece_accounted_for(setup, seeds):
    for seed in seeds:
        state = setup.deal(seed)
        for _ in random_play(state, seed):
            state.audit()
            assert state.winners() == []
        state.audit()
        assert state.legal_moves() == []
        assert state.winners() or setup.players == 1
        assert state.scores() == [sum(parts.values()) for parts in state.scores_by_source()]
        assert len({tuple(parts) for parts in state.scores_by_source()}) == 1


@main_setups
def test_moves_have_their_own_notation_and_events_can_be_told(setup, seeds):
    for seed in seeds:
        state = setup.deal(seed)
        for _ in random_play(state, seed):
            notations = [str(move) for move in state.legal_moves()]
            assert len(set(notations)) == len(notations) <= MOST_MOVES_AT_ONCE
            assert all(n.isascii() and n == " ".join(n.lower().split()) for n in notations)
            assert not set(notations) & {str(move) for move in state.barred_moves()}
            for event in state.events:
                told = event.tell(state.components)
                assert "game over" not in told.text.lower()


@every_setup_if_long
def test_copies_and_saves_play_on_identically_and_leave_the_original_alone(setup, seeds):
    for seed in seeds:
        for state in sampled_positions(setup, seed, 4):
            saved = state.to_dict()
            loaded = load_state(json.loads(json.dumps(saved)))
            assert loaded.to_dict() == saved
            assert loaded.legal_moves() == state.legal_moves()
            clone = state.clone()
            assert clone.components is state.components
            assert play_some(clone, seed, 60) == play_some(loaded, seed, 60)
            assert state.to_dict() == saved


@every_setup_if_long
def test_the_same_seed_and_notations_give_the_same_game(setup, seeds):
    for seed in seeds:
        state, replay = setup.deal(seed), setup.deal(seed)
        for move in random_play(state, seed):
            replay.apply(str(move))
        assert replay.to_dict() == state.to_dict()


@every_setup_if_long
def test_a_redeal_keeps_the_view_and_forgets_the_rest(setup, seeds):
    for seed in seeds:
        for state in sampled_positions(setup, seed, 4):
            before = state.position()
            for seat in {state.to_act, (state.to_act + 1) % setup.players, None}:
                redealt = state.redeal(seat, 1)
                redealt.audit()
                assert redealt.view(seat) == state.view(seat)
                assert redealt.view(None) == state.view(None)
                assert redealt.scores() == state.scores()
                assert redealt.question() == state.question()
                assert redealt.redeal(seat, 2).position() == state.redeal(seat, 2).position()
                if seat == state.to_act:
                    assert redealt.legal_moves() == state.legal_moves()
                play_some(redealt, seed, 10).audit()
            assert state.position() == before


@every_setup_if_long
def test_a_free_undo_never_crosses_a_roll_or_a_reveal(setup, seeds):
    """If a seat has learnt nothing, the same moves must look the same to it on another deal."""
    for seed in seeds:
        chooser = random.Random(seed)
        for state in sampled_positions(setup, seed, 8):
            seat = state.to_act
            seats = [Seat("", "human" if n == seat else "random") for n in range(setup.players)]
            match = Match.begin(state, seats, seed)
            if match.to_act != seat:
                continue
            before, first = match.state, len(match.steps)
            match.play([chooser.choice(before.legal_moves())])
            while match.to_act not in (seat, None):
                match.play([chooser.choice(match.state.legal_moves())])
            free = match.undo_is_free(seat)
            if free:
                other = before.redeal(seat, seed)
                for step in match.steps[first:]:
                    other.apply(step.moves[0])
                assert other.view(seat) == match.state.view(seat)
            match.undo(seat)
            assert match.state == before
            assert match.take_backs == (not free)


@main_setups
def test_an_illegal_move_gives_its_reason_and_changes_nothing(setup):
    for state in sampled_positions(setup, 0, 6):
        before = state.position()
        for move, bar in list(state.barred_moves().items())[:5]:
            with pytest.raises(IllegalMove) as refusal:
                state.apply(str(move))
            assert bar.sentence in str(refusal.value)
        for nonsense in ("", "fly to the moon", None, 7):
            with pytest.raises(IllegalMove, match="Legal moves"):
                state.apply(nonsense)
        assert state.position() == before


@main_setups
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_does_not_depend_on_secrets_or_change_the_state(setup, level, long_run):
    for state in sampled_positions(setup, 0, 20 if long_run else 1):
        before = state.position()
        move = make_bot(level, seed=3).choose(state)
        assert move in state.legal_moves()
        assert state.position() == before
        assert make_bot(level, seed=3).choose(state.redeal(state.to_act, 9)) == move


@every_game
def test_every_printed_value_has_a_standing(game):
    package = GAMES[game].package
    standings = {standing(package, key) for key in shipped_values(package)}
    assert Standing.RULEBOOK in standings
    assert (Standing.RECONSTRUCTED in standings) == GAMES[game].reconstructed


@every_game
def test_the_shipped_values_given_as_corrections_change_nothing(game):
    values = shipped_values(GAMES[game].package)
    assert new_game(game, seed=1, components=values) == new_game(game, seed=1)
