import subprocess
import sys

import pytest

from core import GAMES, IllegalMove, new_game
from core.bots import make_bot
from core.bots.levels import DEFAULT_LEVEL, LEVELS
from core.bots.strategy import after, strategy_for
from core.games.burgundy.pieces import Card, CardSet, Dealt, Face, Kind
from tests.conformance.setups import (
    SCENARIO_SETUPS,
    Setup,
    every_game,
    every_game_if_long,
    main_setups,
    sampled_positions,
)


def last_turn():
    """Burgundy's last turn, with a Cloister that would complete the first triplet of them."""
    game = new_game("burgundy", players=2, seed=1)
    while (game.round, game.turn) != (5, 60):
        game.apply(next(move for move in game.legal_moves() if str(move)[:4] in ("silv", "done")))
    player, cloister = game.player, Card(Face.CLOISTER, 3)
    player.silver = player.workers = 0
    player.storage = dict.fromkeys(player.storage, 0)
    player.hand, player.projects = (Dealt(Card(Face.SHIP, 3), game.reshuffles),), (cloister,)
    player.estate.sets = (CardSet(Kind.CLOISTER, (cloister, cloister)),)
    return game


def test_the_ladder_runs_from_random_to_hard():
    assert list(LEVELS) == ["random", "easy", "casual", "normal", "strong", "hard"]
    assert DEFAULT_LEVEL == "normal"


@every_game
def test_every_game_has_a_skill_for_each_level_above_easy(game):
    assert list(strategy_for(new_game(game)).skills) == list(LEVELS)[2:]


def test_numpy_waits_until_a_network_is_needed():
    script = (
        "import sys, core, core.bots, core.bots.arena\n"
        "for game in core.GAMES:\n"
        "    core.bots.make_bot('hard')\n"
        "    core.bots.make_bot('easy').choose(core.new_game(game))\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@every_game
@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_a_whole_turn_is_what_choosing_again_and_again_gives(game, level):
    bot = make_bot(level, seed=2)
    for state in sampled_positions(Setup(game, 2), 0, 4):
        before, turn = state.clone(), (state.to_act, state.turn)
        moves = bot.play_turn(state)
        assert state == before
        for move in moves:
            assert (state.to_act, state.turn) == turn
            assert bot.choose(state) == move
            state.apply(move)
        assert (state.to_act, state.turn) != turn


@every_game
def test_plans_are_ranked_legal_and_each_starts_with_its_own_step(game):
    bot, several = make_bot("normal"), False
    for state in sampled_positions(Setup(game, 3), 0, 8):
        plans = bot.plans(state)
        several |= len(plans) > 1
        assert [plan.value for plan in plans] == sorted((p.value for p in plans), reverse=True)
        assert len({plan.step for plan in plans}) == len(plans)
        assert plans[0].moves[0] == bot.choose(state)
        for plan in plans:
            assert plan.moves[: len(plan.step)] == plan.step
            position = state.clone()
            for move in plan.moves:
                assert position.to_act == state.to_act
                position.apply(str(move))
    assert several


@every_game
def test_any_legal_move_can_be_appraised_and_the_best_loses_nothing(game):
    bot = make_bot("normal")
    for state in sampled_positions(Setup(game, 2), 1, 4):
        for move in (state.legal_moves()[0], state.legal_moves()[-1]):
            best, played = bot.appraise(state, [str(move)])
            assert played.moves[0] == move
        assert bot.appraise(state, best.step)[1].value == best.value


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_blunder_costs_the_points_that_it_gives_away(level):
    best, played = make_bot(level).appraise(last_turn(), ["silver with 3"])
    assert str(best.moves[0]) == "place cloister-3 with 3"
    assert best.value - played.value == 6 + 1  # the triplet, and the bonus for the first


def test_an_illegal_move_cannot_be_appraised():
    for played in (["buy"], []):
        with pytest.raises(IllegalMove):
            make_bot("normal").appraise(last_turn(), played)


@pytest.mark.parametrize("level", LEVELS)
def test_a_finished_game_has_no_move(level):
    game = last_turn()
    game.apply("silver with 3")
    for ask in (make_bot(level).choose, make_bot(level).play_turn):
        with pytest.raises(ValueError, match="has ended"):
            ask(game)


@main_setups
def test_the_shipped_weights_fit_the_features_which_give_no_secret_away(setup):
    if setup in SCENARIO_SETUPS:
        pytest.skip("a scenario is played without a network")
    for state in sampled_positions(setup, 0, 5):
        features, seat = strategy_for(state).learning.features, state.to_act
        row = features(state, seat, True)
        assert len(row) == len(make_bot("hard").network(state).first)
        assert 0 <= row[1] <= 1.5
        assert features(state.redeal(seat, 1), seat, True) == row


@every_game_if_long
def test_normal_finishes_a_game_with_every_option_and_beats_random(game):
    state = new_game(game, players=2, seed=3, options=GAMES[game].options)
    bots = [make_bot("normal"), make_bot("random")]
    while state.to_act is not None:
        state = after(state, bots[state.to_act].play_turn(state))
    assert state.winners() == [0]


def test_corrected_components_are_played_as_they_are():
    state = new_game("burgundy", players=1, seed=1, components={"silver.start": 20})
    assert make_bot("hard").choose(state) in state.legal_moves()
