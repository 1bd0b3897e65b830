from tests.tui.shots import each_shot, in_lesson

SHOTS = {
    "lesson-plan": in_lesson("orleans", 2, "enter enter 7"),
    "lesson-status": in_lesson("orleans", 3, "", (120, 30)),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
