from tests.tui.shots import each_shot, in_lesson

SHOTS = {
    "lesson-buying": in_lesson("troyes", 1, f"{'enter ' * 13}enter"),
    "lesson-events": in_lesson("troyes", 2, "enter", (120, 30)),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
