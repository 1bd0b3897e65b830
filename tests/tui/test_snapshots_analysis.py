"""The analysis, in every game. The untrained bot advises."""

from functools import partial

from tests.tui.aids import Settled, careless, played, reckless
from tests.tui.driver import LARGE, TMUX
from tests.tui.shots import each_shot

HUGE = (200, 50)

SHOTS = {
    "analysis": Settled(careless, "3 n n", published=True),
    "analysis-large": Settled(careless, "3 n n", LARGE, published=True),
    "analysis-huge-light": Settled(careless, "3 n", HUGE, theme="light"),
    "analysis-moves-ascii": Settled(careless, "3 n m", TMUX, ascii_only=True),
    "analysis-unfinished": Settled(partial(played, rounds=1), "escape 9 right"),
    "analysis-second-try": Settled(careless, "3 n r", (120, 30)),
    "analysis-verdict": Settled(careless, "3 n r 5 1"),
    "analysis-orleans": Settled(partial(reckless, "orleans", 4), "3 n", HUGE),
    "analysis-orleans-small": Settled(partial(reckless, "orleans", 4), "3 n"),
    "analysis-troyes": Settled(partial(reckless, "troyes", 3), "3 n n", (160, 42)),
    "analysis-troyes-small": Settled(partial(reckless, "troyes", 3), "3 n n"),
    "analysis-village": Settled(partial(careless, "village"), "3 n", (120, 30)),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
