import subprocess
import sys
from statistics import median

import pytest
from msgspec.structs import replace

from core import new_game
from core.bots.judges import RuleOfThumb
from core.bots.levels import Bot, style_of, styles
from core.bots.search import Search
from core.bots.skills import GLANCE
from core.bots.strategy import fond_of, strategy_for
from core.games.burgundy.moves import TakeSilver
from core.games.orleans.moves import Expanding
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


def test_a_liking_raises_a_plan_by_its_points():
    state = new_game("burgundy", players=2, seed=1)

    def value_of_silver(points):
        judge = RuleOfThumb(strategy_for(state))
        every_step = replace(GLANCE, breadth=99)
        plans = Search(state, 0, judge, every_step, fond_of({TakeSilver: points})).plans()
        return next(plan.value for plan in plans if isinstance(plan.step[0], TakeSilver))

    assert value_of_silver(50) == pytest.approx(value_of_silver(0) + 50)


@pytest.mark.parametrize("style", styles("troyes"), ids=lambda style: style.name)
def test_a_bot_thinks_more_of_the_moves_of_its_style(style):
    seed = next(seed for seed in range(99) if style_of("troyes", "strong", seed) == style)
    liking = strategy_for(new_game("troyes")).learning.likings[style.name]
    bots, gains = (Bot("strong", seed), Bot("strong", seed, has_style=False)), []
    for state in sampled_positions(Setup("troyes", 2), 0, 40):
        styled, plain = ({plan.moves: plan.value for plan in bot.plans(state)} for bot in bots)
        for moves in styled.keys() & plain.keys():
            gains.append((styled[moves] - plain[moves], sum(map(liking, moves))))
    liked = [gain / fondness for gain, fondness in gains if fondness]
    assert median(liked) == pytest.approx(1, abs=0.01)
    assert median(gain for gain, fondness in gains if not fondness) == pytest.approx(0, abs=0.01)


def test_a_played_move_is_appraised_by_the_points_alone():
    for state in sampled_positions(Setup("troyes", 2), 0, 6):
        played = state.legal_moves()[-1:]
        styled, plain = (Bot("strong", 1, has_style) for has_style in (True, False))
        assert styled.appraise(state, played) == plain.appraise(state, played)


def test_each_style_opens_with_a_tile_of_its_own_among_three_in_orleans():
    game = new_game("orleans", players=3, seed=1)
    while not isinstance(game.pending[-1], Expanding):
        game.play(Bot("strong", 0).choose(game))
    seeds = {style_of("orleans", "strong", seed): seed for seed in range(40)}
    assert len({Bot("strong", seed).choose(game) for seed in seeds.values()}) == 3
