import subprocess
import sys

import pytest

from core import new_game
from core.bots.levels import Bot, style_of, styles
from core.bots.strategy import strategy_for
from tests.conformance.setups import Setup, every_game, sampled_positions


@every_game
def test_seeds_give_at_least_three_styles_and_the_search_knows_each(game):
    found = {style_of(game, "hard", seed) for seed in range(40)}
    assert len(found) >= 3
    assert {style.name for style in found} == set(strategy_for(new_game(game)).learning.likings)


@pytest.mark.parametrize("level", ["random", "easy", "human"])
def test_the_lowest_levels_and_people_have_no_style(level):
    assert style_of("village", level, 1) is None


def test_naming_a_style_loads_neither_numpy_nor_a_game():
    script = (
        "import sys\n"
        "from core.bots.levels import style_of\n"
        "assert style_of('orleans', 'hard', 1)\n"
        "heavy = ('numpy', 'core.games.orleans', 'core.bots.orleans')\n"
        "sys.exit(any(name in sys.modules for name in heavy))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_style_adds_its_liking_to_the_plans_that_it_is_fond_of_and_to_no_other():
    knight = styles("troyes")[0]
    seed = next(seed for seed in range(99) if style_of("troyes", "strong", seed) == knight)
    liking = strategy_for(new_game("troyes")).learning.likings[knight.name]
    raised = set()
    for state in sampled_positions(Setup("troyes", 2), 0, 25):
        if any(str(move).startswith(("reroll", "flip")) for move in state.legal_moves()):
            state.player.influence = 0  # Without a roll in it, a plan's value is exact.
        plain = {plan.moves: plan.value for plan in Bot("strong", seed, False).plans(state)}
        for plan in Bot("strong", seed).plans(state):
            if plan.moves in plain:
                fondness = sum(map(liking, plan.moves))
                assert plan.value == pytest.approx(plain[plan.moves] + fondness, abs=0.001)
                raised.add(fondness > 0)
    assert raised == {True, False}


def test_a_played_move_is_appraised_by_the_points_alone():
    for state in sampled_positions(Setup("troyes", 2), 0, 6):
        played = state.legal_moves()[-1:]
        styled, plain = (Bot("strong", 1, has_style) for has_style in (True, False))
        assert styled.appraise(state, played) == plain.appraise(state, played)
