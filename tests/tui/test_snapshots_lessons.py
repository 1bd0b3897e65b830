from tests.tui.driver import LARGE, TMUX
from tests.tui.session.test_guided_table import one_turn_from_losing
from tests.tui.shots import Shot, each_shot
from tests.tui.test_snapshots_learning import Settled

SECOND_TASK = "enter enter enter enter enter enter enter enter"

SHOTS = {
    "lesson-page": Shot(None, "enter enter", published=True),
    "lesson-task": Shot(None, f"{SECOND_TASK} enter enter", (120, 30)),
    "lesson-wrong-ascii": Shot(None, "enter enter enter enter enter 2", TMUX, ascii_only=True),
    "lesson-huge": Shot(None, SECOND_TASK, (200, 50)),
    "lesson-light": Shot(None, "g 4", LARGE, theme="light"),
    "lesson-take-back": Settled(one_turn_from_losing, "5"),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
