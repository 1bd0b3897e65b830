from tests.tui.driver import LARGE
from tests.tui.shots import each_shot, in_lesson

SHOTS = {
    "lesson-cubes": in_lesson("village", 2, "enter enter enter"),
    "lesson-chronicle": in_lesson("village", 6, "enter", LARGE),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
